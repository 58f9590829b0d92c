/** White space beside these is never seen, with styles or without. */
const BLOCKS = new Set(
  `html head body title meta link script style noscript header nav main section article aside footer div p h1 h2 h3 h4 ul
  ol li dl dt dd table caption thead tbody tfoot tr th td form fieldset legend details summary figure figcaption select
  option br hr pre svg g path circle rect line polyline polygon text desc`.split(/\s+/),
);
const BREAK = '\u0001';

function attributesOf(element) {
  return Object.entries(element.attributes)
    .map(([name, value]) => [name, value.replace(/\s+/g, ' ').trim()])
    .filter(([name, value]) => name !== 'lang' && name !== 'data-revision' && !(name === 'class' && value === ''))
    .map(([name, value]) => (value === '' ? ` ${name}` : ` ${name}="${value}"`))
    .sort()
    .join('');
}

function written(node, language, pageLanguage) {
  if (node.nodeType === 3) {
    const text = node.text.replace(/\s+/g, ' ');
    const isForeign = language !== pageLanguage && /\p{L}\p{L}/u.test(text);
    return isForeign ? text.replace(/\S.*\S/, `{${language}}$&`) : text;
  }
  const own = node.getAttribute('lang') ?? language;
  const inner = node.childNodes.map((child) => written(child, own, pageLanguage)).join('');
  const tag = node.rawTagName;
  const edge = BLOCKS.has(tag) ? BREAK : '';
  const end = node.isVoidElement ? '' : `</${tag}>`;
  return `${edge}<${tag}${attributesOf(node)}>${edge && '\u0002'}${inner}${edge && '\u0002'}${end}${edge}`;
}

/**
 * A page as lines, one a block. It keeps every element, attribute, word and visible space, and the language of each
 * text. How a template is indented, the order of attributes, and ids that are drawn at random make no difference.
 */
export function outline(document) {
  const html = document.querySelector('html');
  const language = html.getAttribute('lang');
  return `${language}${written(html, language, language)}`
    .replace(/ +/g, ' ')
    .split('\u0002')
    .map((piece) => piece.trim())
    .join('')
    .split(BREAK)
    .map((line) => withoutIds(line.trim()))
    .filter(Boolean);
}

export function withoutIds(text) {
  return text
    .replace(/\/static\/[\w.-]+\.css/g, 'STYLES')
    .replace(/(\/static\/[\w-]+)\.[0-9a-f]{10}/g, '$1')
    .replace(/(\.|seen=)[0-9a-f]{12}\b/g, '$1TOKEN')
    .replace(/\b[0-9a-f]{20}\b/g, 'ID');
}

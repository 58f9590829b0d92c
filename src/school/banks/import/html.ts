import { decodeHTML, decodeHTMLAttribute } from 'entities';

export interface RichText {
  text: string;
  images: { source: string; description: string }[];
  /** Sound, video or a drawing. */
  hasMedia: boolean;
  /** It had markup that may have carried meaning, such as an underlined word. */
  lostFormatting: boolean;
}

const TAG: RegExp = /<!--|<(\/?)([a-z][a-z0-9:]*)(\s[^<>]*|\/)?>/gi;
const BLOCK: RegExp = /^(p|div|br|hr|li|ul|ol|dl|dt|dd|tr|td|th|table|h[1-6]|blockquote|pre|figure|figcaption)$/;
const FORMATTING: RegExp = /^(b|strong|i|em|u|s|del|strike|mark|a|table|ul|ol)$/;
const MEDIA: RegExp = /^(audio|video|iframe|object|embed|svg|math|canvas)$/;
const SCRIPTS = {
  sup: { from: '0123456789+-−=()niaoº', to: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿⁱªºº', sign: '^' },
  sub: { from: '0123456789+-−=()nx', to: '₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙₓ', sign: '_' },
};

function scripted(content: string, script: keyof typeof SCRIPTS): string {
  const { from, to, sign } = SCRIPTS[script];
  const text = content.trim();
  const mapped = [...text].map((character) => to.charAt(from.indexOf(character)));
  const written = mapped.every(Boolean) ? mapped.join('') : `${sign}${text.length > 1 ? `(${text})` : text}`;
  return content.replace(text, () => written);
}

function attribute(name: string, attributes: string): string {
  const [, double, single, bare] = new RegExp(`\\s${name}=(?:"([^"]*)"|'([^']*)'|(\\S*))`, 'i').exec(attributes) ?? [];
  return decodeHTMLAttribute(double ?? single ?? bare ?? '');
}

export function literal(text: string): RichText {
  return { text, images: [], hasMedia: false, lostFormatting: false };
}

/** HTML as text that keeps its meaning, in one pass whatever its nesting. */
export function fromHtml(html: string): RichText {
  const rich = literal('');
  const tags = new RegExp(TAG);
  /** The text so far, then that of each open <sup> or <sub>. */
  const levels = [''];
  const write = (text: string): void => {
    levels[levels.length - 1] += text;
  };
  let [at, inPre, hidden] = [0, false, false];
  const writeUpTo = (end: number): void => {
    const text = hidden ? '' : decodeHTML(html.slice(at, end));
    write(inPre ? text : text.replaceAll('\n', ' '));
  };
  for (let tag = tags.exec(html); tag; tag = tags.exec(html)) {
    const [whole, closing, written = '', attributes = ''] = tag;
    const name = written.toLowerCase();
    writeUpTo(tag.index);
    if (whole === '<!--') {
      const end = html.indexOf('-->', tag.index);
      tags.lastIndex = end < 0 ? html.length : end + 3;
    }
    at = tags.lastIndex;
    if (name === 'sup' || name === 'sub') {
      if (closing && levels.length > 1) write(scripted(levels.pop() ?? '', name));
      else if (!closing && levels.length < 4) levels.push('');
    }
    if (name === 'script' || name === 'style') hidden = !closing;
    if (name === 'pre') inPre = !closing;
    if (name === 'img' && !closing) {
      rich.images.push({ source: attribute('src', attributes), description: attribute('alt', attributes) });
    }
    if (BLOCK.test(name)) write(name === 'li' && !closing ? ' • ' : ' ');
    rich.hasMedia ||= MEDIA.test(name) || (name === 'a' && attributes.includes('@@PLUGINFILE@@'));
    rich.lostFormatting ||= FORMATTING.test(name);
  }
  writeUpTo(html.length);
  return { ...rich, text: levels.join('^') };
}

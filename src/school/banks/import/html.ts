import { Parser } from 'htmlparser2';
import { refusals } from './messages.js';
import { FileRefusal } from './report.js';

export interface RichText {
  text: string;
  images: { source: string; description: string }[];
  /** Sound, video or a drawing. */
  hasMedia: boolean;
  /** It had markup that may have carried meaning, such as an underlined word. */
  lostFormatting: boolean;
}

/** Teachers type `a<b` as it is, and a parser would drop all that follows as an unfinished tag. */
const LESS_THAN: RegExp = /<(?!!--|\/?[a-z][a-z0-9:]*(?:\s[^<>]*|\/)?>)/gi;
/** The parser's work for each tag grows with the number of open ones. */
const DEEPEST_HTML = 200;
const DEEPEST_SCRIPT = 3;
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

export function literal(text: string): RichText {
  return { text, images: [], hasMedia: false, lostFormatting: false };
}

/** HTML as text that keeps its meaning. */
export function fromHtml(html: string): RichText {
  const rich = literal('');
  const open: string[] = [];
  /** The text before each open <sup> or <sub>. */
  const before: string[] = [];
  const parser = new Parser({
    onopentag(name: string, { src = '', alt = '', href = '' }: Record<string, string>): void {
      if (open.push(name) > DEEPEST_HTML) throw new FileRefusal(refusals.say('endlessXml'));
      if (name === 'sup' || name === 'sub') {
        before.push(rich.text);
        rich.text = '';
      }
      if (name === 'img') rich.images.push({ source: src, description: alt });
      if (BLOCK.test(name)) rich.text += name === 'li' ? ' • ' : ' ';
      rich.hasMedia ||= MEDIA.test(name) || (name === 'a' && href.includes('@@PLUGINFILE@@'));
      rich.lostFormatting ||= FORMATTING.test(name);
    },
    ontext(text: string): void {
      if (open.at(-1) === 'script' || open.at(-1) === 'style') return;
      rich.text += open.includes('pre') ? text : text.replaceAll('\n', ' ');
    },
    onclosetag(name: string, isImplied: boolean): void {
      open.pop();
      if (name === 'sup' || name === 'sub') {
        const text = before.length > DEEPEST_SCRIPT ? rich.text : scripted(rich.text, name);
        rich.text = (before.pop() ?? '') + text;
      }
      if (BLOCK.test(name) && !isImplied) rich.text += ' ';
    },
  });
  parser.end(html.replace(LESS_THAN, '&lt;'));
  return rich;
}

import { escapeUTF8 } from 'entities';
import MarkdownIt from 'markdown-it';
import type { Content } from '../../../quiz/content/content.js';
import { tidyContent } from '../../../quiz/content/tidy.js';
import type { Embedder } from './embedded.js';
import { fromHtml } from './html.js';
import { withIndentedCode } from './indented-code.js';

/** A lone `<b>` is more likely a question about HTML than the start of bold text. */
const SURELY_HTML: RegExp =
  /<\/(?:p|b|i|u|s|em|strong|span|font|div|sub|sup|li|[ou]l|a|pre|code|tt|table|h\d|math|audio|video|iframe)>|\S\s*<br ?\/?>\s*\S|<br ?\/?>\n|<img\s[^<>]*src=|&(?:[a-zA-Z]{2,8}|#\d+);|«math/i;
const FORMULA: RegExp =
  /(?<!\\)\\\((?:[^\\]|\\[^()]){1,4000}\\\)|(?<!\\)\\\[(?:[^\\]|\\[^[\]]){1,4000}\\\]|\$\$[^$]{1,4000}\$\$|\$[^\s$`][^$\n`]{0,400}(?<!\s)\$(?!\d)/g;
const HELD: RegExp = /\uFDD2(\d+)\uFDD2/g;

const markdown = new MarkdownIt({ html: true });

/** Moodle's Markdown may hold HTML. Formulas are held back from it, or it would take their `\`, `_` and `*`. */
function markdownAsHtml(text: string): string {
  const formulas: string[] = [];
  const html = markdown.render(text.replace(FORMULA, (formula) => `\uFDD2${formulas.push(formula) - 1}\uFDD2`));
  return html.replace(HELD, (_, index: string) => escapeUTF8(formulas[Number(index)] ?? ''));
}

export function fromPlain(text: string): Content {
  return tidyContent(withIndentedCode([text]));
}

/** Moodle's own format may hold HTML, and also breaks its lines where they are typed. */
function fromMoodleFormat(text: string, embedder: Embedder): Content {
  if (!SURELY_HTML.test(text)) return fromPlain(text);
  const withBreaks = text
    .split(/(<pre\b.*?(?:<\/pre>|$)|<code>[^<]*<\/code>|<\w+\s[^<>]*>)/is)
    .map((piece, index) => (index % 2 ? piece : piece.replace(/(?<!> *)\n(?! *<)/g, '<br>')))
    .join('');
  return fromHtml(withBreaks, embedder) || fromPlain(text);
}

/** `format` is a name that GIFT or Moodle XML gives. */
export function readText(text: string, format: string, embedder: Embedder): Content {
  if (format === 'html') return fromHtml(text, embedder);
  if (format === 'markdown') return fromHtml(markdownAsHtml(text), embedder);
  return format.startsWith('plain') ? fromPlain(text) : fromMoodleFormat(text, embedder);
}

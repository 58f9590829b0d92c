import { escapeUTF8 } from 'entities';
import MarkdownIt from 'markdown-it';
import type { Content } from '../../../quiz/content/content.js';
import { splitFormulas } from '../../../quiz/content/formulas.js';
import { tidyContent } from '../../../quiz/content/tidy.js';
import { type Embedder, NOTHING_EMBEDDED } from './embedded.js';
import { withMarksAsGaps } from './gap-marks.js';
import { fromHtml } from './html.js';
import { withIndentedCode } from './indented-code.js';
import { SURELY_HTML } from './surely-html.js';

/** Authors who know that Markdown takes a backslash write two. */
const DOUBLED_BACKSLASH: RegExp = /\\\\/;
const HELD: RegExp = /\uFDD2(\d+)\uFDD2/g;

const markdown = new MarkdownIt({ html: true });

/** Moodle's Markdown may hold HTML. Formulas are held back from it, or it would take their `\`, `_` and `*`. */
function markdownAsHtml(text: string): string {
  const formulas: string[] = [];
  const pieces = splitFormulas(text, DOUBLED_BACKSLASH).map((piece) =>
    typeof piece === 'string' ? piece : `\uFDD2${formulas.push(piece.source) - 1}\uFDD2`,
  );
  const html = markdown.render(pieces.join(''));
  return html.replace(HELD, (_, index: string) => escapeUTF8(formulas[Number(index)] ?? ''));
}

function fromPlain(text: string): Content {
  return tidyContent(withMarksAsGaps(withIndentedCode([text])));
}

/** HTML that also breaks its lines where they are typed, as Moodle's own format does. */
export function fromTypedHtml(text: string, embedder: Embedder = NOTHING_EMBEDDED): Content {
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
  return format.startsWith('plain') || !SURELY_HTML.test(text) ? fromPlain(text) : fromTypedHtml(text, embedder);
}

import type markdownIt from 'markdown-it';
import type { MarkdownIt, StateInline } from 'markdown-it';
import { lazily } from '../../lib/lazily.js';
import { BLOCK_TYPES, INLINE_TYPES } from './content.js';

/** Markdown as files hold it, or the smaller part of it that nobody types in the editor by accident. */
export type Dialect = 'standard' | 'typed';

/** Three tags of HTML, and our own, such as `<:cell>`, for what Markdown cannot say. */
const TAG: RegExp = new RegExp(
  `</?(?:u|sub|sup|:(?:${[...INLINE_TYPES, ...BLOCK_TYPES].join('|')}))>|<:br>|<:gap \\d{1,4}>`,
  'y',
);
const SHARED_RULES: string[] = [
  'table',
  'fence',
  'list',
  'newline',
  'escape',
  'backticks',
  'strikethrough',
  'emphasis',
  'entity',
];
const STANDARD_RULES: string[] = ['code', 'heading', 'link'];

/** The parser drops whatever lies too deep, so a text that reaches this level is kept as it is. */
export const DEEPEST_TOKEN = 30;

const library: () => typeof markdownIt = lazily('markdown-it');
const parsers = new Map<Dialect, MarkdownIt>();

function readTag(state: StateInline, isSilent: boolean): boolean {
  TAG.lastIndex = state.pos;
  const tag = TAG.exec(state.src)?.[0];
  if (!tag) return false;
  if (!isSilent) state.push('tag', '', 0).content = tag;
  state.pos += tag.length;
  return true;
}

/** As in `2*3*4`, `x**2` or `COUNT(*)`. Two stars may still pick out part of a word. */
function isOperator(before: string, stars: number, after: string): boolean {
  if (/^[),.;/\]]/.test(after) || /[\p{N})\]/]$/u.test(before)) return true;
  if (!/\p{L}$/u.test(before)) return false;
  return stars === 1 || !/^\p{L}/u.test(after) || !(/\p{L}{2}$/u.test(before) || /^\p{L}{2}/u.test(after));
}

function newParser(dialect: Dialect): MarkdownIt {
  const parser = library()('zero').enable(dialect === 'typed' ? SHARED_RULES : [...SHARED_RULES, ...STANDARD_RULES]);
  parser.disable('text_join');
  parser.set({ maxNesting: DEEPEST_TOKEN + 10 });
  parser.inline.ruler.push('tag', readTag);
  parser.inline.State = class extends parser.inline.State {
    override scanDelims(start: number, canSplitWord: boolean): ReturnType<StateInline['scanDelims']> {
      const run = super.scanDelims(start, canSplitWord);
      const before = this.src.slice(Math.max(0, start - 2), start);
      const after = this.src.slice(start + run.length, start + run.length + 2);
      // Underscores are also blanks to fill in, and parts of names in programs.
      const isText = this.src[start] === '_' && (dialect === 'typed' || run.length > 2);
      return {
        length: run.length,
        can_open: run.can_open && !isText && !(this.src[start] === '*' && isOperator(before, run.length, after)),
        can_close: run.can_close && !isText && !(run.length === 1 && /^[\p{L}\p{N}]/u.test(after)),
      };
    }
  };
  return parser;
}

export function parserFor(dialect: Dialect): MarkdownIt {
  const parser = parsers.get(dialect) ?? newParser(dialect);
  parsers.set(dialect, parser);
  return parser;
}

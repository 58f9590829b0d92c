import { readTruth } from './words.js';

/** GIFT as written, beside a copy of the same length in which what is only text is blanked, to search in. */
export interface Source {
  raw: string;
  bare: string;
}

/** Where a pair of braces opens and closes. */
export type Braces = [number, number];

export const FORMAT: RegExp = /^\s*\[(html|markdown|plain|moodle)\]/;
const ESCAPE: RegExp = /\\[\\:#={}~]/g;
/** Real files leave `=` and `#` unescaped in formulas, tags and entities. */
const UNESCAPED_TEXT: RegExp =
  /\\\((?:[^\\~\n]|\\[^()]){1,1000}\\\)|(?<![\w$])(\$\$?)[^\s$~][^$~\n]{0,400}(?<![\s=])\1(?!\d)|<[a-z]+(?: [\w-]+="[^"~\n]{0,400}")+ ?\/?>|&#\d+;/g;
const LATEX_N: RegExp = /^n(?:eq?|u|abla|ot|otin|i|eg|[lg]eq|mid|ewline|earrow|exists|parallel|subseteq)(?![a-z])/;

export function sourceOf(raw: string): Source {
  const bare = raw.replace(ESCAPE, '__').replace(UNESCAPED_TEXT, (text) => text.replace(/[=#]/g, '_'));
  return { raw, bare };
}

export function part({ raw, bare }: Source, start: number, end?: number): Source {
  return { raw: raw.slice(start, end), bare: bare.slice(start, end) };
}

export function splitAt(source: Source, mark: string): [Source, Source] {
  const at = source.bare.indexOf(mark);
  return at < 0 ? [source, part(source, 0, 0)] : [part(source, 0, at), part(source, at + mark.length)];
}

/** An author who left LaTeX's backslashes single, or its braces bare, means `\\`, `\neq` or `\{` as LaTeX does. */
export function unescaped(raw: string): string {
  const bare = raw.replace(ESCAPE, '');
  const hasFormula = /\$|\\[([]/.test(raw);
  const isLatex = hasFormula && /\\[^n]/.test(bare);
  const hasBareBraces = hasFormula && bare.includes('{');
  return raw.replace(/\\([\\:#={}~n])/g, (written, character: string, at: number) => {
    if (character === 'n')
      return hasFormula && !raw.includes('\\\\(') && LATEX_N.test(raw.slice(at + 1, at + 12)) ? written : '\n';
    if (character === '\\') return isLatex && !/[a-z()[\]]/i.test(raw.charAt(at + 2)) ? written : character;
    return hasBareBraces && '{}'.includes(character) ? written : character;
  });
}

/** The outermost pairs, or null if the braces do not balance. */
export function outerBraces({ bare }: Source): Braces[] | null {
  const pairs: Braces[] = [];
  let [depth, open] = [0, 0];
  for (const { 0: brace, index } of bare.matchAll(/[{}]/g)) {
    if (brace === '{' && depth++ === 0) open = index;
    if (brace === '}' && --depth === 0) pairs.push([open, index]);
    if (depth < 0) return null;
  }
  return depth === 0 ? pairs : null;
}

export function truthIn(answers: Source): boolean | null {
  const [verdict] = splitAt(answers, '#');
  return /^\s*\p{L}+\s*$/u.test(verdict.raw) ? readTruth(verdict.raw) : null;
}

/** Real files leave the braces of LaTeX and of code unescaped, so answers are the pairs that read as answers. */
export function answerBraces(source: Source): Braces[] {
  const pairs = outerBraces(source) ?? [];
  const inside = ([open, close]: Braces): Source => part(source, open + 1, close);
  const marked = pairs.filter((pair) => /^\s*(?:[=~>]|#(?!###))/.test(inside(pair).bare));
  if (marked.length > 0) return marked;
  const isArgument = ([open]: Braces): boolean =>
    /(?:\\[a-z]+|\w[_^])$/.test(source.raw.slice(Math.max(0, open - 12), open));
  const truths = pairs.filter((pair) => truthIn(inside(pair)) !== null);
  return truths.filter(
    (pair) => pair[1] === source.raw.trimEnd().length - 1 || !(isArgument(pair) || source.bare[pair[0] - 1] === '}'),
  );
}

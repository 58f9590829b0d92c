/** LaTeX that stands in a text. `source` includes its marks. */
export interface Formula {
  source: string;
  latex: string;
  /** It was written to stand apart, between `$$` or `\[ \]`. */
  isDisplayed: boolean;
}

const BETWEEN_DOUBLE_DOLLARS: RegExp = /(?<!\\|(?<!\$)\$)\$\$(?:[^\\$]|\\[\s\S])+\$\$(?!\$(?!\$))/u;
const BETWEEN_PARENTHESES: RegExp = /\\\((?:[^\\]|\\[^()])+\\\)/u;
const BETWEEN_BRACKETS: RegExp = /\\\[(?:[^\\]|\\[^[\]])+\\\]/u;
const BETWEEN_DOLLARS: RegExp = /(?<![\\$\p{N}])\$(?:[^\\$\n]|\\.)+\$(?![$\p{N}])/u;
const CANDIDATE: string = [BETWEEN_DOUBLE_DOLLARS, BETWEEN_PARENTHESES, BETWEEN_BRACKETS, BETWEEN_DOLLARS]
  .map(({ source }) => source)
  .join('|');

/** Single dollars also mark money, variables and a spreadsheet's cells, so what they hold must look like mathematics. */
function isMathematics(latex: string, before: string, after: string): boolean {
  const isPadded = /^\s/.test(latex);
  // With a space on one side only, one of the two dollars belongs to something else, as in "$5 or $x^2$".
  if (isPadded !== /\s$/.test(latex) || /^[\d.,]+ \p{L}{2}/u.test(latex) || /\w[A-Z]\\[A-Z]\w|^env:/.test(latex))
    return false;
  if (/\\[a-z]{2}|[_^]\{|\^[\w-]/i.test(latex)) return true;
  if (/\p{L}/u.test(before + after) || /^[\s,.;:)/]|[\s,;:(/=+*-]$/.test(latex)) return false;
  const hasWords = /\p{Ll}{4}|[\d,] \p{L}+ \d/u.test(latex);
  return !hasWords && /[\p{L}\p{N}]/u.test(latex);
}

function formulaAt({ 0: source, index, input }: RegExpExecArray): Formula | null {
  const isSingle = /^\$[^$]/.test(source);
  const latex = isSingle ? source.slice(1, -1) : source.slice(2, -2);
  if (latex.trim() === '') return null;
  if (isSingle && !isMathematics(latex, input.charAt(index - 1), input.charAt(index + source.length))) return null;
  return { source, latex: latex.trim(), isDisplayed: !isSingle && !source.startsWith('\\(') };
}

/**
 * A text as its formulas and the words around them. What `skipped` matches is passed over, unless a formula starts
 * before it.
 */
export function splitFormulas(text: string, skipped?: RegExp): (string | Formula)[] {
  if (!/\$|\\[([]/.test(text)) return [text];
  const pattern = new RegExp(
    skipped ? `(?<candidate>${CANDIDATE})|${skipped.source}` : `(?<candidate>${CANDIDATE})`,
    'gu',
  );
  const pieces: (string | Formula)[] = [];
  let end = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    if (match.groups?.candidate === undefined) continue;
    const formula = formulaAt(match);
    if (formula) {
      pieces.push(text.slice(end, match.index), formula);
      end = pattern.lastIndex;
    } else pattern.lastIndex = match.index + 1;
  }
  return [...pieces, text.slice(end)];
}

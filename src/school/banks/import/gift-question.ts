import type { Question } from '../../../quiz/kinds/index.js';
import type { RichText } from './html.js';
import { faults, notes } from './messages.js';
import { type Answer, choiceOf, readContent, readText, shortAnswerOf } from './moodle.js';
import { type Extras, Skip } from './report.js';
import { readTruth } from './words.js';

/** GIFT as written, beside a copy of the same length in which escaped characters are blanked, to search in. */
interface Source {
  raw: string;
  bare: string;
}

const FORMAT: RegExp = /^\s*\[(html|markdown|plain|moodle)\]/;
const ANSWERS: RegExp = /^\s*(?:$|[=~#]|(?:t|true|f|false)\s*(?:#|$))/i;
const GAP = '_____';

function part({ raw, bare }: Source, start: number, end?: number): Source {
  return { raw: raw.slice(start, end), bare: bare.slice(start, end) };
}

function splitAt(source: Source, mark: string): [Source, Source] {
  const at = source.bare.indexOf(mark);
  return at < 0 ? [source, part(source, 0, 0)] : [part(source, 0, at), part(source, at + mark.length)];
}

function richOf(raw: string, inherited: string): RichText {
  const [marker = '', format = inherited] = FORMAT.exec(raw) ?? [];
  // In a formula, \neq and \nu are LaTeX rather than a line break.
  const escapes = /\$|\\\(/.test(raw) ? /\\([\\:#={}~]|n(?![a-z]))/g : /\\([\\:#={}~n])/g;
  const text = raw.slice(marker.length).replaceAll('\n', ' ');
  return readText(
    text.replace(escapes, (_, escaped: string) => (escaped === 'n' ? '\n' : escaped)),
    format,
  );
}

/** Real files leave LaTeX braces unescaped, so the answers are the one outer pair that reads as answers. */
function answerBraces({ bare }: Source): [number, number] {
  const pairs: [number, number][] = [];
  let [depth, open] = [0, 0];
  for (const { 0: brace, index } of bare.matchAll(/[{}]/g)) {
    if (brace === '{' && depth++ === 0) open = index;
    if (brace === '}' && --depth === 0) pairs.push([open, index]);
    if (depth < 0) break;
  }
  if (depth === 0 && pairs.length === 0) throw new Skip(faults.say('description'));
  const [pair, another] = pairs.filter(([start, end]) => ANSWERS.test(bare.slice(start + 1, end)));
  if (depth !== 0 || another) throw new Skip(faults.say('braces'));
  if (!pair) throw new Skip(faults.say('unmarkedAnswer'));
  return pair;
}

/** Where each answer has its own line, an = inside one, as in `x = 3`, is part of its text. */
function answerStarts({ bare }: Source): number[] {
  const leading = [...bare.matchAll(/(?<=^ ?|\n)[=~]/g)];
  const byLine = leading.length > 1 && !/[^\n ] *~| =\S/.test(bare.slice(1));
  return (byLine ? leading : [...bare.matchAll(/[=~]/g)]).map(({ index }) => index);
}

function noteFeedback(feedback: Source, extras: Extras): void {
  if (/[^\s#]/.test(feedback.raw)) extras.notes.push(notes.say('feedback'));
}

function answersOf(source: Source, format: string, extras: Extras): Answer[] {
  const starts = answerStarts(source);
  if (starts.length > 1000) throw new Skip(faults.say('malformed'));
  return starts.map((start, index) => {
    const written = part(source, start + 1, starts[index + 1]);
    const [answer, feedback] = splitAt(written, '#');
    noteFeedback(feedback, extras);
    // C# and F# are answers, not empty feedback.
    const raw = /^[A-G]#$/.test(written.raw.trim()) ? written.raw : answer.raw;
    const [weighted = '', percent] = /^\s*%(-?\d+(?:[.,]\d+)?)%/.exec(raw) ?? [];
    const weight = percent ? Number(percent.replace(',', '.')) : source.bare[start] === '=' ? 100 : 0;
    return { content: richOf(raw.slice(weighted.length), format), weight };
  });
}

export function readGiftQuestion(
  raw: string,
  { keepOrder, ...known }: Pick<Question, 'category' | 'level'> & { keepOrder: boolean },
  extras: Extras,
): Question {
  const source = { raw, bare: raw.replace(/\\[\\:#={}~]/g, '__') };
  const [open, close] = answerBraces(source);
  const [answers, general] = splitAt(part(source, open + 1, close), '####');
  const marks = answers.bare.trim();
  if (marks === '') throw new Skip(faults.say('essay'));
  if (marks.startsWith('#')) throw new Skip(faults.say('numerical'));
  const [verdict, feedback] = splitAt(answers, '#');
  const truth = /^[=~]/.test(marks) ? null : readTruth(verdict.raw);
  if (truth === null && !marks.includes('~') && marks.includes('->')) throw new Skip(faults.say('matching'));

  const format = FORMAT.exec(raw)?.[1] ?? 'plain';
  const [before, after] = [raw.slice(0, open), raw.slice(close + 1)];
  const hasGap = truth === null && richOf(after, format).text.trim() !== '';
  const text = richOf(`${before}${hasGap ? GAP : ''}${after}`, format);
  const details = { ...known, ...readContent(text, richOf(general.raw, format), new Map(), extras) };
  if (truth !== null) {
    noteFeedback(feedback, extras);
    return { kind: 'true-false', ...details, answer: truth };
  }
  if (marks.includes('~')) return choiceOf(details, answersOf(answers, format, extras), keepOrder, extras);
  return shortAnswerOf(details, answersOf(answers, 'plain', extras), extras);
}

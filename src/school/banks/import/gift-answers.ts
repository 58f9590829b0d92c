import { part, type Source, splitAt } from './gift-source.js';
import { faults, notes } from './messages.js';
import { type Answer, weighted } from './moodle-answers.js';
import { type Extras, Skip } from './report.js';

const MOST_ANSWERS = 1000;

function indexesOf(pattern: RegExp, text: string): number[] {
  return [...text.matchAll(pattern)].map(({ index, 0: found }) => index + found.length - 1);
}

/**
 * Where each answer starts. Authors leave the = of `x = 3` unescaped, so where they plainly give each answer a line, or
 * a space before its mark and none after, any other = is text. `~=` is one mark.
 */
function answerStarts({ bare }: Source): number[] {
  const all = indexesOf(/~|(?<!~)=/g, bare);
  const leading = indexesOf(/^[ \t]*[=~]/gm, bare);
  const spaced = indexesOf(/(?<!\S)[=~](?=\S| +->)/g, bare);
  const tildes = indexesOf(/(?<!\S)~/g, bare);
  const covers = (starts: number[], marks: number[]): boolean => new Set([...starts, ...marks]).size === starts.length;
  const hasKey = (starts: number[]): boolean => starts.some((at) => /^(?:~?=|~\s*%)/.test(bare.slice(at, at + 4)));
  if (leading.length > 1 && covers(leading, tildes) && (hasKey(leading) || !hasKey(all))) return leading;
  const isSpaced = spaced.length > 1 && spaced[0] === all[0] && covers(spaced, indexesOf(/~/g, bare)) && hasKey(spaced);
  if (isSpaced) return spaced;
  const [first = 0, ...others] = all;
  if (!bare.includes('~'))
    return bare[first + 1] === ' ' ? all : [first, ...others.filter((at) => bare[at + 1] !== ' ')];
  if (all.filter((at) => bare[at] === '=').length > 1) throw new Skip(faults.say('strayEquals'));
  return all;
}

export function noteFeedback(feedback: Source, extras: Extras): void {
  if (/[^\s#]/.test(feedback.raw)) extras.notes.push(notes.say('feedback'));
}

/** Each answer as it is written, without its mark, weight and feedback. A lone one needs no mark. */
export function answersOf(source: Source, extras: Extras): Answer<string>[] {
  const isMarked = /^\s*[=~]/.test(source.bare);
  const marked = isMarked ? source : { raw: `=${source.raw}`, bare: `=${source.bare}` };
  const starts = answerStarts(marked);
  if (starts.length > MOST_ANSWERS) throw new Skip(faults.say('malformed'));
  return starts.map((start, index) => {
    const [mark = ''] = /^(?:~=|.)/.exec(marked.bare.slice(start, start + 2)) ?? [];
    const written = part(marked, start + mark.length, starts[index + 1]);
    const [answer, feedback] = splitAt(written, '#');
    noteFeedback(feedback, extras);
    // C# and F# are answers, not empty feedback.
    const raw = /^[A-G]#$/.test(written.raw.trim()) ? written.raw : answer.raw;
    return weighted(raw.trim(), mark === '~' ? 0 : 100);
  });
}

import { isUtf8 } from 'node:buffer';
import { decodeHTMLStrict } from 'entities';
import * as z from 'zod';
import { plain } from '../../../lib/i18n/vocabulary.js';
import { excerptOf } from '../../../quiz/fault.js';
import type { Question } from '../../../quiz/kinds/index.js';
import { DEEPEST_XML } from './limits.js';
import { faults, refusals } from './messages.js';
import { type Extras, FileRefusal, type Report, refuseIfTooMany, Skip } from './report.js';
import { readLevel, readTruth } from './words.js';

const text = z.union([z.string(), z.number(), z.boolean()]).transform(String);
const optional = text.nullish().transform((value) => value ?? '');
const entrySchema = z.object({
  type: optional,
  category: optional,
  difficulty: optional,
  question: text,
  correct_answer: text,
  incorrect_answers: z.array(text).default([]),
});
type Entry = z.infer<typeof entrySchema>;
const fileSchema = z.union([
  z.array(z.unknown()),
  z.object({ results: z.array(z.unknown()) }).transform(({ results }) => results),
]);

/** The line of each item of the list, which JSON.parse does not tell. It also refuses endless nesting in good time. */
function itemLines(json: string): number[] {
  const lines: number[] = [];
  const isBare = json.trimStart().startsWith('[');
  let [line, depth, inString, inList, expected] = [1, 0, false, false, false];
  for (let at = 0; at < json.length; at++) {
    const character = json.charAt(at);
    if (character === '\n') line++;
    if (inString) {
      if (character === '\\') at++;
      inString = character !== '"';
    } else if (character > ' ') {
      if (expected && character !== ']') refuseIfTooMany(lines.push(line));
      inString = character === '"';
      if (character === '[' || character === '{') depth++;
      if (character === ']' || character === '}') depth--;
      if (depth > DEEPEST_XML) throw new FileRefusal(refusals.say('unknown'));
      if (inString && depth === 1) inList = json.startsWith('"results"', at);
      expected = (isBare ? depth === 1 : inList && depth === 2) && (character === '[' || character === ',');
    }
  }
  return lines;
}

function fromPercents(value: string): string {
  try {
    return decodeURIComponent(value);
  } catch {
    throw new Skip(faults.say('malformed'));
  }
}

function isBase64(value: string): boolean {
  const bytes = Buffer.from(value, 'base64');
  return bytes.toString('base64') === value && isUtf8(bytes);
}

/** The file does not say how it is encoded, and one entry's texts are all encoded alike. */
function decoderOf(entry: Entry): (value: string) => string {
  const values = Object.values(entry).flat();
  if (values.every(isBase64)) return (value) => Buffer.from(value, 'base64').toString();
  const { question } = entry;
  if (!/\s/.test(question) && /%[0-9a-f]{2}/i.test(question)) {
    // The older form of percent-encoding writes a space as +.
    const plusIsSpace = question.includes('+') && !question.includes('%20');
    return (value) => fromPercents(plusIsSpace ? value.replaceAll('+', ' ') : value);
  }
  if (/^[\w.-]+\+[a-z][\w.+-]*$/i.test(question)) return (value) => fromPercents(value.replaceAll('+', ' '));
  return decodeHTMLStrict;
}

function questionOf(entry: Entry, extras: Extras): Question {
  const decode = decoderOf(entry);
  const [type, right] = [plain(decode(entry.type)), decode(entry.correct_answer)];
  const details = {
    text: decode(entry.question),
    category: decode(entry.category),
    level: readLevel(decode(entry.difficulty), extras),
    explanation: null,
    picture: null,
  };
  if (type === 'boolean') {
    const answer = readTruth(right);
    if (answer === null) throw new Skip(faults.say('notTrueFalse'));
    return { kind: 'true-false', ...details, answer };
  }
  if (type && type !== 'multiple') throw new Skip(faults.say('otherKind', { kind: excerptOf(type, 30) }));
  const options = [right, ...entry.incorrect_answers.map((wrong) => decode(wrong))];
  return { kind: 'choice', ...details, options, right: 0, keepOrder: false };
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw new FileRefusal(refusals.say('damaged'));
  }
}

export function readOpenTrivia(json: string, report: Report): void {
  const lines = itemLines(json);
  const items = fileSchema.safeParse(parsed(json)).data;
  if (!items || (items.length > 0 && !json.includes('"correct_answer"')))
    throw new FileRefusal(refusals.say('unknown'));
  report.reading.format = 'opentdb';
  for (const [index, item] of items.entries()) {
    const entry = entrySchema.safeParse(item).data;
    const line = lines[index] ?? 1;
    if (entry) report.add(line, entry.question, (extras) => questionOf(entry, extras));
    else report.skip(line, JSON.stringify(item), faults.say('malformed'));
  }
}

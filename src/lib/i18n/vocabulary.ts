import { readFileSync } from 'node:fs';
import * as z from 'zod';
import { projectPath } from '../project.js';
import { fold } from './text.js';

const MEANINGS = [
  'question',
  'clue',
  'word',
  'answer',
  'option',
  'right',
  'wrong',
  'key',
  'letter',
  'number',
  'givenName',
  'surname',
  'pupil',
  'category',
  'level',
  'explanation',
  'kind',
  'picture',
  'keepOrder',
  'optional',
  'true',
  'false',
  'yes',
  'no',
  'easy',
  'medium',
  'hard',
  'choiceKind',
  'multipleKind',
  'trueFalseKind',
  'shortKind',
  'typedKind',
  'otherKind',
  'and',
  'or',
  'only',
  'allOrNone',
  'above',
  'others',
  'article',
  'is',
] as const;
export type Meaning = (typeof MEANINGS)[number];

/** For each language, the words that teachers write for each meaning, with commas between them. */
const vocabulary: Record<string, Partial<Record<Meaning, string>>> = z
  .record(z.string(), z.partialRecord(z.enum(MEANINGS), z.string()))
  .parse(JSON.parse(readFileSync(projectPath('data/vocabulary.json'), 'utf8')));
const languages: Partial<Record<Meaning, string>>[] = Object.values(vocabulary);

/** A language's first word for a meaning, with a capital. Undefined if the table lacks that language. */
export function usualWord(meaning: Meaning, language: string): string | undefined {
  return vocabulary[language]?.[meaning]?.replace(/,.*/, '').replace(/^./u, (initial) => initial.toUpperCase());
}

/** The start of a title or keyword, as it is compared: only its letters and numbers, in small unaccented words. */
export function plain(text: string): string {
  return fold(text.trim().slice(0, 200))
    .replace(/[^\p{L}\p{N}#]+/gu, ' ')
    .trim();
}

/** The source of a pattern that matches any language's word for any of the meanings, in `plain` text. */
export function anyWord(...meanings: Meaning[]): string {
  const words = languages.flatMap((language) => meanings.flatMap((meaning) => language[meaning]?.split(',') ?? []));
  return `(?:${[...new Set(words.map(plain))].join('|')})`;
}

/** A pattern for a whole `plain` text. */
export function whole(...alternatives: string[]): RegExp {
  return new RegExp(`^(?:${alternatives.join('|')})$`);
}

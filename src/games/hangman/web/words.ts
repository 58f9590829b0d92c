import { readFileSync } from 'node:fs';
import * as z from 'zod';
import { chooseLanguage, type Language, languagesIn, perLanguage } from '../../../lib/i18n/language.js';
import { projectPath } from '../../../lib/project.js';
import type { BankLanguage } from '../../../quiz/details.js';

export const THEMES = [
  'animals',
  'food',
  'school',
  'home',
  'body',
  'nature',
  'sports',
  'jobs',
  'transport',
  'clothes',
] as const;
export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
type Theme = (typeof THEMES)[number];
type Difficulty = (typeof DIFFICULTIES)[number];

export const WORD_LANGUAGES: BankLanguage[] = languagesIn('content/words');

const listSchema = z.record(z.enum(THEMES), z.record(z.enum(DIFFICULTIES), z.array(z.string()).min(1)));
/** A language that has no word list uses the list of the nearest language that has one. */
const listFor = perLanguage((language) => {
  const file = `${chooseLanguage([language], WORD_LANGUAGES)}.json`;
  return listSchema.parse(JSON.parse(readFileSync(projectPath('data/content/words', file), 'utf8')));
});

export function builtInWords(language: Language, theme: Theme, difficulty: Difficulty): string[] {
  return listFor(language)[theme][difficulty];
}

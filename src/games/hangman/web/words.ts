import { readFileSync } from 'node:fs';
import { z } from 'zod';
import type { Language } from '../../../lib/i18n/language.js';
import { projectPath } from '../../../lib/project.js';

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
export type Theme = (typeof THEMES)[number];
export type Difficulty = (typeof DIFFICULTIES)[number];

const listSchema = z.record(z.enum(THEMES), z.record(z.enum(DIFFICULTIES), z.array(z.string()).min(1)));
const lists: Partial<Record<Language, z.infer<typeof listSchema>>> = {};

export function builtInWords(language: Language, theme: Theme, difficulty: Difficulty): string[] {
  lists[language] ??= listSchema.parse(
    JSON.parse(readFileSync(projectPath('data/content/words', `${language}.json`), 'utf8')),
  );
  return lists[language][theme][difficulty];
}

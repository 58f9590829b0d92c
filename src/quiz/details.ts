import * as z from 'zod';
import { contentSchema, pictureSchema } from './content/content.js';

export const LEVELS = [1, 2, 3] as const;
export type Level = (typeof LEVELS)[number];

/** The language in which questions are written, as a tag for `lang`. The interface need not speak it. */
export type BankLanguage = string;

/** In characters. */
export const LONGEST = { text: 6000, option: 500, answer: 200, category: 200, explanation: 4000, description: 1000 };

/** What questions of every kind have. An edition's id digests these fields in this order. */
export const detailsSchema = z.object({
  text: contentSchema,
  category: z.string().nullable(),
  level: z.literal(LEVELS).nullable(),
  explanation: contentSchema.nullable(),
  picture: pictureSchema.nullable(),
});
export type Details = z.infer<typeof detailsSchema>;

/** The details that give no answer away. */
export type ShownDetails = Pick<Details, 'text' | 'category' | 'picture'>;

export function shownDetails({ text, category, picture }: Details): ShownDetails {
  return { text, category, picture };
}

export const NO_DETAILS: Details = { text: '', category: null, level: null, explanation: null, picture: null };

import * as z from 'zod';
import { ALPHABETS } from '../../../quiz/letters.js';

/** Format 1 named an alphabet by a language. */
export function withAlphabet(older: unknown): unknown {
  const { language, ...rest } = z.looseObject({ language: z.string() }).parse(older);
  return { ...rest, alphabet: language === 'es' ? ALPHABETS.spanish : ALPHABETS.english };
}

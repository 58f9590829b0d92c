import { z } from 'zod';

/** Format 1 named an alphabet by a language. */
export function withAlphabet(older: unknown): unknown {
  const { language, ...rest } = z.looseObject({ language: z.string() }).parse(older);
  return { ...rest, alphabet: language === 'es' ? 'spanish' : 'english' };
}

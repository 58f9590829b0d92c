import { hash } from 'node:crypto';
import { memoised } from '../../lib/memoised.js';

const digestOf = memoised((part: object): string => hash('sha256', JSON.stringify(part), 'base64url').slice(0, 16));

/**
 * A text that differs whenever plain data does. A frozen field is one that many screens share, such as a class's
 * question. It is read only once, so nothing inside it may change either.
 */
export function keyOf(data: unknown): string {
  if (typeof data !== 'object' || data === null) return JSON.stringify(data);
  const brief: Record<string, unknown> = { ...data };
  for (const name in brief) {
    const field = brief[name];
    if (typeof field === 'object' && field !== null && Object.isFrozen(field)) brief[name] = digestOf(field);
  }
  return JSON.stringify(brief);
}

import { randomBytes } from 'node:crypto';

/** Unguessable, and safe in addresses and file names. */
export function newId(): string {
  return randomBytes(10).toString('hex');
}

import { randomBytes } from 'node:crypto';

/** Unguessable, and safe in addresses and file names. */
export function newId(): string {
  return randomBytes(10).toString('hex');
}

/** Whether the text has the shape of an id, which a mistyped address seldom has. */
export function isId(text: string): boolean {
  return /^[0-9a-f]{20}$/.test(text);
}

/** A join or return code as people read it: `CDF HJKM` or `CDFHJ KMNPR`. */
export function displayCode(code: string): string {
  const half = Math.floor(code.length / 2);
  return `${code.slice(0, half)} ${code.slice(half)}`.toUpperCase();
}

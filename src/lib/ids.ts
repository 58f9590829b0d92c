import { randomBytes } from 'node:crypto';

/** Unguessable, and safe in addresses and file names. */
export function newId(): string {
  return randomBytes(10).toString('hex');
}

/** A join or return code as people read it: `CDF HJKM` or `CDFHJ KMNPR`. */
export function displayCode(code: string): string {
  const half = Math.floor(code.length / 2);
  return `${code.slice(0, half)} ${code.slice(half)}`.toUpperCase();
}

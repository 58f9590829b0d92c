import { randomBytes, type ScryptOptions, scrypt, timingSafeEqual } from 'node:crypto';
import * as z from 'zod';

export const SHORTEST_PASSWORD = 8;

export const passwordSchema = z.object({ N: z.int(), r: z.int(), p: z.int(), salt: z.string(), hash: z.string() });
export type Password = z.infer<typeof passwordSchema>;
export type PasswordCost = Pick<Password, 'N' | 'r' | 'p'>;

/** 32 MB a try. Linux gives a block that large back at once, and would keep a smaller one for each of Node's threads. */
export const PASSWORD_COST: PasswordCost = { N: 2 ** 15, r: 8, p: 3 };
const MOST_BYTES: number = 2 ** 26;

let queue: Promise<unknown> = Promise.resolve();

/** One at a time, since scrypt shares Node's few threads with the writes of every game. */
function derive(typed: string, salt: string, cost: ScryptOptions): Promise<Buffer> {
  const run = (): Promise<Buffer> =>
    new Promise((resolve, reject) => {
      scrypt(typed.normalize('NFC'), salt, 32, { maxmem: MOST_BYTES, ...cost }, (error, key) =>
        error ? reject(error) : resolve(key),
      );
    });
  const derived = queue.then(run, run);
  queue = derived;
  return derived;
}

export async function hashPassword(typed: string, cost: PasswordCost): Promise<Password> {
  const salt = randomBytes(16).toString('hex');
  return { ...cost, salt, hash: (await derive(typed, salt, cost)).toString('hex') };
}

/** With no password to check it takes just as long, so the time does not tell who has an account. */
export async function isPassword(
  typed: string,
  password: Password | undefined,
  usualCost: PasswordCost,
): Promise<boolean> {
  const { N, r, p } = password ?? usualCost;
  const key = await derive(typed, password?.salt ?? '', { N, r, p });
  return password !== undefined && timingSafeEqual(key, Buffer.from(password.hash, 'hex'));
}

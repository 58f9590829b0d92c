import * as z from 'zod';
import { pick, type Random } from '../../../engine/random.js';
import type { OpenOptions } from './audience.js';

const REPLIES = ['sure', 'thinks', 'remembers', 'guesses', 'stumped'] as const;
export type Reply = (typeof REPLIES)[number];

/** `option` is null when the friend gives no hint. */
export const callSchema = z.object({ reply: z.enum(REPLIES), option: z.int().nullable() });
export type Call = z.infer<typeof callSchema>;

const WEIGHTS: Record<Reply, number> = { sure: 5, thinks: 5, remembers: 4, guesses: 3, stumped: 3 };
const HAT: Reply[] = REPLIES.flatMap((reply) => Array.from({ length: WEIGHTS[reply] }, () => reply));
const RIGHT_IN_100 = 80;

export function phoneFriend({ right, wrong }: OpenOptions, random: Random): Call {
  const reply = pick(HAT, random);
  if (reply === 'stumped') return { reply, option: null };
  const isRight = reply === 'sure' || wrong.length === 0 || random(100) < RIGHT_IN_100;
  return { reply, option: isRight ? right : pick(wrong, random) };
}

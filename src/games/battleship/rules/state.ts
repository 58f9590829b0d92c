import * as z from 'zod';
import type { PlayerId } from '../../../engine/game.js';
import { personSchema } from '../../../engine/people.js';
import { BOT_NAMES } from './bots/index.js';
import { duelSchema, sideSchema } from './duel/state.js';
import { SIDES, type Side } from './sides.js';

/** Whoever or whatever plays one side. */
const commanderSchema = z.discriminatedUnion('kind', [
  /** `playerId` is null once a teacher has removed them; `person` is null against a bot, where no name is asked. */
  z.object({ kind: z.literal('person'), playerId: z.string().nullable(), person: personSchema.nullable() }),
  z.object({ kind: z.literal('bot'), bot: z.enum(BOT_NAMES) }),
  z.object({ kind: z.literal('seed'), seed: z.string() }),
  z.object({ kind: z.literal('file') }),
  /** This side is waiting for a friend to join with the code. */
  z.object({ kind: z.literal('open'), code: z.string() }),
]);
export type Commander = z.infer<typeof commanderSchema>;

export const stateSchema = z.object({
  duel: duelSchema,
  /** The commander of each side. */
  seats: z.tuple([commanderSchema, commanderSchema]),
  /** Who set up a game between scripts. */
  watcher: z.string().nullable(),
  /** The match that follows this one, who asked for it, and how far it has got once it was accepted. */
  rematch: z.object({ id: z.string(), by: sideSchema, stage: z.enum(['playing', 'over']).optional() }).nullable(),
  /** In a rematch: the match that it follows, and the side that has yet to accept. */
  follows: z.object({ id: z.string(), awaited: sideSchema.nullable() }).optional(),
});
export type State = z.infer<typeof stateSchema>;

/** The side whose seat nobody has taken: it is open to a friend, or kept for a rival who has not accepted a rematch. */
export function awaitedSide({ seats, follows }: State): Side | null {
  return seats[1].kind === 'open' ? 1 : (follows?.awaited ?? null);
}

export function sideOf({ seats }: State, id: PlayerId): Side | null {
  return SIDES.find((side) => holderOf(seats[side]) === id) ?? null;
}

export function holderOf(commander: Commander): PlayerId | null {
  return commander.kind === 'person' ? commander.playerId : null;
}

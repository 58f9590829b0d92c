import * as z from 'zod';
import { answerLogSchema } from '../../../../../quiz/answer-log.js';
import { BOT_NAMES } from '../../../rules/bots/index.js';
import { isTurnOf } from '../../../rules/duel/moves.js';
import { duelSchema, withSide } from '../../../rules/duel/state.js';
import type { Side } from '../../../rules/sides.js';

const duellistSchema = z.object({
  /** Null on a bot's own side. */
  pupilId: z.string().nullable(),
  /** For a pupil, it means that a bot stands in until they take their side back. */
  isBot: z.boolean(),
  /** The bot stands in because they left the room, and not at the teacher's word. */
  hasLeft: z.boolean().optional(),
  /** Only the pupil's own, never a stand-in's. They run on from one duel to the next. */
  shots: z.int(),
  sunk: z.int(),
  /** When they last moved, or were given something to do. */
  since: z.number(),
  /** Where in the log their questions begin. */
  first: z.int(),
  /** How many questions they have left behind, answered or not. */
  asked: z.int(),
  /** `earned` may fire; `correcting` has yet to close the right answer. */
  step: z.enum(['asking', 'earned', 'correcting']),
  /** A wrong answer cost them their last turn. */
  hasPassed: z.boolean(),
  /** They answered wrongly during the rival's turn, which costs them their next. */
  owesTurn: z.boolean().optional(),
  /** Only after a first duel: `shots` when they last sank a craft, so that playing on never costs them a place. */
  shotsToSink: z.int().optional(),
});
export type Duellist = z.infer<typeof duellistSchema>;

const pairingSchema = z.object({
  duel: duelSchema,
  seats: z.tuple([duellistSchema, duellistSchema]),
  /** It is between early finishers, and the game does not wait for it. */
  isExtra: z.boolean().optional(),
});
export type Pairing = z.infer<typeof pairingSchema>;

export const playSchema = z.object({
  space: duelSchema.shape.space,
  bot: z.enum(BOT_NAMES),
  placesAtRandom: z.boolean(),
  /** Its questions are dealt once for the whole class, and gone round as often as needed. With none, shots are free. */
  log: answerLogSchema,
  /** Every pupil then begins at the first question, and not at a random one. */
  isInOrder: z.boolean().optional(),
  language: z.string(),
  /** Every pupil then has one duel, with a bot. */
  isHomework: z.boolean().optional(),
  pairings: z.array(pairingSchema),
  isOver: z.boolean(),
});
export type Play = z.infer<typeof playSchema>;
export type Setup = Omit<Play, 'pairings' | 'isOver'>;

/** A pupil's side of a pairing. */
export interface Position {
  index: number;
  pairing: Pairing;
  side: Side;
}

/** In their latest duel. */
export function positionOf({ pairings }: Play, pupilId: string): Position | null {
  const index = pairings.findLastIndex(({ seats }) => seats.some((seat) => seat.pupilId === pupilId));
  const pairing = pairings[index];
  return pairing ? { index, pairing, side: pairing.seats[0].pupilId === pupilId ? 0 : 1 } : null;
}

export function withDuellist(pairing: Pairing, side: Side, changes: Partial<Duellist>): Pairing {
  return { ...pairing, seats: withSide(pairing.seats, side, { ...pairing.seats[side], ...changes }) };
}

/** Whether the duel cannot go on until this side's pupil does something. */
export function isAwaited({ duel, seats }: Pairing, side: Side): boolean {
  return !seats[side].isBot && !duel.ending && (!duel.ready[side] || isTurnOf(duel, side));
}

/** With a bot on both sides a duel stands still, in case a pupil comes back. */
export function isDeserted({ seats }: Pairing): boolean {
  return seats.every(({ isBot }) => isBot);
}

export function asksQuestions({ log }: Setup): boolean {
  return log.questions.length > 0;
}

export function hasBegun({ asked, shots }: Duellist): boolean {
  return asked + shots > 0;
}

import * as z from 'zod';
import { personSchema } from '../../../engine/people.js';
import { BET_KINDS, ODDS_NAMES } from './spots.js';

export const CENTS_PER_CHIP = 100;

const tableRulesSchema = z.object({
  seats: z.int(),
  bank: z.int(),
  mostMoney: z.int(),
  odds: z.enum(ODDS_NAMES),
  /** The time from a round's first bet to its spin. If it is 0, the players spin the wheel themselves. */
  countdownSeconds: z.int(),
});
export type TableRules = z.infer<typeof tableRulesSchema>;

const stake = { kind: z.enum(BET_KINDS), target: z.string(), chips: z.int() };

/** A player has at most one bet a square; betting there again adds to it. */
const betSchema = z.object({ holder: z.string(), ...stake });
export type Bet = z.infer<typeof betSchema>;

const resultSchema = z.object({
  round: z.int(),
  number: z.int(),
  bets: z.array(z.object({ ...stake, returned: z.int() })),
});
export type SpinResult = z.infer<typeof resultSchema>;

const seatSchema = z.object({
  holder: z.string(),
  person: personSchema,
  /** The place at the table, which gives the colour of its chips. */
  place: z.int(),
  cents: z.int(),
  chips: z.int(),
  /** When they last moved, on the table's clock and by the calendar. */
  activeAt: z.number(),
  activeDate: z.number(),
  /** Set from a spin until the player chooses to keep betting. */
  result: resultSchema.nullable(),
});
export type Seat = z.infer<typeof seatSchema>;

const entry = { key: z.string(), round: z.int(), date: z.number() };

/** A line of the table's history. Its key is its serial number. */
export const historyEntrySchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('bet'), ...entry, person: personSchema, ...stake, number: z.int(), returned: z.int() }),
  z.object({ type: z.literal('bank'), ...entry, chips: z.int() }),
]);
export type HistoryEntry = z.infer<typeof historyEntrySchema>;

const departureSchema = z.object({
  holder: z.string(),
  person: personSchema,
  cents: z.int(),
  reason: z.enum(['left', 'idle', 'removed']),
});
export type Departure = z.infer<typeof departureSchema>;

export const tableSchema = z.object({
  rules: tableRulesSchema,
  /** New rules wait here until the cloth is empty, so that the odds never change under a bet. */
  nextRules: tableRulesSchema.nullable(),
  bank: z.int(),
  /** All the money that has entered, less all that has left, in cents. It always equals what is at the table. */
  books: z.int(),
  seats: z.array(seatSchema),
  round: z.object({ number: z.int(), isOpen: z.boolean(), bets: z.array(betSchema), spinAt: z.number().nullable() }),
  /** The latest spins, newest first. */
  lastSpins: z.array(z.object({ round: z.int(), number: z.int() })),
  departures: z.array(departureSchema),
  entriesMade: z.int(),
  /** History that may not have reached the archive yet. */
  unarchived: z.array(historyEntrySchema),
});
export type Table = z.infer<typeof tableSchema>;

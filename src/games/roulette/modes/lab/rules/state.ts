import * as z from 'zod';
import { BET_KINDS } from '../../../rules/spots.js';
import { tableSchema } from '../../../rules/state.js';

/** The tabs of the projector's and the teacher's page. Forms and stored data call the chosen one `board`. */
export const TABS = ['table', 'numbers', 'kinds', 'class', 'simulation'] as const;
export type Tab = (typeof TABS)[number];

/** `net` is what the bets won, less what they lost. */
const betTotalsSchema = z.object({ bets: z.int(), won: z.int(), staked: z.int(), net: z.int() });
export type BetTotals = z.infer<typeof betTotalsSchema>;

const simulationSchema = z.object({
  /** The number of simulations run so far, this one included. */
  serial: z.int(),
  spot: z.object({ kind: z.enum(BET_KINDS), target: z.string() }),
  /** Each run's total at the start and then every few spins. */
  runs: z.array(z.array(z.int())),
  /** How often each number came up in all the runs. */
  counts: z.array(z.int()),
});
export type Simulation = z.infer<typeof simulationSchema>;

export const labSchema = z.object({
  /** What every pupil starts with. */
  points: z.int(),
  /** A chip is a point. A pupil who leaves keeps their seat, so that coming back brings no fresh points. */
  table: tableSchema,
  openedAt: z.number(),
  /** The pupils who have finished betting in this round. */
  ready: z.array(z.string()),
  /** The whole class's bets on every spin, oldest first. */
  spins: z.array(betTotalsSchema.extend({ number: z.int() })),
  kinds: z.record(z.enum(BET_KINDS), betTotalsSchema),
  simulation: simulationSchema.nullable(),
  board: z.enum(TABS),
  isOver: z.boolean(),
});
export type Lab = z.infer<typeof labSchema>;

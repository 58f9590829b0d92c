import type * as z from 'zod';
import type { Migration } from '../lib/migration.js';
import type { Refusal } from '../lib/refusal.js';
import type { Random } from './random.js';

export type PlayerId = string;

/** Who looks or moves. A state records which player holds each seat, so one browser can hold several. */
export interface Actor {
  id: PlayerId;
  role: 'player' | 'host' | 'spectator';
}

export interface Context {
  /** The match's own time in milliseconds, for deadlines. It stands still during a pause and while the server is down. */
  now: number;
  /** The calendar time, only for showing when something happened. */
  date: number;
  random: Random;
  /** Only the host can move then. */
  isPaused?: boolean;
}

/** The rules of a game: pure functions, which return new states and never change the one they are given. */
export interface Game<Setup, State, Move, View> {
  /** Names the game's folder in the store, so it never changes. */
  id: string;
  schema: z.ZodType<State>;
  /** `migrations[0]` turns a stored state of format 1 into format 2, and so on. */
  migrations?: Migration[];
  start(setup: Setup, context: Context): State;
  play(state: State, by: Actor, move: Move, context: Context): State | Refusal;
  /** The only way to a screen, so it holds nothing that this viewer may not know. */
  view(state: State, viewer: Actor): View;
  /** A quick way to say that a change leaves a viewer's view as it was, which spares a class's streams from looking. */
  concerns?(before: State, after: State, viewer: Actor): boolean;
  isOver(state: State): boolean;
  /** True for someone who may look at the match but has had no part in it. */
  isLatecomer?(state: State, viewer: Actor): boolean;
  /** The players whose game this is: it is on their home page, and they may open it. */
  members(state: State): PlayerId[];
  /** Whether anyone else with the address may open it and post moves, such as taking a seat. */
  isOpen?(state: State): boolean;
  /** `expire` must move the deadline on or clear it. */
  clock?: { dueAt(state: State): number | null; expire(state: State, context: Context): State };
  allowedWhilePaused?(move: Move): boolean;
  /** What else must happen when a teacher removes a person, beyond blanking the name: giving up a seat, say. */
  eject?(state: State, personId: string, context: Context): State;
}

/** A teacher, or the server itself. */
export const HOST: Actor = { id: '', role: 'host' };

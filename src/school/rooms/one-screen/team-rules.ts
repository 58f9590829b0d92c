import type * as z from 'zod';
import type { Context } from '../../../engine/game.js';
import type { Phrase } from '../../../lib/i18n/catalogue.js';
import type { Refusal } from '../../../lib/refusal.js';
import type { Dealt } from '../../../quiz/kinds/index.js';

/** A game as its own rules see it. One team is the whole class. */
export interface Position<Terms, Play> {
  /** What never changes, such as the questions dealt. It is kept apart, so that undoing need not keep copies of it. */
  terms: Terms;
  teams: number;
  play: Play;
}

export interface Standing {
  /** The team to press for, if it is any one's turn. */
  turn: number | null;
  points: number[];
  /** What ranks the teams, where their points alone do not. */
  merits?: number[];
}

/** What is particular to one game on one screen. Everyone sees the same, so a view holds no secret at all. */
export interface TeamRules<Terms, Play, Move, View> {
  /** Names the folder in the store and the mode in addresses, so it never changes. */
  id: string;
  termsSchema: z.ZodType<Terms>;
  playSchema: z.ZodType<Play>;
  start(terms: Terms, teams: number, context: Context): Play;
  play(position: Position<Terms, Play>, move: Move, context: Context): Play | Refusal;
  view(position: Position<Terms, Play>, isOver: boolean): View;
  standing(position: Position<Terms, Play>): Standing;
  /** A team's points in the game's own words. */
  score(points: number): Phrase;
  /** The end cannot be undone, so a game shows its last move and waits for one more press. */
  isOver(position: Position<Terms, Play>): boolean;
  /** The questions dealt that a team may yet answer, so that earlier games' results do not give them away. */
  stillAsked?(position: Position<Terms, Play>): Dealt[];
  /** The move that running out of time makes, while a question is open. */
  timeUp?(play: Play): Move | null;
  /** Neither this move nor any before it can be undone. */
  isFinal?(move: Move): boolean;
}

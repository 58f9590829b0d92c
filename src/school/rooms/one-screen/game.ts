import { hash } from 'node:crypto';
import * as z from 'zod';
import type { Actor, Context } from '../../../engine/game.js';
import type { Random } from '../../../engine/random.js';
import { itemAt } from '../../../lib/lists.js';
import { Refusal } from '../../../lib/refusal.js';
import { newLog } from '../../../quiz/answer-log.js';
import type { ClassRules, GameReport } from '../class-game.js';
import type { Pupil } from '../room.js';
import { messages } from './messages.js';
import { winnersOf } from './outcome.js';
import type { Position, Standing, TeamRules } from './team-rules.js';

const MOST_UNDONE = 20;

export interface ShowSetup<Terms> {
  terms: Terms;
  teams: number;
  /** For each team's go at a question; null with no clock. */
  seconds: number | null;
}

/** `draws` counts the moves that have used chance so far. */
interface Moment<Play> {
  play: Play;
  draws: number;
}

/** A game on one screen, with what every such game keeps. */
export interface Show<Terms, Play> extends ShowSetup<Terms>, Moment<Play> {
  seed: number;
  /** What undoing goes back to, the latest last. */
  past: Moment<Play>[];
  /** It counts every press, undoing too, so that a form can say which screen it was on. */
  step: number;
  movedAt: number;
  isEnded: boolean;
}

/** `step` is null for a move that says in its own way what it answers. */
export type Press<Move> = { step: number | null } & ({ move: Move } | { command: 'undo' | 'end' });

export interface ShowView<View> extends Standing {
  game: View;
  teams: number;
  step: number;
  canUndo: boolean;
  isOver: boolean;
  clock: { dueAt: number; totalMs: number } | null;
}

/** Chance follows from the seed and the count of draws, so a move that is undone and made again draws the same. */
function chanceAt(seed: number, draws: number): { random: Random; wasUsed(): boolean } {
  let calls = 0;
  return {
    random: (below) => hash('sha256', `${seed} ${draws} ${calls++}`, 'buffer').readUIntBE(0, 6) % below,
    wasUsed: () => calls > 0,
  };
}

/** Makes a game's own rules into class rules, in which the teacher presses for every team and can undo a press. */
export function oneScreenRules<Terms, Play, Move, View>(
  rules: TeamRules<Terms, Play, Move, View>,
): ClassRules<ShowSetup<Terms>, Show<Terms, Play>, Press<Move>, ShowView<View>> {
  type State = Show<Terms, Play>;
  const moment = { play: rules.playSchema, draws: z.int() };
  const isOver = (show: State): boolean => show.isEnded || rules.isOver(show);
  const end = (show: State): State => ({ ...show, past: [], isEnded: true });
  const pressed = (show: State, { now }: Context): State => ({ ...show, step: show.step + 1, movedAt: now });

  const dueAt = (show: State): number | null =>
    show.seconds !== null && !isOver(show) && rules.timeUp?.(show.play) ? show.movedAt + show.seconds * 1000 : null;

  function undo(show: State, context: Context): State | Refusal {
    const last = show.past.at(-1);
    if (!last) return new Refusal(messages.say('nothingToUndo'));
    return pressed({ ...show, ...last, past: show.past.slice(0, -1) }, context);
  }

  function makeMove(show: State, move: Move, context: Context): State | Refusal {
    const { terms, teams, play: before, draws } = show;
    const position: Position<Terms, Play> = { terms, teams, play: before };
    const { random, wasUsed } = chanceAt(show.seed, draws);
    const play = rules.play(position, move, { ...context, random });
    if (play instanceof Refusal) return play;
    if (play === before) return show;
    const isFinal = rules.isFinal?.(move) || rules.isOver({ ...position, play });
    const past = isFinal ? [] : [...show.past, { play: before, draws }].slice(-MOST_UNDONE);
    return pressed({ ...show, play, draws: draws + Number(wasUsed()), past }, context);
  }

  return {
    id: rules.id,
    schema: z.object({
      ...moment,
      terms: rules.termsSchema,
      teams: z.int(),
      seconds: z.int().nullable(),
      seed: z.int(),
      past: z.array(z.object(moment)),
      step: z.int(),
      movedAt: z.number(),
      isEnded: z.boolean(),
    }),
    isOver,
    end,

    start(setup: ShowSetup<Terms>, _pupils: Pupil[], context: Context): State {
      const play = rules.start(setup.terms, setup.teams, context);
      const seed = context.random(2 ** 31);
      return { ...setup, play, seed, draws: 0, past: [], step: 0, movedAt: context.now, isEnded: false };
    },

    play(show: State, by: Actor, press: Press<Move>, _pupils: Pupil[], context: Context): State | Refusal {
      if (by.role !== 'host') return new Refusal(messages.say('teacherPresses'));
      if ((press.step ?? show.step) !== show.step) return new Refusal(messages.say('movedOn'));
      if ('move' in press) return makeMove(show, press.move, context);
      return press.command === 'undo' ? undo(show, context) : end(show);
    },

    view(show: State): ShowView<View> {
      const due = dueAt(show);
      const standing = rules.standing(show);
      return {
        ...standing,
        turn: isOver(show) ? null : standing.turn,
        game: rules.view(show, isOver(show)),
        teams: show.teams,
        step: show.step,
        canUndo: show.past.length > 0,
        isOver: isOver(show),
        clock: due === null ? null : { dueAt: due, totalMs: due - show.movedAt },
      };
    },

    clock: {
      dueAt,
      expire(show: State, _pupils: Pupil[], context: Context): State {
        const move = rules.timeUp?.(show.play);
        const next = move ? makeMove(show, move, context) : show;
        return next instanceof Refusal ? show : next;
      },
    },

    report(show: State): GameReport {
      const standing = rules.standing(show);
      const { points, merits = points } = standing;
      const winners = isOver(show) && show.teams > 1 ? winnersOf(standing) : [];
      const teams = points
        .map((own, team) => ({ team, pupilIds: [], score: rules.score(own), hasWon: winners.includes(team) }))
        .sort((one, other) => itemAt(merits, other.team) - itemAt(merits, one.team));
      return { log: newLog(), scores: {}, teams, stillAsked: rules.stillAsked?.(show) };
    },
  };
}

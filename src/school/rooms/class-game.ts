import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import type { Actor, Context, Game } from '../../engine/game.js';
import { renamed } from '../../engine/people.js';
import type { Phrase } from '../../lib/i18n/catalogue.js';
import { type Migration, migrateField } from '../../lib/migration.js';
import { Refusal } from '../../lib/refusal.js';
import type { AnswerLog } from '../../quiz/answer-log.js';
import type { Dealt } from '../../quiz/kinds/index.js';
import { Ruling } from '../../quiz/ruling.js';
import {
  attendanceOf,
  type Participant,
  participantSchema,
  participantsAfterEnd,
  participantsOf,
} from './attendance.js';
import { messages } from './messages.js';
import { asPupil, type Pupil, type Room } from './room.js';

export interface TeamResult {
  /** Its number, from 0. */
  team: number;
  pupilIds: string[];
  /** In the game's own terms: "4 wedges". */
  score: Phrase;
  /** False until the game is over. Teams that tie for first place have all won. */
  hasWon: boolean;
}

/** What a game adds to its room's results. It leaves out a question that is still open. */
export interface GameReport {
  log: AnswerLog;
  /** By pupil id, in the game's own terms: "7 of 10", "Won". The results hold the answers of these pupils alone. */
  scores: Record<string, Phrase>;
  /** The download lists the answers question by question, and not pupil by pupil. */
  isListedByQuestion?: boolean;
  /** The questions dealt that somebody may yet be asked, whether or not the log has them. */
  stillAsked?: Dealt[];
  /** Only of a game played in teams, the best first. */
  teams?: TeamResult[];
}

/** How far a pupil is with their homework. Looking at it is not beginning. */
export interface HomeworkProgress {
  stage: 'notBegun' | 'underWay' | 'finished';
  /** In the game's own steps: words, rungs or crafts. */
  done: number;
  outOf: number;
  score: Phrase;
}

/**
 * A game's rules for a whole class. The teacher is the `host` and the projector a `spectator`; a pupil's actor id is
 * their `personId`. `pupils` are those who are present now, so nobody else is asked, counted or waited for.
 */
export interface ClassRules<Setup, Play, Move, View> {
  /** Names the folder in the store and the mode in addresses, so it never changes. */
  id: string;
  schema: z.ZodType<Play>;
  /** `migrations[0]` turns a stored `Play` of format 1 into format 2, and so on. */
  migrations?: Migration[];
  start(setup: Setup, pupils: Pupil[], context: Context): Play;
  /** Never called once the game is over, nor for anyone but the host and `pupils`. */
  play(play: Play, by: Actor, move: Move, pupils: Pupil[], context: Context): Play | Refusal;
  /**
   * It is asked for every open screen after every move, so a pupil's must be cheap and change only when their screen
   * does. `everyone` adds those who have played and are now away, for names and standings.
   */
  view(play: Play, viewer: Actor, pupils: Pupil[], everyone: Pupil[]): View;
  /** False only if this viewer's view is surely the same in both. Worth having where moves come thick and fast. */
  concerns?(before: Play, after: Play, viewer: Actor): boolean;
  /** Someone may have come, left or changed team. What changes during a pause is told once, when the game resumes. */
  pupilsChanged?(play: Play, pupils: Pupil[], context: Context): Play;
  /** Asked when someone leaves, and true ends the game. An arrival never does, since more may be on their way. */
  haveAllFinished?(play: Play, pupils: Pupil[]): boolean;
  /** The teacher ends it now. */
  end(play: Play, pupils: Pupil[], context: Context): Play;
  isOver(play: Play): boolean;
  clock?: { dueAt(play: Play): number | null; expire(play: Play, pupils: Pupil[], context: Context): Play };
  /** For a mode that takes typed answers: the teacher shows or accepts one. It is also called once the game is over. */
  rule?(play: Play, ruling: Ruling, pupils: Pupil[], context: Context): Play;
  report(play: Play, participants: Participant[]): GameReport;
  /** For a mode that can be homework. It then starts with no pupils, gains each as they open it, and is over only by `end`. */
  homework?: {
    progress(play: Play, pupilId: string): HomeworkProgress;
    /** Undoes `end`, for homework that is extended after it has closed. */
    reopen(play: Play): Play;
  };
}

export interface ClassState<Play> {
  pupils: Participant[];
  /** The last revision of the room that the rules were told of. */
  roomRevision: number;
  /** The ids of the pupils who have made a move. */
  movers?: string[] | undefined;
  play: Play;
}

export interface ClassGame<Setup, Play, Move, View>
  extends Game<{ setup: Setup; room: Room }, ClassState<Play>, Move | Ruling, View> {
  rule(state: ClassState<Play>, ruling: Ruling, context: Context): ClassState<Play>;
  followRoom(state: ClassState<Play>, room: Room, context: Context): ClassState<Play>;
  isBehind(state: ClassState<Play>, room: Room): boolean;
  end(state: ClassState<Play>, context: Context): ClassState<Play>;
}

/** Makes class rules a game for the engine, keeping the list of pupils for them. */
export function classGame<Setup, Play, Move, View>(
  rules: ClassRules<Setup, Play, Move, View>,
): ClassGame<Setup, Play, Move, View> {
  type State = ClassState<Play>;
  const { clock } = rules;
  const withPlay = (state: State, play: Play): State => (play === state.play ? state : { ...state, play });
  const presentIn = (state: State): Pupil[] => attendanceOf(state.pupils).present;
  const rule = (state: State, ruling: Ruling, context: Context): State =>
    withPlay(state, rules.rule?.(state.play, ruling, presentIn(state), context) ?? state.play);
  return {
    id: rules.id,
    rule,
    schema: z.object({
      pupils: z.array(participantSchema),
      roomRevision: z.int(),
      movers: z.array(z.string()).optional(),
      play: rules.schema,
    }),
    migrations: rules.migrations?.map((migrate) => migrateField('play', migrate)),

    start({ setup, room }: { setup: Setup; room: Room }, context: Context): State {
      const pupils = participantsOf(room, [], true);
      return { pupils, roomRevision: room.revision, play: rules.start(setup, pupils, context) };
    },

    play(state: State, by: Actor, move: Move | Ruling, context: Context): State | Refusal {
      if (move instanceof Ruling)
        return by.role === 'host' ? rule(state, move, context) : new Refusal(messages.say('teacherRules'));
      if (rules.isOver(state.play)) return new Refusal(messages.say('gameOver'));
      const isPupil = by.role === 'player' && presentIn(state).some(({ personId }) => personId === by.id);
      if (by.role !== 'host' && !isPupil) return new Refusal(messages.say('notInGame'));
      const play = rules.play(state.play, by, move, presentIn(state), context);
      if (play instanceof Refusal) return play;
      const isFirstMove = isPupil && play !== state.play && !state.movers?.includes(by.id);
      return isFirstMove ? { ...state, play, movers: [...(state.movers ?? []), by.id] } : withPlay(state, play);
    },

    view: (state: State, viewer: Actor): View =>
      rules.view(state.play, viewer, presentIn(state), attendanceOf(state.pupils).everyone),
    isLatecomer: (state: State, { id, role }: Actor): boolean =>
      role === 'player' && !state.pupils.some(({ personId }) => personId === id),
    isOver: (state: State): boolean => rules.isOver(state.play),
    concerns: (before: State, after: State, viewer: Actor): boolean =>
      before.pupils !== after.pupils ||
      rules.isOver(after.play) ||
      (rules.concerns?.(before.play, after.play, viewer) ?? true),
    members: (): string[] => [],

    clock: clock && {
      dueAt: (state: State): number | null => clock.dueAt(state.play),
      expire: (state: State, context: Context): State =>
        withPlay(state, clock.expire(state.play, presentIn(state), context)),
    },

    isBehind: (state: State, room: Room): boolean => state.roomRevision < room.revision,

    followRoom(state: State, room: Room, context: Context): State {
      if (state.roomRevision >= room.revision) return state;
      const isOver = rules.isOver(state.play);
      const pupils = isOver
        ? participantsAfterEnd(room, state.pupils)
        : participantsOf(room, state.pupils, !context.isPaused);
      let { play } = state;
      for (const { personId, name } of room.seats.map(asPupil)) {
        const known = state.pupils.find((pupil) => pupil.personId === personId);
        if (known?.name !== name) play = renamed(play, rules.schema, personId, name);
      }
      if (isOver) return { ...state, pupils, roomRevision: room.revision, play };
      // A class comes back one by one, and the first to arrive must not find the rest counted out.
      if (context.isPaused) return isDeepStrictEqual(pupils, state.pupils) ? state : { ...state, pupils, play };
      const { present } = attendanceOf(pupils);
      play = rules.pupilsChanged?.(play, present, context) ?? play;
      const isEnding = present.length < presentIn(state).length && present.length > 0 && !rules.isOver(play);
      if (isEnding && rules.haveAllFinished?.(play, present)) play = rules.end(play, present, context);
      return { ...state, pupils, roomRevision: room.revision, play };
    },

    end: (state: State, context: Context): State =>
      rules.isOver(state.play) ? state : withPlay(state, rules.end(state.play, presentIn(state), context)),
  };
}

import type { Actor, Context } from '../../../../../engine/game.js';
import { Refusal } from '../../../../../lib/refusal.js';
import { type AnswerLog, answersBy, newLog, scoreOf, withUnanswered } from '../../../../../quiz/answer-log.js';
import type { Dealt } from '../../../../../quiz/kinds/index.js';
import { withRuling } from '../../../../../quiz/re-marking.js';
import type { Ruling } from '../../../../../quiz/ruling.js';
import type { ClassRules, GameReport, HomeworkProgress } from '../../../../../school/rooms/class-game.js';
import type { Pupil } from '../../../../../school/rooms/room.js';
import type { Move as ClimbMove } from '../../../rules/climb.js';
import { messages as classMessages } from '../../class/rules/messages.js';
import { type Ascent, climb, countMet, countSolved, isAtTop, withoutAcceptedMisses } from './climber.js';
import { messages } from './messages.js';
import { drawSeed } from './reshuffle.js';
import { ascentOf, type Cheer, type Play, playSchema } from './state.js';
import { type View, viewPlay } from './view.js';

export type Setup = Pick<Play, 'language' | 'isHomework' | 'withoutLifelines'> & { questions: Dealt[] };
export type Move = ClimbMove | { kind: 'finish' };

const CHEERS_KEPT = 8;
const STREAK_CHEERED_EVERY = 3;

/** A pupil has only their latest. */
function withCheer(cheers: Cheer[], ascent: Ascent): Cheer[] {
  const { id, climber } = ascent;
  const { turn, streak, seed } = climber;
  const others = cheers.filter((cheer) => cheer.id !== id);
  const cheer = (kind: Cheer['kind']): Cheer[] => [{ id, turn, kind, streak }, ...others].slice(0, CHEERS_KEPT);
  if (streak === 0) return cheers;
  if (isAtTop(ascent)) return cheer('top');
  if (streak % STREAK_CHEERED_EVERY === 0) return cheer('streak');
  return seed === undefined ? cheers : cheer('comeback');
}

function withAscent(play: Play, ascent: Ascent): Play {
  const { id, log, climber } = ascent;
  const arrivals = isAtTop(ascent) && !play.arrivals.includes(id) ? [...play.arrivals, id] : play.arrivals;
  return { ...play, log, climbers: { ...play.climbers, [id]: climber }, arrivals };
}

function pupilMove(play: Play, id: string, move: Move, { now, random }: Context): Play | Refusal {
  if (move.kind === 'finish') return new Refusal(classMessages.say('teacherOnly'));
  const before = ascentOf(play, id);
  const after = climb(before, move, random);
  if (after instanceof Refusal) return after;
  if (after === before) return play;
  const cheers = move.kind === 'answer' ? withCheer(play.cheers, after) : play.cheers;
  return { ...withAscent(play, after), cheers, movedAt: { ...play.movedAt, [id]: Math.round(now) } };
}

function withNewcomers(play: Play, pupils: Pupil[], { now }: Context): Play {
  const newcomers = Object.fromEntries(pupils.map(({ personId }) => [personId, Math.round(now)]));
  return { ...play, movedAt: { ...newcomers, ...play.movedAt } };
}

function end(play: Play): Play {
  return { ...play, isOver: true };
}

export function progressOf(play: Play, id: string): HomeworkProgress {
  const ascent = ascentOf(play, id);
  return {
    stage: countMet(ascent) === 0 ? 'notBegun' : isAtTop(ascent) ? 'finished' : 'underWay',
    done: countSolved(ascent),
    outOf: play.log.questions.length,
    score: messages.say('score', scoreOf(answersBy(play.log, id))),
  };
}

/** There was time for all of the homework, so stopping after one right answer must not earn full marks. */
function withRestUnanswered(log: AnswerLog): AnswerLog {
  return log.questions.reduce((closed, _, question) => withUnanswered(closed, Object.keys(log.answers), question), log);
}

/** It never ends by itself, since someone may still come. */
export const classClimb: ClassRules<Setup, Play, Move, View> = {
  id: 'millionaire-climb',
  schema: playSchema,

  start({ questions, ...setup }: Setup, pupils: Pupil[], context: Context): Play {
    const blank = { climbers: {}, movedAt: {}, arrivals: [], cheers: [], isOver: false };
    const play = { ...setup, ...blank, log: newLog(questions), laneSeed: drawSeed(context.random) };
    return withNewcomers(play, pupils, context);
  },

  play(play: Play, by: Actor, move: Move, _pupils: Pupil[], context: Context): Play | Refusal {
    if (by.role !== 'host') return pupilMove(play, by.id, move, context);
    return move.kind === 'finish' ? end(play) : new Refusal(classMessages.say('pupilsOnly'));
  },

  view: viewPlay,
  concerns: (before: Play, after: Play, { id, role }: Actor): boolean =>
    role !== 'player' || before.climbers[id] !== after.climbers[id] || before.log.questions !== after.log.questions,
  pupilsChanged: withNewcomers,
  isOver: ({ isOver }: Play): boolean => isOver,
  end,
  homework: { progress: progressOf, reopen: (play: Play): Play => ({ ...play, isOver: false }) },

  rule(play: Play, ruling: Ruling): Play {
    const log = withRuling(play.log, ruling);
    if (log === play.log) return play;
    return Object.keys(play.climbers).reduce(
      (ruled, id) => withAscent(ruled, withoutAcceptedMisses(ascentOf(ruled, id))),
      { ...play, log },
    );
  },

  report(play: Play): GameReport {
    const log = play.isHomework && play.isOver ? withRestUnanswered(play.log) : play.log;
    const scores = Object.keys(log.answers).map((id) => [id, messages.say('score', scoreOf(answersBy(log, id)))]);
    return { log, scores: Object.fromEntries(scores), stillAsked: log.questions };
  },
};

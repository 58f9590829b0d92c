import type { Actor, Context } from '../../../../../engine/game.js';
import { Refusal } from '../../../../../lib/refusal.js';
import {
  answersBy,
  newLog,
  responseTo,
  scoreOf,
  upTo,
  withAnswer,
  withUnanswered,
} from '../../../../../quiz/answer-log.js';
import type { Dealt } from '../../../../../quiz/kinds/index.js';
import { withRuling } from '../../../../../quiz/re-marking.js';
import type { Ruling } from '../../../../../quiz/ruling.js';
import { ableToAnswer } from '../../../../../school/rooms/attendance.js';
import type { ClassRules, GameReport } from '../../../../../school/rooms/class-game.js';
import { idsOf, type Pupil } from '../../../../../school/rooms/room.js';
import { readAnswer } from '../../../rules/asking.js';
import type { Move as ClimbMove } from '../../../rules/climb.js';
import { spendLifeline, UNUSED, usedOn } from '../../../rules/lifelines.js';
import { messages as gameMessages } from '../../../rules/messages.js';
import { messages } from './messages.js';
import { withAnswerLog } from './migrations.js';
import { withTimeTaken } from './money.js';
import { dueAt, type Play, playSchema } from './state.js';
import { cutShort } from './turnout.js';
import { type View, viewQuiz } from './view.js';

export type Setup = Pick<Play, 'language' | 'seconds' | 'withoutLifelines'> & { questions: Dealt[] };
export type PlayedFor = Pick<Play, 'withoutRanking' | 'target' | 'times'>;
export type Move = ClimbMove | { kind: 'reveal'; question: number };

function close(play: Play, pupils: Pupil[], context: Context): Play {
  if (play.phase !== 'open') return play;
  return {
    ...play,
    phase: 'closed',
    log: withUnanswered(play.log, idsOf(ableToAnswer(pupils, context)), play.number - 1),
  };
}

/** A press that comes late, from the teacher's other screen, does nothing. */
function hostMove(play: Play, move: Move, pupils: Pupil[], context: Context): Play | Refusal {
  if (move.kind !== 'reveal' && move.kind !== 'next') return new Refusal(messages.say('pupilsOnly'));
  if (move.question !== play.number) return play;
  if (move.kind === 'reveal')
    return play.phase === 'revealed' ? play : { ...close(play, pupils, context), phase: 'revealed' };
  if (play.phase !== 'revealed') return new Refusal(messages.say('revealFirst'));
  if (play.number === play.log.questions.length) return { ...play, phase: 'over' };
  return { ...play, number: play.number + 1, phase: 'open', openedAt: context.now };
}

function pupilMove(play: Play, pupilId: string, move: Move, { now, random }: Context): Play | Refusal {
  if (move.kind !== 'answer' && move.kind !== 'lifeline') return new Refusal(messages.say('teacherOnly'));
  const { number, log } = play;
  const question = play.log.questions[number - 1];
  if (!question || move.question !== number) return new Refusal(gameMessages.say('otherQuestion'));
  if (responseTo(log, pupilId, number - 1) !== null) return new Refusal(messages.say('alreadyAnswered'));
  if (play.phase !== 'open') return new Refusal(messages.say('tooLate'));
  const own = play.lifelines[pupilId] ?? UNUSED;
  if (move.kind === 'lifeline') {
    if (play.withoutLifelines) return new Refusal(gameMessages.say('noLifelines'));
    const left = spendLifeline(own, move.lifeline, { number, question }, { tricky: false, random });
    return left instanceof Refusal ? left : { ...play, lifelines: { ...play.lifelines, [pupilId]: left } };
  }
  const response = readAnswer(move.form, { number, question }, own);
  if (response instanceof Refusal) return response;
  return {
    ...withTimeTaken(play, pupilId, now),
    log: withAnswer(log, [pupilId], number - 1, response, usedOn(own, number)),
  };
}

/** While a question is open, a classmate's answer changes nothing on a pupil's screen. */
function concerns(before: Play, after: Play, { id, role }: Actor): boolean {
  return (
    role !== 'player' ||
    before.phase !== after.phase ||
    before.number !== after.number ||
    before.log.questions !== after.log.questions ||
    before.log.answers[id] !== after.log.answers[id] ||
    before.lifelines[id] !== after.lifelines[id]
  );
}

export const classQuiz: ClassRules<Setup & PlayedFor, Play, Move, View> = {
  id: 'millionaire-class',
  schema: playSchema,
  migrations: [withAnswerLog],

  start({ questions, ...setup }: Setup & PlayedFor, _pupils: Pupil[], { now }: Context): Play {
    return { ...setup, number: 1, phase: 'open', openedAt: now, log: newLog(questions), lifelines: {} };
  },

  play: (play: Play, by: Actor, move: Move, pupils: Pupil[], context: Context): Play | Refusal =>
    by.role === 'host' ? hostMove(play, move, pupils, context) : pupilMove(play, by.id, move, context),

  view: viewQuiz,
  concerns,
  clock: { dueAt, expire: close },
  isOver: ({ phase }: Play): boolean => phase === 'over',

  end(play: Play, pupils: Pupil[], context: Context): Play {
    const log = play.phase === 'open' ? cutShort(play.log, ableToAnswer(pupils, context), play.number) : play.log;
    return { ...play, log, phase: 'over' };
  },

  rule(play: Play, ruling: Ruling): Play {
    const log = withRuling(play.log, ruling);
    return log === play.log ? play : { ...play, log };
  },

  report(play: Play): GameReport {
    const isSecret = play.phase === 'open' || play.phase === 'closed';
    const log = upTo(play.log, play.number - Number(isSecret));
    const scores = Object.keys(log.answers).map((id) => [id, messages.say('score', scoreOf(answersBy(log, id)))]);
    return { log, scores: Object.fromEntries(scores), stillAsked: play.log.questions.slice(log.questions.length) };
  },
};

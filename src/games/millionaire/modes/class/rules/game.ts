import type { Actor, Context } from '../../../../../engine/game.js';
import { Refusal } from '../../../../../lib/refusal.js';
import type { ClassRules, GameReport } from '../../../../../school/rooms/class-game.js';
import type { Pupil } from '../../../../../school/rooms/room.js';
import { readAnswer } from '../../../rules/asking.js';
import type { Move as ClimbMove } from '../../../rules/climb.js';
import { spendLifeline, UNUSED } from '../../../rules/lifelines.js';
import { messages as gameMessages } from '../../../rules/messages.js';
import { messages } from './messages.js';
import { answerOf, collect, collectIfBegun, reportOf, scoreOf, withAnswer } from './sheets.js';
import { dueAt, type Play, playSchema } from './state.js';
import { type View, viewQuiz } from './view.js';

export type Setup = Pick<Play, 'questions' | 'language' | 'seconds'>;
export type Move = ClimbMove | { kind: 'reveal'; question: number };

function close(play: Play, pupils: Pupil[]): Play {
  return play.phase === 'open' ? { ...play, phase: 'closed', sheets: collect(play.sheets, pupils, play.number) } : play;
}

/** A press that comes late, from the teacher's other screen, does nothing. */
function hostMove(play: Play, move: Move, pupils: Pupil[], { now }: Context): Play | Refusal {
  if (move.kind !== 'reveal' && move.kind !== 'next') return new Refusal(messages.say('pupilsOnly'));
  if (move.question !== play.number) return play;
  if (move.kind === 'reveal') return play.phase === 'revealed' ? play : { ...close(play, pupils), phase: 'revealed' };
  if (play.phase !== 'revealed') return new Refusal(messages.say('revealFirst'));
  if (play.number === play.questions.length) return { ...play, phase: 'over' };
  return { ...play, number: play.number + 1, phase: 'open', openedAt: now };
}

function pupilMove(play: Play, pupilId: string, move: Move, { random }: Context): Play | Refusal {
  if (move.kind !== 'answer' && move.kind !== 'lifeline') return new Refusal(messages.say('teacherOnly'));
  const { number, sheets } = play;
  const question = play.questions[number - 1];
  if (!question || move.question !== number) return new Refusal(gameMessages.say('otherQuestion'));
  if (answerOf(sheets, pupilId, number) !== null) return new Refusal(messages.say('alreadyAnswered'));
  if (play.phase !== 'open') return new Refusal(messages.say('tooLate'));
  const own = play.lifelines[pupilId] ?? UNUSED;
  if (move.kind === 'lifeline') {
    const left = spendLifeline(own, move.lifeline, { number, question }, { tricky: false, random });
    return left instanceof Refusal ? left : { ...play, lifelines: { ...play.lifelines, [pupilId]: left } };
  }
  const option = readAnswer(move.letter, { number, question }, own);
  return option instanceof Refusal ? option : { ...play, sheets: withAnswer(sheets, pupilId, number, option) };
}

export const classQuiz: ClassRules<Setup, Play, Move, View> = {
  id: 'millionaire-class',
  schema: playSchema,

  start(setup: Setup, _pupils: Pupil[], { now }: Context): Play {
    return { ...setup, number: 1, phase: 'open', openedAt: now, sheets: {}, lifelines: {} };
  },

  play: (play: Play, by: Actor, move: Move, pupils: Pupil[], context: Context): Play | Refusal =>
    by.role === 'host' ? hostMove(play, move, pupils, context) : pupilMove(play, by.id, move, context),

  view: viewQuiz,
  clock: { dueAt, expire: close },
  isOver: ({ phase }: Play): boolean => phase === 'over',

  end(play: Play, pupils: Pupil[]): Play {
    const sheets = play.phase === 'open' ? collectIfBegun(play.sheets, pupils, play.number) : play.sheets;
    return { ...play, sheets, phase: 'over' };
  },

  report({ sheets, questions }: Play): GameReport {
    const scores = Object.keys(sheets).map((id) => [id, messages.say('score', scoreOf(sheets, id, questions))]);
    return { ...reportOf(sheets, questions), scores: Object.fromEntries(scores) };
  },
};

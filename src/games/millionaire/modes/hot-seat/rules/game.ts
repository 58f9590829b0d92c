import type { Actor, Context } from '../../../../../engine/game.js';
import type { Phrase } from '../../../../../lib/i18n/catalogue.js';
import { Refusal } from '../../../../../lib/refusal.js';
import { letterOf } from '../../../../../quiz/dealing.js';
import type { ClassRules, GameReport } from '../../../../../school/rooms/class-game.js';
import type { Pupil } from '../../../../../school/rooms/room.js';
import { readAnswer } from '../../../rules/asking.js';
import { advance, type Move as ClimbMove, endingOf } from '../../../rules/climb.js';
import { messages as gameMessages } from '../../../rules/messages.js';
import type { Move as QuizMove } from '../../class/rules/game.js';
import { messages as classMessages } from '../../class/rules/messages.js';
import { answerOf, collect, reportOf, scoreOf, withAnswer } from '../../class/rules/sheets.js';
import { messages, sayWithPrize } from './messages.js';
import { type Call, seat, showNext, vacate } from './seating.js';
import { isAsking, type Play, playSchema, prizeOf, type Turn } from './state.js';
import { type View, viewHotSeat } from './view.js';

type Setup = Pick<Play, 'edition' | 'language'>;
/** `question` is the place in `shown` of the question that the sender was looking at. */
export type Move = QuizMove | Call | { kind: 'finish'; question: number };
type HostMove = Exclude<Move, ClimbMove> | Extract<Move, { kind: 'next' }>;

function isHostMove(move: Move): move is HostMove {
  return move.kind !== 'answer' && move.kind !== 'lifeline' && move.kind !== 'walk';
}

function end(play: Play, pupils: Pupil[]): Play {
  return { ...vacate(play, pupils), isOver: true };
}

/** Plays a move of the solo game, and collects the votes if it closes the question. */
function climbOn(play: Play, turn: Turn, move: ClimbMove, pupils: Pupil[], { random }: Context): Play | Refusal {
  const climb = advance(turn.climb, turn.questions, { ...move, question: turn.climb.asked }, { tricky: false, random });
  if (climb instanceof Refusal) return climb;
  const next = { ...turn, climb };
  return {
    ...play,
    turn: next,
    sheets: isAsking(next) ? play.sheets : collect(play.sheets, pupils, play.shown.length),
  };
}

/** A press that comes late, from the teacher's other screen, does nothing. */
function hostMove(play: Play, move: HostMove, pupils: Pupil[], context: Context): Play | Refusal {
  const { turn, shown, sheets } = play;
  if (move.question !== shown.length) return play;
  if (move.kind === 'finish') return end(play, pupils);
  if (move.kind === 'call') return turn ? play : seat(play, move, pupils, context);
  if (!turn) return play;
  if (move.kind === 'next') {
    if (isAsking(turn)) return new Refusal(classMessages.say('revealFirst'));
    return endingOf(turn.climb, turn.questions) ? vacate(play, pupils) : showNext(play, turn, context.now);
  }
  if (!isAsking(turn)) return play;
  const final = answerOf(sheets, turn.pupilId, shown.length);
  if (final === null) return new Refusal(messages.say('answerFirst'));
  return climbOn(play, turn, { ...move, kind: 'answer', letter: letterOf(final) }, pupils, context);
}

/** The teacher's answers, lifelines and walking away are made for the contestant. */
function playerMove(play: Play, by: Actor, move: ClimbMove, pupils: Pupil[], context: Context): Play | Refusal {
  const { turn, shown, sheets } = play;
  const question = shown.at(-1);
  if (!turn || !question || move.question !== shown.length) return new Refusal(gameMessages.say('otherQuestion'));
  const pupilId = by.role === 'host' ? turn.pupilId : by.id;
  if (move.kind !== 'answer' && pupilId !== turn.pupilId) return new Refusal(messages.say('contestantOnly'));
  if (answerOf(sheets, pupilId, shown.length) !== null) return new Refusal(classMessages.say('alreadyAnswered'));
  if (!isAsking(turn)) return new Refusal(classMessages.say('tooLate'));
  if (move.kind !== 'answer') return climbOn(play, turn, move, pupils, context);
  const option = readAnswer(move.letter, { number: turn.climb.asked, question }, turn.climb.lifelines);
  return option instanceof Refusal ? option : { ...play, sheets: withAnswer(sheets, pupilId, shown.length, option) };
}

function scoreFor(play: Play, pupilId: string): Phrase {
  const score = scoreOf(play.sheets, pupilId, play.shown);
  const prize = prizeOf(play, pupilId);
  if (prize === null) return classMessages.say('score', score);
  return sayWithPrize(prize, (euros) => messages.say('scoreAndPrize', { ...score, prize: euros }));
}

export const hotSeat: ClassRules<Setup, Play, Move, View> = {
  id: 'millionaire-hot-seat',
  schema: playSchema,

  start(setup: Setup): Play {
    return { ...setup, shown: [], openedAt: 0, sheets: {}, turn: null, winnings: [], isOver: false };
  },

  play(play: Play, by: Actor, move: Move, pupils: Pupil[], context: Context): Play | Refusal {
    if (!isHostMove(move)) return playerMove(play, by, move, pupils, context);
    return by.role === 'host' ? hostMove(play, move, pupils, context) : new Refusal(classMessages.say('teacherOnly'));
  },

  pupilsChanged: (play: Play, pupils: Pupil[]): Play =>
    pupils.some(({ personId }) => personId === play.turn?.pupilId) ? play : vacate(play, pupils),

  view: viewHotSeat,
  end,
  isOver: ({ isOver }: Play): boolean => isOver,

  report(play: Play): GameReport {
    const scores = Object.keys(play.sheets).map((id) => [id, scoreFor(play, id)]);
    return { ...reportOf(play.sheets, play.shown), scores: Object.fromEntries(scores) };
  },
};

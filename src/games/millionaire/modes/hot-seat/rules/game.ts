import type { Actor, Context } from '../../../../../engine/game.js';
import type { Phrase } from '../../../../../lib/i18n/catalogue.js';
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
import { withQuestionsMarkedAgain, withRuling } from '../../../../../quiz/re-marking.js';
import type { Ruling } from '../../../../../quiz/ruling.js';
import { ableToAnswer } from '../../../../../school/rooms/attendance.js';
import type { ClassRules, GameReport } from '../../../../../school/rooms/class-game.js';
import { idsOf, type Pupil } from '../../../../../school/rooms/room.js';
import { readAnswer } from '../../../rules/asking.js';
import { advance, type Climb, type Move as ClimbMove, endingOf, withFinalAnswer } from '../../../rules/climb.js';
import { usedOn } from '../../../rules/lifelines.js';
import { messages as gameMessages } from '../../../rules/messages.js';
import type { Move as QuizMove } from '../../class/rules/game.js';
import { messages as classMessages } from '../../class/rules/messages.js';
import { messages, sayWithPrize } from './messages.js';
import { withAnswerLogs } from './migrations.js';
import { type Call, seat, showNext, turnInPlay, vacate } from './seating.js';
import { isAsking, type Play, playSchema, prizeOf, type Turn } from './state.js';
import { type View, viewHotSeat } from './view.js';

type Setup = Pick<Play, 'edition' | 'language' | 'isInOrder' | 'withoutLifelines'>;
/** `question` is the place in the log of the question that the sender was looking at. */
export type Move = QuizMove | Call | { kind: 'finish'; question: number };
type HostMove = Exclude<Move, ClimbMove> | Extract<Move, { kind: 'next' }>;

function isHostMove(move: Move): move is HostMove {
  return move.kind !== 'answer' && move.kind !== 'lifeline' && move.kind !== 'walk';
}

function end(play: Play, pupils: Pupil[], context: Context): Play {
  const asked = turnInPlay(play, pupils) ? ableToAnswer(pupils, context) : [];
  return { ...vacate(play, asked), isOver: true };
}

/** Collects the audience's votes if the climb's question has now closed. */
function withClimb(play: Play, turn: Turn, climb: Climb, pupils: Pupil[]): Play {
  const next = { ...turn, climb };
  const log = isAsking(next) ? play.log : withUnanswered(play.log, idsOf(pupils), play.log.questions.length - 1);
  return { ...play, turn: next, log };
}

/** A press that comes late, from the teacher's other screen, does nothing. */
function hostMove(play: Play, move: HostMove, pupils: Pupil[], context: Context): Play | Refusal {
  const { log } = play;
  const turn = turnInPlay(play, pupils);
  const serial = log.questions.length;
  if (move.question !== serial) return play;
  if (move.kind === 'finish') return end(play, pupils, context);
  if (move.kind === 'call') return turn ? play : seat(vacate(play, []), move, pupils, context);
  if (!turn) return play;
  if (move.kind === 'next') {
    if (isAsking(turn)) return new Refusal(classMessages.say('revealFirst'));
    return endingOf(turn.climb) ? vacate(play, pupils) : showNext(play, turn, context.now);
  }
  if (!isAsking(turn)) return play;
  const final = responseTo(log, turn.pupilId, serial - 1);
  if (final === null) return new Refusal(messages.say('answerFirst'));
  return withClimb(play, turn, withFinalAnswer(turn.climb, final), ableToAnswer(pupils, context));
}

/** The teacher's answers, lifelines and walking away are made for the contestant. */
function playerMove(play: Play, by: Actor, move: ClimbMove, pupils: Pupil[], context: Context): Play | Refusal {
  const { log } = play;
  const turn = turnInPlay(play, pupils);
  const serial = log.questions.length;
  const question = log.questions.at(-1);
  if (!turn || !question || move.question !== serial) return new Refusal(gameMessages.say('otherQuestion'));
  const pupilId = by.role === 'host' ? turn.pupilId : by.id;
  if (move.kind !== 'answer' && pupilId !== turn.pupilId) return new Refusal(messages.say('contestantOnly'));
  if (responseTo(log, pupilId, serial - 1) !== null) return new Refusal(classMessages.say('alreadyAnswered'));
  if (!isAsking(turn)) return new Refusal(classMessages.say('tooLate'));
  if (move.kind === 'lifeline' && play.withoutLifelines) return new Refusal(gameMessages.say('noLifelines'));
  if (move.kind !== 'answer') {
    const climb = advance(
      turn.climb,
      { ...move, question: turn.climb.asked },
      { tricky: false, random: context.random },
    );
    return climb instanceof Refusal ? climb : withClimb(play, turn, climb, ableToAnswer(pupils, context));
  }
  const response = readAnswer(move.form, { number: turn.climb.asked, question }, turn.climb.lifelines);
  if (response instanceof Refusal) return response;
  // The contestant's 50:50 is on every screen, so it helps the audience too.
  const used = usedOn(turn.climb.lifelines, turn.climb.asked).filter(
    (one) => pupilId === turn.pupilId || one === 'fifty',
  );
  return { ...play, log: withAnswer(log, [pupilId], serial - 1, response, used) };
}

/** The contestant's climb follows a ruling on the question on show. Earlier rungs and prizes stand. */
function rule(play: Play, ruling: Ruling): Play {
  const log = withRuling(play.log, ruling);
  if (log === play.log) return play;
  const { turn } = play;
  const onShow = log.questions.at(-1);
  if (!turn || onShow?.key !== ruling.key) return { ...play, log };
  const { climb } = turn;
  const climbLog = withQuestionsMarkedAgain(climb.log, climb.log.questions.with(climb.asked - 1, onShow));
  return { ...play, log, turn: { ...turn, climb: { ...climb, log: climbLog } } };
}

function scoreFor(play: Play, pupilId: string): Phrase {
  const score = scoreOf(answersBy(play.log, pupilId));
  const prize = prizeOf(play, pupilId);
  if (prize === null) return classMessages.say('score', score);
  return sayWithPrize(prize, (euros) => messages.say('scoreAndPrize', { ...score, prize: euros }));
}

export const hotSeat: ClassRules<Setup, Play, Move, View> = {
  id: 'millionaire-hot-seat',
  schema: playSchema,
  migrations: [withAnswerLogs],

  start(setup: Setup): Play {
    return { ...setup, log: newLog(), openedAt: 0, turn: null, winnings: [], isOver: false };
  },

  play(play: Play, by: Actor, move: Move, pupils: Pupil[], context: Context): Play | Refusal {
    if (!isHostMove(move)) return playerMove(play, by, move, pupils, context);
    return by.role === 'host' ? hostMove(play, move, pupils, context) : new Refusal(classMessages.say('teacherOnly'));
  },

  view: viewHotSeat,
  rule,
  end,
  isOver: ({ isOver }: Play): boolean => isOver,

  report(play: Play): GameReport {
    const isSecret = play.turn !== null && isAsking(play.turn);
    const log = upTo(play.log, play.log.questions.length - Number(isSecret));
    const scores = Object.keys(log.answers).map((id) => [id, scoreFor({ ...play, log }, id)]);
    return { log, scores: Object.fromEntries(scores), stillAsked: play.log.questions.slice(log.questions.length) };
  },
};

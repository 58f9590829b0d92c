import type { Form } from '../../../../../lib/form.js';
import { Refusal } from '../../../../../lib/refusal.js';
import { type AnswerLog, withAnswer } from '../../../../../quiz/answer-log.js';
import { isRight, readResponse, solutionOf } from '../../../../../quiz/answering.js';
import type { Dealt } from '../../../../../quiz/kinds/index.js';
import { isTurnOf } from '../../../rules/duel/moves.js';
import { otherSide, type Side } from '../../../rules/sides.js';
import { messages } from './messages.js';
import { type Duellist, type Pairing, type Position, withDuellist } from './state.js';

/** The place in the log of a pupil's question, counted from their first. */
function placeOf({ questions }: AnswerLog, { first }: Duellist, count: number): number {
  return (first + count) % questions.length;
}

/** The question on this side's screen, if there is one. Once their fleet is placed, they may answer one turn ahead. */
export function openQuestion(log: AnswerLog, { duel, seats }: Pairing, side: Side): Dealt | undefined {
  const duellist = seats[side];
  const isAsked =
    !duellist.isBot && duellist.step === 'asking' && !duellist.owesTurn && duel.ready[side] && !duel.ending;
  return isAsked ? log.questions[placeOf(log, duellist, duellist.asked)] : undefined;
}

export function passTurn(pairing: Pairing, side: Side): Pairing {
  return withDuellist({ ...pairing, duel: { ...pairing.duel, turn: otherSide(side) } }, side, {
    hasPassed: true,
    owesTurn: false,
  });
}

/** `number` counts the pupil's own questions from 1. */
export function answer(
  log: AnswerLog,
  { pairing, side }: Position,
  pupilId: string,
  { number, form }: { number: number | null; form: Form },
): { pairing: Pairing; log: AnswerLog } | Refusal {
  const question = openQuestion(log, pairing, side);
  const { asked } = pairing.seats[side];
  if (!question || (number ?? asked + 1) !== asked + 1) return new Refusal(messages.say('otherQuestion'));
  const response = readResponse(question, form, 'numbers');
  if (response instanceof Refusal) return response;
  const hasEarned = isRight(solutionOf(question, response));
  const answered = withDuellist(pairing, side, { asked: asked + 1, step: hasEarned ? 'earned' : 'correcting' });
  const missed = isTurnOf(pairing.duel, side)
    ? passTurn(answered, side)
    : withDuellist(answered, side, { owesTurn: true });
  return {
    pairing: hasEarned ? answered : missed,
    log: withAnswer(log, [pupilId], placeOf(log, pairing.seats[side], asked), response),
  };
}

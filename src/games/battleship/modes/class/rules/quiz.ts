import { Refusal } from '../../../../../lib/refusal.js';
import type { Dealt } from '../../../../../quiz/dealing.js';
import { isTurnOf } from '../../../rules/duel/moves.js';
import type { Side } from '../../../rules/sides.js';
import { otherSide } from '../../../rules/sides.js';
import { messages } from './messages.js';
import { type Duellist, type Pairing, withSeat } from './state.js';

const NO_ANSWER = '-';

interface Answer {
  /** Its place in the deck. */
  question: number;
  chosen: number | null;
  isRight: boolean;
}

export function answersOf(deck: Dealt[], { first, answers }: Duellist): Answer[] {
  return [...answers].map((mark, count) => {
    const question = (first + count) % deck.length;
    const chosen = mark === NO_ANSWER ? null : Number(mark);
    return { question, chosen, isRight: chosen === deck[question]?.right };
  });
}

/** The question on this side's screen, if there is one. */
export function openQuestion(deck: Dealt[], { duel, seats }: Pairing, side: Side): Dealt | undefined {
  const { isBot, step, first, answers } = seats[side];
  const isAsked = deck.length > 0 && !isBot && step === 'asking' && isTurnOf(duel, side);
  return isAsked ? deck[(first + answers.length) % deck.length] : undefined;
}

export function passTurn(pairing: Pairing, side: Side): Pairing {
  return withSeat({ ...pairing, duel: { ...pairing.duel, turn: otherSide(side) } }, side, { hasPassed: true });
}

/** `number` counts the pupil's own questions from 1. */
export function answer(
  deck: Dealt[],
  pairing: Pairing,
  side: Side,
  number: number | null,
  option: number | null,
): Pairing | Refusal {
  const question = openQuestion(deck, pairing, side);
  const { answers } = pairing.seats[side];
  if (!question || (number ?? answers.length + 1) !== answers.length + 1)
    return new Refusal(messages.say('otherQuestion'));
  if (option === null || question.options[option] === undefined) return new Refusal(messages.say('chooseOption'));
  const isRight = option === question.right;
  const answered = withSeat(pairing, side, { answers: `${answers}${option}`, step: isRight ? 'earned' : 'correcting' });
  return isRight ? answered : passTurn(answered, side);
}

/** A question that is taken off a pupil's screen counts as unanswered. */
export function withdrawQuestion(deck: Dealt[], pairing: Pairing, side: Side): Pairing {
  const { answers } = pairing.seats[side];
  return openQuestion(deck, pairing, side) ? withSeat(pairing, side, { answers: answers + NO_ANSWER }) : pairing;
}

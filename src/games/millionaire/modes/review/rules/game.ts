import type { Actor, Context, Game } from '../../../../../engine/game.js';
import { itemAt } from '../../../../../lib/lists.js';
import { Refusal } from '../../../../../lib/refusal.js';
import { type Answer, answersBy, newLog } from '../../../../../quiz/answer-log.js';
import { isRight } from '../../../../../quiz/answering.js';
import type { Dealt } from '../../../../../quiz/kinds/index.js';
import type { Move } from '../../../rules/climb.js';
import { messages as gameMessages } from '../../../rules/messages.js';
import { AT_THE_FOOT, climb, isAtTop } from '../../climb/rules/climber.js';
import { type ClimberView, viewClimber } from '../../climb/rules/climber-view.js';
import { MASTERED } from './schedule.js';
import { ascentOf, currentRound, type Item, type Occasion, type Round, type State, stateSchema } from './state.js';

export type Deal = Pick<Round, 'mastered' | 'leftOver'> & { cards: (Item & { question: Dealt })[] };

export interface RoundView {
  own: ClimberView;
  /** The stars of the question on show, if its answer has just won one. */
  stars: number | null;
  mastered: number;
  newlyMastered: number;
  leftOver: number;
}

/** Null where the answer leaves them as they were. */
function starsAfter({ items }: Round, answer: Answer): number | null {
  const { stars, isDue } = itemAt(items, answer.question);
  return isRight(answer) ? (isDue ? stars + 1 : null) : 0;
}

function firstAnswersIn(round: Round): Answer[] {
  return answersBy(round.log, ascentOf(round).id);
}

/** A round under way is left as it is, so a second press of the button deals nothing. */
export function withDeal(state: State, { cards, ...counts }: Deal, occasion: Occasion, { date }: Context): State {
  const current = currentRound(state, occasion);
  if (current && !isAtTop(ascentOf(current))) return state;
  if (cards.length === 0) return state.call === occasion.call ? state : { ...state, call: occasion.call };
  const round: Round = {
    ...occasion,
    ...counts,
    log: newLog(cards.map(({ question }) => question)),
    items: cards.map(({ id, language, stars, isDue }) => ({ id, language, stars, isDue })),
    // Turns count on, so that a form left over from the last round cannot answer this one.
    climber: { ...AT_THE_FOOT, turn: (state.round?.climber.turn ?? 0) + 1 },
  };
  return { ...state, call: occasion.call, round, movedAt: date };
}

function play(state: State, _by: Actor, move: Move, { date, random }: Context): State | Refusal {
  const { round } = state;
  if (!round) return new Refusal(gameMessages.say('otherQuestion'));
  const before = ascentOf(round);
  const after = climb(before, move, random);
  if (after instanceof Refusal) return after;
  if (after === before) return state;
  const moved = { ...state, round: { ...round, log: after.log, climber: after.climber }, movedAt: date };
  const first = after.log === round.log ? undefined : firstAnswersIn(moved.round).at(-1);
  const stars = first ? starsAfter(round, first) : null;
  if (!first || stars === null) return moved;
  const memory = { stars, day: round.day, games: round.games };
  return { ...moved, memories: { ...state.memories, [itemAt(round.items, first.question).id]: memory } };
}

export function viewRound(round: Round): RoundView {
  const stars = firstAnswersIn(round).map((answer) => starsAfter(round, answer));
  const newlyMastered = stars.filter((count) => count === MASTERED).length;
  return {
    own: viewClimber(ascentOf(round)),
    stars: stars[round.climber.question ?? -1] || null,
    mastered: round.mastered + newlyMastered,
    newlyMastered,
    leftOver: round.leftOver,
  };
}

/** One pupil's reviews in one room. The room decides who may open it, and it is never over. */
export const review: Game<null, State, Move, RoundView | null> = {
  id: 'millionaire-review',
  schema: stateSchema,
  start: (_setup: null, { date }: Context): State => ({ memories: {}, call: null, round: null, movedAt: date }),
  play,
  view: ({ round }: State): RoundView | null => round && viewRound(round),
  isOver: (): boolean => false,
  members: (): string[] => [],
};

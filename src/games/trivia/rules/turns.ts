import type { Context } from '../../../engine/game.js';
import type { Form } from '../../../lib/form.js';
import { itemAt } from '../../../lib/lists.js';
import { Refusal } from '../../../lib/refusal.js';
import { withAnswer, withQuestion } from '../../../quiz/answer-log.js';
import { isRight, readResponse } from '../../../quiz/answering.js';
import { type Card, deal } from '../../../quiz/dealing.js';
import type { Response } from '../../../quiz/kinds/kind.js';
import { categoryAt, HUB, placeOf, reachableFrom, type Square } from './board.js';
import {
  type Asked,
  type Contest,
  latest,
  latestQuestion,
  latestSolution,
  type Phase,
  type Terms,
  type Token,
  tokenId,
} from './contest.js';
import { drawCard } from './deck.js';
import { messages } from './messages.js';

const DIE_FACES = 6;
const QUESTIONS_A_SHORT_TURN = 3;

/** What the token whose turn it is can do. `cards` are those of the contest's edition. */
export type TurnMove = { step: number } & (
  | { kind: 'roll' }
  | { kind: 'move'; square: Square; cards: readonly Card[] }
  | { kind: 'category'; category: number; cards: readonly Card[] }
  | { kind: 'answer'; form: Form }
  | { kind: 'continue' }
);

export function enter(contest: Contest, phase: Phase, { now }: Context): Contest {
  return { ...contest, phase, step: contest.step + 1, since: now };
}

export function withToken(contest: Contest, index: number, change: Partial<Token>): Contest {
  return { ...contest, tokens: contest.tokens.with(index, { ...itemAt(contest.tokens, index), ...change }) };
}

/** What a right answer on `square` would win for a token that holds `wedges`. */
export function stakeOf(
  terms: Terms,
  { square, wedges }: Pick<Token, 'square' | 'wedges'>,
  category: number | null,
): Asked['stake'] {
  const missing = terms.categories.length - wedges.length;
  if (missing === 0 && square === HUB) return 'game';
  if (category === null || wedges.includes(category)) return 'none';
  if (terms.length === 'short') return missing === 1 ? 'game' : 'wedge';
  return placeOf(square).kind === 'wedge' ? 'wedge' : 'none';
}

export function ask(contest: Contest, category: number, cards: readonly Card[], context: Context): Contest {
  const { categories, language, seconds } = contest.terms;
  const deck = { ...contest.terms, used: contest.used };
  const { card, used } = drawCard(cards, itemAt(categories, category), deck, context.random);
  const stake = stakeOf(contest.terms, itemAt(contest.tokens, contest.turn), category);
  const log = withQuestion(contest.log, deal(card, language, context.random));
  const dueAt = seconds === null ? null : context.now + seconds * 1000;
  const counted = { ...contest, used, log, questionsThisTurn: contest.questionsThisTurn + 1 };
  return enter(counted, { kind: 'question', asked: { category, stake }, dueAt }, context);
}

function land(before: Contest, square: Square, cards: readonly Card[], context: Context): Contest | Refusal {
  const { square: from, wedges } = itemAt(before.tokens, before.turn);
  if (!reachableFrom(from, before.die.face).includes(square)) return new Refusal(messages.say('outOfReach'));
  const contest = withToken(before, before.turn, { square });
  const count = contest.terms.categories.length;
  const category = categoryAt(square, count);
  if (category !== null) return ask(contest, category, cards, context);
  if (square !== HUB) return enter(contest, { kind: 'roll', again: true }, context);
  if (wedges.length === count) return ask(contest, context.random(count), cards, context);
  return enter(contest, { kind: 'category' }, context);
}

function judge(asking: Contest, answered: Asked, response: Response | null, context: Context): Contest {
  const { category, stake } = answered;
  const before = { ...asking, log: withAnswer(asking.log, [tokenId(asking.turn)], latest(asking), response) };
  const { right, wrong, wedges } = itemAt(before.tokens, before.turn);
  const oneMore = (counts: number[]): number[] => counts.with(category, itemAt(counts, category) + 1);
  if (!isRight(latestSolution(before))) {
    const contest = withToken(before, before.turn, { wrong: oneMore(wrong) });
    return enter(contest, { kind: 'verdict', answered, keepsTurn: false }, context);
  }
  const held = stake === 'none' || wedges.includes(category) ? wedges : [...wedges, category];
  const contest = withToken(before, before.turn, { right: oneMore(right), wedges: held });
  if (stake === 'game') {
    return enter(contest, { kind: 'over', winner: contest.turn, answered, endedAt: context.date }, context);
  }
  const keepsTurn = contest.terms.length === 'full' || contest.questionsThisTurn < QUESTIONS_A_SHORT_TURN;
  return enter(contest, { kind: 'verdict', answered, keepsTurn }, context);
}

export function nextTurn({ tokens, turn }: Pick<Contest, 'tokens' | 'turn'>): number {
  const order = tokens.map((_, offset) => (turn + 1 + offset) % tokens.length);
  return order.find((index) => !itemAt(tokens, index).retired) ?? turn;
}

/** Also how an absent player is skipped: an open question then counts neither way. */
export function passTurn(contest: Contest, context: Context): Contest {
  return enter({ ...contest, turn: nextTurn(contest), questionsThisTurn: 0 }, { kind: 'roll', again: false }, context);
}

export function playTurn(contest: Contest, move: TurnMove, context: Context): Contest | Refusal {
  const { phase, terms, die } = contest;
  if (move.step !== contest.step) {
    const isLate = move.kind === 'answer' && phase.kind === 'verdict' && latestSolution(contest).response === null;
    return new Refusal(messages.say(isLate ? 'tooLate' : 'movedOn'));
  }
  if (move.kind === 'roll' && phase.kind === 'roll') {
    const rolled = { face: 1 + context.random(DIE_FACES), rolls: die.rolls + 1 };
    return enter({ ...contest, die: rolled }, { kind: 'move' }, context);
  }
  if (move.kind === 'move' && phase.kind === 'move') return land(contest, move.square, move.cards, context);
  if (move.kind === 'category' && phase.kind === 'category') {
    if (!terms.categories[move.category]) return new Refusal(messages.say('notOnOffer'));
    return ask(contest, move.category, move.cards, context);
  }
  if (move.kind === 'answer' && phase.kind === 'question') {
    const response = readResponse(latestQuestion(contest), move.form, 'numbers');
    return response instanceof Refusal ? response : judge(contest, phase.asked, response, context);
  }
  if (move.kind === 'continue' && phase.kind === 'verdict') {
    return phase.keepsTurn ? enter(contest, { kind: 'roll', again: true }, context) : passTurn(contest, context);
  }
  return new Refusal(messages.say('movedOn'));
}

export function deadlineOf({ phase }: Contest): number | null {
  return phase.kind === 'question' ? phase.dueAt : null;
}

/** The question stays open with no deadline, as a new step, so that forms drawn before this are out of date. */
export function stopTheClock(contest: Contest, context: Context): Contest {
  return contest.phase.kind === 'question' ? enter(contest, { ...contest.phase, dueAt: null }, context) : contest;
}

/** Null is no answer at all. */
export function giveAnswer(contest: Contest, response: Response | null, context: Context): Contest {
  return contest.phase.kind === 'question' ? judge(contest, contest.phase.asked, response, context) : contest;
}

/** Takes back the verdict on show, which was for a wrong answer, and judges another response in its place. */
export function judgeAgain(contest: Contest, response: Response, context: Context): Contest {
  if (contest.phase.kind !== 'verdict') return contest;
  const { answered } = contest.phase;
  const { wrong } = itemAt(contest.tokens, contest.turn);
  const pardoned = { wrong: wrong.with(answered.category, itemAt(wrong, answered.category) - 1) };
  return judge(withToken(contest, contest.turn, pardoned), answered, response, context);
}

export function runOutOfTime(contest: Contest, context: Context): Contest {
  return giveAnswer(contest, null, context);
}

export function endEarly(contest: Contest, context: Context): Contest {
  return enter(contest, { kind: 'over', winner: null, answered: null, endedAt: context.date }, context);
}

/** Takes a token off the board. The last one left wins. */
export function retire(before: Contest, index: number, context: Context): Contest {
  if (before.phase.kind === 'over' || itemAt(before.tokens, index).retired) return before;
  const contest = withToken(before, index, { retired: true });
  if (contest.tokens.filter((token) => !token.retired).length === 1) {
    const winner = contest.tokens.findIndex((token) => !token.retired);
    return enter(contest, { kind: 'over', winner, answered: null, endedAt: context.date }, context);
  }
  return index === contest.turn ? passTurn(contest, context) : contest;
}

import { itemAt } from '../../../../../lib/lists.js';
import { pollOf } from '../../../../../quiz/answer-log.js';
import { isRight } from '../../../../../quiz/answering.js';
import { idsOf, type Pupil } from '../../../../../school/rooms/room.js';
import { type Contest, latest, latestSolution, type Terms, type Token } from '../../../rules/contest.js';
import { withToken } from '../../../rules/turns.js';
import type { Play } from './state.js';

/** What a wedge or a second chance costs. */
const PRICE_IN_STARS = 3;

/** The share of a team's votes on the latest question that are right. */
export function shareRight(contest: Contest, pupils: Pupil[], team: number): number {
  const { right, asked } = pollOf(contest.log, idsOf(pupils.filter((pupil) => pupil.team === team)), latest(contest));
  return asked === 0 ? 0 : right / asked;
}

/** The question's own wedge if it is missing. The wedge that would win the game must be won in turn. */
function wedgeOnSale({ categories, length }: Terms, { wedges }: Token, category: number): number | undefined {
  const missing = [...categories.keys()].filter((each) => !wedges.includes(each));
  if (length === 'short' && missing.length <= 1) return undefined;
  return missing.includes(category) ? category : missing[0];
}

function withStar(terms: Terms, token: Token, category: number): Token {
  const stars = (token.stars ?? 0) + 1;
  const right = token.right.with(category, itemAt(token.right, category) + 1);
  const wedge = stars >= PRICE_IN_STARS ? wedgeOnSale(terms, token, category) : undefined;
  if (wedge === undefined) return { ...token, right, stars };
  return { ...token, right, stars: stars - PRICE_IN_STARS, wedges: [...token.wedges, wedge] };
}

/**
 * At a verdict, each team out of turn earns a star if at least half of its votes were right. After a teacher's ruling
 * it can be called again, and a team earns only once. Tokens from format 1 have no stars, and play on without.
 */
export function withStarsEarned(play: Play, pupils: Pupil[]): Play {
  const { contest, isOpening, earned = { stars: [], wedges: [] } } = play;
  const { phase, terms, turn } = contest;
  if (phase.kind !== 'verdict') return play;
  const earners = contest.tokens.flatMap(({ stars }, team) => {
    const mayEarn = stars !== undefined && (isOpening || team !== turn) && !earned.stars.includes(team);
    return mayEarn && shareRight(contest, pupils, team) >= 0.5 ? team : [];
  });
  if (earners.length === 0) return play;
  const tokens = contest.tokens.map((token, team) =>
    earners.includes(team) ? withStar(terms, token, phase.answered.category) : token,
  );
  const buyers = earners.filter((team) => itemAt(tokens, team).wedges !== itemAt(contest.tokens, team).wedges);
  return {
    ...play,
    contest: { ...contest, tokens },
    earned: { stars: [...earned.stars, ...earners], wedges: [...earned.wedges, ...buyers] },
  };
}

/** Whether the team in turn has missed, and holds stars enough to go on. Only one with no wedge left to buy can. */
export function hasSecondChance({ contest, isOpening }: Play): boolean {
  const { stars = 0 } = itemAt(contest.tokens, contest.turn);
  return contest.phase.kind === 'verdict' && !isOpening && stars >= PRICE_IN_STARS && !isRight(latestSolution(contest));
}

/** The stars are spent only as the verdict is left, since a ruling may still overturn it. */
export function spendSecondChance(contest: Contest): Contest {
  const { phase, tokens, turn } = contest;
  if (phase.kind !== 'verdict') return contest;
  const stars = (itemAt(tokens, turn).stars ?? 0) - PRICE_IN_STARS;
  return { ...withToken(contest, turn, { stars }), phase: { ...phase, keepsTurn: true } };
}

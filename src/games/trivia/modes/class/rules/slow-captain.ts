import { pick, type Random } from '../../../../../engine/random.js';
import { Form } from '../../../../../lib/form.js';
import { itemAt } from '../../../../../lib/lists.js';
import { type Card, deal } from '../../../../../quiz/dealing.js';
import { categoryAt, reachableFrom, type Square } from '../../../rules/board.js';
import type { Contest } from '../../../rules/contest.js';
import { drawCard } from '../../../rules/deck.js';
import { stakeOf, type TurnMove } from '../../../rules/turns.js';
import type { Play } from './state.js';

const TO_MOVE_MS = 15_000;
/** The whole class is reading the answer, and the teacher may be explaining it. */
const TO_READ_MS = 30_000;
/** Long enough to see the die, where the captain has already let one move go by. */
const TO_WAKE_MS = 4000;

/**
 * How long the captain has for the move that is due, or null if there is no limit. With no spare question nobody has
 * done anything since the last was asked, and the game waits, so that it never plays to an empty room.
 */
export function captainsTime({ brisk, contest, tied }: Play): number | null {
  if (!brisk || brisk.spares.length === 0) return null;
  switch (contest.phase.kind) {
    case 'over':
      return null;
    case 'question':
      return tied.length > 0 ? TO_MOVE_MS : null;
    case 'verdict':
      return TO_READ_MS;
    default:
      return brisk.isCaptainSlow ? TO_WAKE_MS : TO_MOVE_MS;
  }
}

export function captainsDeadline(play: Play): number | null {
  const time = captainsTime(play);
  return time === null ? null : play.contest.since + time;
}

export function withSpares(play: Play, cards: readonly Card[], random: Random): Play {
  const { brisk, contest } = play;
  if (!brisk || brisk.spares.length > 0 || cards.length === 0) return play;
  const { categories, language } = contest.terms;
  const spares = categories.map((category) =>
    deal(drawCard(cards, category, { ...contest.terms, used: contest.used }, random).card, language, random),
  );
  return { ...play, brisk: { ...brisk, spares } };
}

/** A square that can win something, or else one that asks a question. */
function bestSquare({ terms, tokens, turn, die }: Contest, random: Random): Square {
  const { square: from, wedges } = itemAt(tokens, turn);
  const worthOf = (square: Square): number => {
    const category = categoryAt(square, terms.categories.length);
    return stakeOf(terms, { square, wedges }, category) === 'none' ? Number(category !== null) : 2;
  };
  const squares = reachableFrom(from, die.face);
  const best = Math.max(...squares.map(worthOf));
  return pick(
    squares.filter((square) => worthOf(square) === best),
    random,
  );
}

/** What a captain would sensibly do now. A tie is drawn by lot. */
export function moveForCaptain({ contest, tied, brisk }: Play, random: Random): TurnMove {
  const { phase, step, terms, tokens, turn } = contest;
  const cards = brisk?.spares ?? [];
  switch (phase.kind) {
    case 'roll':
      return { kind: 'roll', step };
    case 'move':
      return { kind: 'move', step, cards, square: bestSquare(contest, random) };
    case 'category': {
      const missing = [...terms.categories.keys()].filter((each) => !itemAt(tokens, turn).wedges.includes(each));
      return { kind: 'category', step, cards, category: pick(missing, random) };
    }
    case 'question':
      return { kind: 'answer', step, form: new Form(new URLSearchParams({ answer: String(pick(tied, random)) })) };
    default:
      return { kind: 'continue', step };
  }
}

import { pick, type Random } from '../../../engine/random.js';
import { type Card, deal, nearestLevel } from '../../../quiz/dealing.js';
import type { BankLanguage, Level } from '../../../quiz/details.js';
import { LEVELS } from '../../../quiz/details.js';
import type { Dealt } from '../../../quiz/kinds/index.js';
import { RUNGS } from './ladder.js';

export interface Deck {
  cards: readonly Card[];
  /** The cards' language, for "True" and "False". */
  language: BankLanguage;
  hardest: Level;
  /** The keys of the cards that the player has met, the most recent last. */
  seen: readonly string[];
}

/** The levels up to `hardest` share the ladder evenly. */
export function levelOfRung(rung: number, hardest: Level, rungs: number = RUNGS): Level {
  return LEVELS[Math.floor(((rung - 1) * hardest) / rungs)] ?? hardest;
}

/** Any that is new; failing that, one of the half that was met longest ago. */
function freshest(cards: Card[], seenAt: Map<string, number>): Card[] {
  const unseen = cards.filter(({ key }) => !seenAt.has(key));
  if (unseen.length > 0) return unseen;
  const oldestFirst = cards.toSorted((one, other) => (seenAt.get(one.key) ?? 0) - (seenAt.get(other.key) ?? 0));
  return oldestFirst.slice(0, Math.ceil(cards.length / 2));
}

/** A question for each rung, or as many as there are, with no repeats and the easiest first. */
export function dealLadder({ cards, language, hardest, seen }: Deck, random: Random, rungs: number = RUNGS): Dealt[] {
  const seenAt = new Map(seen.map((key, index) => [key, index]));
  const drawn: { card: Card; level: Level }[] = [];
  let left = cards;
  while (drawn.length < rungs && left.length > 0) {
    const wanted = levelOfRung(drawn.length + 1, hardest, rungs);
    const card = pick(freshest(nearestLevel(left, wanted), seenAt), random);
    drawn.push({ card, level: card.level ?? wanted });
    left = left.filter(({ key }) => key !== card.key);
  }
  return drawn.sort((one, other) => one.level - other.level).map(({ card }) => deal(card, language, random));
}

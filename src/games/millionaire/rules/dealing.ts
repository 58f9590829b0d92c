import { type Random, sample } from '../../../engine/random.js';
import { type Card, deal } from '../../../quiz/dealing.js';
import { type BankLanguage, LEVELS, type Level } from '../../../quiz/details.js';
import type { Dealt } from '../../../quiz/kinds/index.js';
import { nearestLevels } from '../../../quiz/piles.js';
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

/** Any of the pile that is new to the player; failing that, one of the half that was met longest ago. */
function drawFrom(pile: Card[], seenAt: Map<string, number>, taken: Set<string>, random: Random): Card | undefined {
  const [unseen] = sample(pile, 1, random, ({ key }) => !seenAt.has(key) && !taken.has(key));
  if (unseen) return unseen;
  const oldestFirst = pile
    .filter(({ key }) => !taken.has(key))
    .sort((one, other) => (seenAt.get(one.key) ?? 0) - (seenAt.get(other.key) ?? 0));
  return sample(oldestFirst.slice(0, Math.ceil(oldestFirst.length / 2)), 1, random)[0];
}

/** A question for each rung, or as many as there are, with no repeats and the easiest first. */
export function dealLadder({ cards, language, hardest, seen }: Deck, random: Random, rungs: number = RUNGS): Dealt[] {
  const seenAt = new Map(seen.map((key, index) => [key, index]));
  const drawn: { card: Card; level: Level }[] = [];
  const taken = new Set<string>();
  while (drawn.length < rungs) {
    const wanted = levelOfRung(drawn.length + 1, hardest, rungs);
    const pile = nearestLevels(cards, wanted).find((level) => level.some(({ key }) => !taken.has(key)));
    const card = pile && drawFrom(pile, seenAt, taken, random);
    if (!card) break;
    drawn.push({ card, level: card.level ?? wanted });
    taken.add(card.key);
  }
  return drawn.sort((one, other) => one.level - other.level).map(({ card }) => deal(card, language, random));
}

import { sample } from '../../src/engine/random.js';
import { dealLadder } from '../../src/games/millionaire/rules/dealing.js';
import { drawCard, offerOf } from '../../src/games/trivia/rules/deck.js';
import { deal } from '../../src/quiz/dealing.js';
import { cardsOf } from '../games/trivia/fixtures.js';
import { seeded } from '../support/random.js';
import { median } from './tools.js';

const SIZES = [1000, 10_000];
const [ROUNDS, DEALS] = [9, 200];

/** Each deals what one game needs from an edition that is already open, as it is for all but a class's first pupil. */
const DEALERS = {
  millionaire: (cards, random) => dealLadder({ cards, language: 'en', hardest: 3, seen: [] }, random),
  trivia(cards, random) {
    const { categories } = offerOf(cards);
    let used = [];
    for (let turn = 0; turn < 15; turn++) used = drawCard(cards, categories[turn % 6], { level: 2, used }, random).used;
  },
  battleship: (cards, random) => sample(cards, 50, random).map((card) => deal(card, 'en', random)),
};

/** The time to deal from 10,000 questions over that from 1,000: the median of rounds that take turns. */
export function measureDealing() {
  const banks = SIZES.map((size) => cardsOf(6, Math.round(size / 6)));
  const ratios = Object.entries(DEALERS).map(([game, dealFrom]) => {
    const random = seeded();
    const time = (cards) => {
      const began = performance.now();
      for (let done = 0; done < DEALS; done++) dealFrom(cards, random);
      return performance.now() - began;
    };
    banks.forEach(time);
    return [game, median(Array.from({ length: ROUNDS }, () => time(banks[1]) / time(banks[0])))];
  });
  return { dealing10000Vs1000: Object.fromEntries(ratios) };
}

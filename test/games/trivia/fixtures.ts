import { chooseCategories, offerOf } from '../../../src/games/trivia/rules/deck.js';

export function question(number, details = {}) {
  const options = ['yes', 'no', 'maybe', 'never'].map((word) => `${word} ${number}`);
  const plain = { category: null, level: null, explanation: `Because ${number}.`, picture: null, keepOrder: false };
  return { kind: 'choice', text: `Question ${number}?`, options, right: 0, ...plain, ...details };
}

/** `each` cards in each of `categories`, with the three levels in turn. */
export function cardsOf(categories, each) {
  return Array.from({ length: categories * each }, (_, number) => ({
    ...question(number, { category: `Topic ${Math.floor(number / each)}`, level: 1 + (number % 3) }),
    key: `key${number}`,
  }));
}

export const CARDS = cardsOf(6, 6);

export function termsOf(count = 6, changes = {}) {
  const categories = chooseCategories(offerOf(CARDS), [0, 1, 2, 3, 4, 5].slice(0, count));
  return { edition: 'edition', language: 'en', categories, level: null, seconds: 30, length: 'full', ...changes };
}

export const person = (name) => ({ personId: `${name.toLowerCase()}-1`, name });

/** Offers these questions as the bank `own`, as a teacher's would be. */
export async function offerBank(server, questions) {
  const { banks } = server.services;
  const edition = { ...(await banks.editions.publish(questions)), language: 'en' };
  const [open, options] = [banks.open.bind(banks), banks.options.bind(banks)];
  banks.open = async (chosen, ...rest) => (chosen === 'own' ? edition : open(chosen, ...rest));
  banks.options = async (...given) => [...(await options(...given)), { value: 'own', label: 'Our own' }];
}

import type { Random } from '../../../../../engine/random.js';
import { rightResponse, showQuestion } from '../../../../../quiz/answering.js';
import { type Card, deal } from '../../../../../quiz/dealing.js';
import type { BankLanguage } from '../../../../../quiz/details.js';
import type { Dealt } from '../../../../../quiz/kinds/index.js';

/** Lehmer's generator, whose products stay within a double's whole numbers. */
const MODULUS = 2_147_483_647;
const MULTIPLIER = 48_271;
const TRIES = 12;

export function drawSeed(random: Random): number {
  return 1 + random(MODULUS - 1);
}

/** The same seed gives the same draws. */
export function drawsFrom(seed: number): Random {
  let state = seed;
  return (below) => {
    state = (state * MULTIPLIER) % MODULUS;
    return state % below;
  };
}

/** A class's whole state is written with every move, so it keeps a seed for each pupil and not a copy of the question. */
export function reshuffled(question: Dealt, language: BankLanguage, seed: number | undefined): Dealt {
  return seed === undefined ? question : { ...question, ...deal(question, language, drawsFrom(seed)) };
}

/** A seed that moves the right answer from where `lastSeed` had it, or failing that the options, if they may move at all. */
export function seedUnlike(
  question: Dealt,
  language: BankLanguage,
  lastSeed: number | undefined,
  random: Random,
): number {
  const last = reshuffled(question, language, lastSeed);
  const seeds = Array.from({ length: TRIES }, () => drawSeed(random));
  const changes = (aspect: (dealt: Dealt) => unknown): number | undefined =>
    seeds.find((seed) => JSON.stringify(aspect(reshuffled(question, language, seed))) !== JSON.stringify(aspect(last)));
  return changes(rightResponse) ?? changes(showQuestion) ?? drawSeed(random);
}

/** A deal that happens to leave a card's options as written also pins them, and here they must be free to move again. */
export function unpinned(question: Dealt, card: Card | undefined): Dealt {
  if (question.kind !== 'choice' || !question.keepOrder) return question;
  return { ...question, keepOrder: card?.kind === 'choice' ? card.keepOrder : card?.kind === 'true-false' };
}

import { Refusal } from '../../../../../lib/refusal.js';
import type { Card } from '../../../../../quiz/dealing.js';
import type { BankLanguage } from '../../../../../quiz/details.js';
import type { Dealt } from '../../../../../quiz/kinds/index.js';
import type { Banks, OpenBank } from '../../../../../school/banks/banks.js';
import type { RoomGame } from '../../../../../school/rooms/room.js';
import { answersOf, clueOf } from '../rules/likeness.js';

/** A question as it was played, and the game that dealt it from a bank. */
export interface Source {
  copy: Dealt;
  game: RoomGame;
}

export interface Version {
  card: Card;
  language: BankLanguage;
}

const cardsByKey = new WeakMap<Card[], Map<string, Card>>();

function keyed(cards: Card[]): Map<string, Card> {
  const byKey = cardsByKey.get(cards) ?? new Map(cards.map((card) => [card.key, card]));
  cardsByKey.set(cards, byKey);
  return byKey;
}

/** Finds what has become of played questions in their banks. One serves one request, and opens each bank once. */
export class Versions {
  readonly #banks: Banks;
  readonly #teacherId: string;
  readonly #opened = new Map<string, OpenBank | Refusal>();

  constructor(banks: Banks, teacherId: string) {
    this.#banks = banks;
    this.#teacherId = teacherId;
  }

  /** Today's version. It is `unknown` once the bank itself is gone, which says nothing against the question. */
  async of({ copy, game }: Source): Promise<Version | 'deleted' | 'unknown'> {
    const { bank: id = '', language = 'en' } = game;
    const name = `${id} ${language}`;
    const bank = this.#opened.get(name) ?? (await this.#banks.open(id, language, this.#teacherId));
    this.#opened.set(name, bank);
    if (bank instanceof Refusal) return 'unknown';
    const card = keyed(bank.cards).get(copy.key) ?? (await this.#edited(copy, game, bank));
    return card ? { card, language: bank.language } : 'deleted';
  }

  /** An edit changes the key. The question is then the one new card that has kept its text, or else its answers. */
  async #edited(copy: Dealt, { edition = '' }: RoomGame, bank: OpenBank): Promise<Card | undefined> {
    const played = keyed((await this.#banks.editions.get(edition))?.cards ?? []);
    const newer = bank.cards.filter(({ key }) => !played.has(key));
    for (const aspect of [clueOf, answersOf]) {
      const wanted = aspect(copy);
      const alike = newer.filter((card) => aspect(card) === wanted);
      if (alike.length === 1) return alike[0];
    }
    return undefined;
  }
}

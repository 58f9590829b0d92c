import { memoised } from '../../../../../lib/memoised.js';
import { Refusal } from '../../../../../lib/refusal.js';
import type { Card } from '../../../../../quiz/dealing.js';
import type { BankLanguage } from '../../../../../quiz/details.js';
import type { Dealt } from '../../../../../quiz/kinds/index.js';
import type { Banks, OpenBank } from '../../../../../school/banks/banks.js';
import type { Editions } from '../../../../../school/banks/editions.js';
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

const keyed = memoised((cards: Card[]): Map<string, Card> => new Map(cards.map((card) => [card.key, card])));

function bankNameOf({ bank, language }: RoomGame): string {
  return `${bank} ${language}`;
}

/** Finds what has become of played questions in their banks, as those stood when it was made. */
export class Versions {
  readonly #editions: Editions;
  readonly #opened: Map<string, OpenBank | null>;

  /** It opens each of the games' banks once. */
  static async of(games: RoomGame[], banks: Banks, teacherId: string): Promise<Versions> {
    const opened = new Map<string, OpenBank | null>();
    for (const game of games) {
      if (opened.has(bankNameOf(game))) continue;
      const bank = await banks.open(game.bank ?? '', game.language ?? 'en', teacherId);
      opened.set(bankNameOf(game), bank instanceof Refusal ? null : bank);
    }
    return new Versions(banks.editions, opened);
  }

  private constructor(editions: Editions, opened: Map<string, OpenBank | null>) {
    this.#editions = editions;
    this.#opened = opened;
  }

  /** It changes whenever one of the banks does. */
  get stamp(): string {
    return [...this.#opened.values()].map((bank) => `${bank?.id} ${bank?.language}`).join();
  }

  /** Today's version. It is `unknown` once the bank itself is gone, which says nothing against the question. */
  async current({ copy, game }: Source): Promise<Version | 'deleted' | 'unknown'> {
    const bank = this.#opened.get(bankNameOf(game));
    if (!bank) return 'unknown';
    const card = keyed(bank.cards).get(copy.key) ?? (await this.#edited(copy, game, bank));
    return card ? { card, language: bank.language } : 'deleted';
  }

  /** An edit changes the key. The question is then the one new card that has kept its text, or else its answers. */
  async #edited(copy: Dealt, { edition = '' }: RoomGame, bank: OpenBank): Promise<Card | undefined> {
    const played = keyed((await this.#editions.get(edition))?.cards ?? []);
    const newer = bank.cards.filter(({ key }) => !played.has(key));
    for (const aspect of [clueOf, answersOf]) {
      const wanted = aspect(copy);
      const alike = newer.filter((card) => aspect(card) === wanted);
      if (alike.length === 1) return alike[0];
    }
    return undefined;
  }
}

import { createHash } from 'node:crypto';
import * as z from 'zod';
import { mapInSlices } from '../../lib/slices.js';
import type { Card } from '../../quiz/dealing.js';
import { type Question, questionSchema } from '../../quiz/kinds/index.js';
import type { ShortAnswer } from '../../quiz/kinds/short-answer/kind.js';
import { isWordQuestion, questionKey } from '../../quiz/question.js';
import { quizQuestionsOf } from '../../quiz/word-lists.js';
import type { Collection } from '../../store/collection.js';
import type { Store } from '../../store/store.js';
import type { LastUses } from './last-uses.js';
import { pictureIdsOf } from './pictures.js';

/** A bank's questions at one moment. It never changes, so a match can refer to it whatever happens to the bank. */
export interface Edition {
  id: string;
  cards: Card[];
  words: ShortAnswer[];
  /** The cards' categories, in order of first appearance. */
  categories: string[];
}

async function digestOf(questions: Question[]): Promise<string> {
  const hash = createHash('sha256');
  // Parsing puts the fields in one order, whether a question comes from a form or from the disk.
  await mapInSlices(questions, (question) => hash.update(JSON.stringify(questionSchema.parse(question))));
  return hash.digest('hex').slice(0, 20);
}

async function editionOf(id: string, questions: Question[]): Promise<Edition> {
  const cards = await mapInSlices(quizQuestionsOf(questions), ({ written, ...list }) => ({
    ...written,
    ...list,
    key: questionKey(written),
  }));
  const categories = [...new Set(cards.flatMap((card) => card.category ?? []))];
  return { id, cards, words: questions.filter(isWordQuestion), categories };
}

export class Editions {
  readonly #stored: Collection<Question[]>;
  readonly #uses: LastUses;
  /** Lives as long as the store keeps the document in memory. */
  readonly #prepared = new WeakMap<Question[], Promise<Edition>>();

  constructor(store: Store, uses: LastUses) {
    this.#stored = store.collection('editions', { schema: z.array(questionSchema) });
    this.#uses = uses;
  }

  /** The id is a digest of the content, so publishing the same questions again stores no second copy. */
  async publish(questions: Question[]): Promise<Edition> {
    const id = await digestOf(questions);
    await this.#uses.note([id, ...pictureIdsOf(questions)]);
    return this.#prepare(id, await this.#stored.update(id, (known) => known ?? questions));
  }

  /** Undefined only if its file was damaged or deleted. */
  async get(id: string): Promise<Edition | undefined> {
    const questions = await this.#stored.get(id);
    if (!questions) return undefined;
    await this.#uses.note([id]);
    return this.#prepare(id, questions);
  }

  /** Retires those that are not needed, and returns the ids of the pictures in the rest. */
  async sweep(isNeeded: (id: string) => boolean): Promise<string[]> {
    const pictures: string[][] = [];
    for await (const [id, questions] of this.#stored.scan({ needsAll: true })) {
      if (!isNeeded(id)) await this.#stored.retire(id, (known) => (isNeeded(id) ? known : undefined));
      if (isNeeded(id)) pictures.push(pictureIdsOf(questions));
    }
    return pictures.flat();
  }

  #prepare(id: string, questions: Question[]): Promise<Edition> {
    const edition = this.#prepared.get(questions) ?? editionOf(id, questions);
    this.#prepared.set(questions, edition);
    return edition;
  }
}

import * as z from 'zod';
import { newId } from '../../lib/ids.js';
import { Refusal } from '../../lib/refusal.js';
import type { Question } from '../../quiz/kinds/index.js';
import type { Collection } from '../../store/collection.js';
import { ListedCollection } from '../../store/listed-collection.js';
import type { Store } from '../../store/store.js';
import { type Contents, contentsSchema, NO_CONTENTS, questionsOf, withAdded, without } from './contents.js';
import type { LastUses } from './last-uses.js';
import { messages } from './messages.js';
import { pictureIdsOf } from './pictures.js';
import { countsOf, countsSchema } from './playable.js';

const MOST_BANKS = 200;

const bankSchema = z.object({
  id: z.string(),
  ownerId: z.string(),
  name: z.string(),
  isOffered: z.boolean(),
  counts: countsSchema,
  /** A bank without one is taken to be in the language of whoever starts the game. */
  language: z.string().optional(),
  updatedAt: z.number(),
});
export type Bank = z.infer<typeof bankSchema>;

/** The banks that teachers make. Each is two documents, so that a list of banks reads no questions. */
export class TeachersBanks {
  readonly #banks: ListedCollection<Bank, Bank>;
  readonly #contents: Collection<Contents>;
  readonly #uses: LastUses;
  /** Moves take turns, or two could take the same question to two banks. */
  #lastMove: Promise<unknown> = Promise.resolve();

  constructor(store: Store, uses: LastUses) {
    this.#banks = new ListedCollection(store, 'banks', { schema: bankSchema }, (bank) => bank);
    this.#contents = store.collection('bank-questions', { schema: contentsSchema });
    this.#uses = uses;
  }

  get(id: string): Promise<Bank | undefined> {
    return this.#banks.documents.get(id);
  }

  /** The latest changed first. */
  async list(): Promise<Bank[]> {
    for (const { id, counts } of await this.#banks.list()) if (!counts.kinds) await this.#recount(id);
    return (await this.#banks.list()).sort((one, other) => other.updatedAt - one.updatedAt);
  }

  async ownedBy(teacherId: string): Promise<Bank[]> {
    return (await this.list()).filter(({ ownerId }) => ownerId === teacherId);
  }

  /** A move that was cut short is finished here, so that nobody sees its questions in both banks. */
  async contentsOf(id: string): Promise<Contents> {
    const contents = await this.#stored(id);
    const { move } = contents;
    if (!move || !(await this.#hasArrived(move))) return contents;
    await this.#finishMove(id).catch(() => undefined);
    return without(await this.#stored(id), move.ids);
  }

  /** Does nothing if the id exists. The questions are written first, so that a bank is never listed without them. */
  async create(
    bank: Pick<Bank, 'id' | 'ownerId' | 'name' | 'language'>,
    questions: Question[],
  ): Promise<Refusal | null> {
    if (await this.get(bank.id)) return null;
    if ((await this.ownedBy(bank.ownerId)).length >= MOST_BANKS) {
      return new Refusal(messages.say('tooManyBanks', { most: MOST_BANKS }));
    }
    await this.#uses.note(pictureIdsOf(questions));
    const refusal = await this.#write(bank.id, (contents) => withAdded(contents, bank.id, questions));
    if (refusal) return refusal;
    const fresh = { ...bank, isOffered: false, counts: await countsOf(questions), updatedAt: Date.now() };
    await this.#banks.documents.update(bank.id, (known) => known ?? fresh);
    return null;
  }

  async set(id: string, changes: Partial<Pick<Bank, 'name' | 'language' | 'isOffered' | 'counts'>>): Promise<void> {
    await this.#banks.documents.update(id, (bank) => bank && { ...bank, ...changes, updatedAt: Date.now() });
  }

  async handOver(id: string, ownerId: string): Promise<void> {
    await this.#banks.documents.update(id, (bank) => bank && { ...bank, ownerId });
  }

  async edit(id: string, change: (contents: Contents) => Contents | Refusal): Promise<Refusal | null> {
    const refusal = await this.#write(id, change);
    if (refusal) return refusal;
    const contents = await this.#stored(id);
    const counts = await countsOf(questionsOf(contents));
    // An edit that came in meanwhile sets the counts itself.
    if (contents === (await this.#stored(id))) await this.set(id, { counts });
    return null;
  }

  /** The move is noted in the first bank, and the one write that adds the questions to the second makes it count. */
  move(from: string, to: string, ids: number[]): Promise<Refusal | null> {
    const moved = this.#lastMove.then(async () => {
      await this.#finishMove(from);
      const move = { id: newId(), to, ids };
      await this.#write(from, (contents) => ({ ...contents, move }));
      const chosen = new Set(ids);
      const questions = (await this.#stored(from)).entries.flatMap(({ id, question }) =>
        chosen.has(id) ? question : [],
      );
      await this.#uses.note(pictureIdsOf(questions));
      const refusal = await this.edit(to, (contents) => withAdded(contents, move.id, questions));
      await this.#finishMove(from);
      return refusal;
    });
    this.#lastMove = moved.catch(() => undefined);
    return moved;
  }

  /** The questions go first, so that a deletion cut short leaves an empty bank that can be deleted again. */
  async delete(id: string): Promise<void> {
    await this.#contents.remove(id);
    await this.#banks.documents.remove(id);
  }

  /** It includes the pictures of a bank whose own file is damaged, since that file can still be mended. */
  async picturesInUse(): Promise<string[]> {
    const pictures: string[][] = [];
    for await (const [, contents] of this.#contents.scan({ needsAll: true }))
      pictures.push(pictureIdsOf(questionsOf(contents)));
    return pictures.flat();
  }

  /** A full disk must not hide the list, so a failure leaves the older counts. */
  async #recount(id: string): Promise<void> {
    const counts = await countsOf(questionsOf(await this.contentsOf(id)));
    await this.#banks.documents
      .update(id, (bank) => (bank && !bank.counts.kinds ? { ...bank, counts } : bank))
      .catch(() => undefined);
  }

  async #stored(id: string): Promise<Contents> {
    return (await this.#contents.get(id)) ?? NO_CONTENTS;
  }

  async #hasArrived({ id, to }: NonNullable<Contents['move']>): Promise<boolean> {
    return (await this.#stored(to)).additions.includes(id);
  }

  /** Takes out the questions of the bank's noted move if they have arrived, and forgets the move either way. */
  async #finishMove(id: string): Promise<void> {
    const { move } = await this.#stored(id);
    if (!move) return;
    const gone = (await this.#hasArrived(move)) ? move.ids : [];
    await this.edit(id, (contents) => {
      const { move: noted, ...rest } = contents;
      return noted?.id === move.id ? without(rest, gone) : contents;
    });
  }

  async #write(id: string, change: (contents: Contents) => Contents | Refusal): Promise<Refusal | null> {
    const { result } = await this.#contents.transact(id, (contents) => {
      const changed = change(contents ?? NO_CONTENTS);
      return changed instanceof Refusal ? { next: contents, result: changed } : { next: changed, result: null };
    });
    return result;
  }
}

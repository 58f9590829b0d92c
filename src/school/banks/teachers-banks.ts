import { z } from 'zod';
import { Refusal } from '../../lib/refusal.js';
import type { Question } from '../../quiz/kinds/index.js';
import type { Collection } from '../../store/collection.js';
import { ListedCollection } from '../../store/listed-collection.js';
import type { Store } from '../../store/store.js';
import { type Contents, contentsSchema, NO_CONTENTS, questionsOf, withAdded } from './contents.js';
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

  async contentsOf(id: string): Promise<Contents> {
    return (await this.#contents.get(id)) ?? NO_CONTENTS;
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
    const contents = await this.contentsOf(id);
    const counts = await countsOf(questionsOf(contents));
    // An edit that came in meanwhile sets the counts itself.
    if (contents === (await this.contentsOf(id))) await this.set(id, { counts });
    return null;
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

  async #write(id: string, change: (contents: Contents) => Contents | Refusal): Promise<Refusal | null> {
    const { result } = await this.#contents.transact(id, (contents) => {
      const changed = change(contents ?? NO_CONTENTS);
      return changed instanceof Refusal ? { next: contents, result: changed } : { next: changed, result: null };
    });
    return result;
  }
}

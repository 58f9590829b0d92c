import type { Collection } from './collection.js';
import type { Format } from './document-file.js';
import type { Store } from './store.js';

/** A small collection that can be listed quickly, because it keeps a summary of each document in memory. */
export class ListedCollection<T, Summary> {
  readonly documents: Collection<T>;
  readonly #summarise: (value: T) => Summary;
  readonly #summaries = new Map<string, Summary>();
  #gathered: Promise<void> | null = null;

  constructor(store: Store, name: string, format: Format<T>, summarise: (value: T) => Summary) {
    this.#summarise = summarise;
    this.documents = store.collection(name, {
      ...format,
      afterWrite: async (id, _before, after) => {
        if (after === undefined) this.#summaries.delete(id);
        else this.#summaries.set(id, summarise(after));
      },
    });
  }

  async list(): Promise<Summary[]> {
    this.#gathered ??= this.#gather().catch((error: unknown) => {
      this.#gathered = null;
      throw error;
    });
    await this.#gathered;
    return [...this.#summaries.values()];
  }

  async #gather(): Promise<void> {
    for await (const [id, value] of this.documents.scan()) this.#summaries.set(id, this.#summarise(value));
  }
}

import { Collection, type CollectionOptions } from './collection.js';
import type { DataFolder } from './document-file.js';
import { SnapshotDisk, type StoredFile } from './snapshot-disk.js';
import { Swept, sweptSchema } from './swept.js';

const EVICTION_INTERVAL_MS = 60_000;

type OpenCollection = Pick<Collection<unknown>, 'evictIdle' | 'writes'>;

/** The stored data. Each collection is a folder, and each document is a JSON file in it. */
export class Store {
  readonly swept: Swept;
  readonly #dataFolder: DataFolder & { disk: SnapshotDisk };
  readonly #collections = new Map<string, OpenCollection>();
  readonly #evictions: NodeJS.Timeout;

  constructor(dataFolder: DataFolder) {
    this.#dataFolder = { ...dataFolder, disk: new SnapshotDisk(dataFolder.disk) };
    this.swept = new Swept(this.collection('swept', { schema: sweptSchema }), this.#dataFolder);
    this.#evictions = setInterval(() => {
      for (const collection of this.#collections.values()) collection.evictIdle();
    }, EVICTION_INTERVAL_MS).unref();
  }

  collection<T>(name: string, options: CollectionOptions<T>): Collection<T> {
    if (this.#collections.has(name)) throw new Error(`The collection ${name} is already open`);
    const collection = new Collection(name, options, this.#dataFolder, (id, text, left) =>
      this.swept.keep(name, id, text, left),
    );
    this.#collections.set(name, collection);
    return collection;
  }

  /** Every document's file as it stands at this moment. */
  snapshot(): AsyncGenerator<StoredFile> {
    return this.#dataFolder.disk.snapshot(this.#dataFolder.folder);
  }

  /** Resolves once every write has finished. */
  async close(): Promise<void> {
    clearInterval(this.#evictions);
    for (;;) {
      const writes = [...this.#collections.values()].flatMap((collection) => collection.writes);
      if (writes.length === 0) return;
      await Promise.all(writes);
    }
  }
}

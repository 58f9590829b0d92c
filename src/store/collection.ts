import { join } from 'node:path';
import { type Committed, Document, type Transaction } from './document.js';
import { type DataFolder, DocumentFile, encode, type Format } from './document-file.js';
import { SparedFile } from './spared-file.js';

export interface CollectionOptions<T> extends Format<T> {
  /** A `VitalDocument` has this, and so gets a spare copy. */
  costOfLoss?: string;
  /** Runs before each write, while other changes to the document wait. If it fails, nothing is written. */
  beforeWrite?(id: string, before: T | undefined, after: T | undefined): Promise<void>;
  /** Runs after each write, before the callers are answered or the next change begins. It must not fail. */
  afterWrite?(id: string, before: T | undefined, after: T | undefined): Promise<void>;
}

/** Keeps the text of a document that is about to be retired, and the text that will be left of it. */
type KeepCopy = (id: string, text: string, left: string | null) => Promise<void>;

type Watcher<T> = (before: T | undefined, after: T | undefined) => void;

/** An id must be a safe file name on every system, so it has no capitals or dots and is not a Windows device name. */
const VALID_ID: RegExp = /^(?!(?:con|prn|aux|nul|com\d|lpt\d)$)[a-z0-9][a-z0-9-]{0,99}$/;

/** Documents of one kind, by id. Values are shared between readers, so they are never changed in place. */
export class Collection<T> {
  readonly #folder: string;
  readonly #options: CollectionOptions<T>;
  readonly #dataFolder: DataFolder;
  readonly #keepCopy: KeepCopy | undefined;
  readonly #open = new Map<string, Document<T>>();
  readonly #watchers = new Map<string, Set<Watcher<T>>>();

  constructor(name: string, options: CollectionOptions<T>, dataFolder: DataFolder, keepCopy?: KeepCopy) {
    this.#keepCopy = keepCopy;
    this.#folder = join(dataFolder.folder, name);
    this.#options = options;
    this.#dataFolder = dataFolder;
  }

  async get(id: string): Promise<T | undefined> {
    return VALID_ID.test(id) ? this.#document(id).read() : undefined;
  }

  transact<Result>(id: string, transaction: Transaction<T, Result>): Promise<Committed<T, Result>> {
    if (!VALID_ID.test(id)) return Promise.reject(new RangeError(`Not a document id: ${id}`));
    return this.#document(id).transact(transaction);
  }

  /** Returning the current value writes nothing; returning `undefined` deletes. */
  async update<Next extends T | undefined>(id: string, change: (current: T | undefined) => Next): Promise<Next> {
    const { result } = await this.transact(id, (current) => {
      const next = change(current);
      return { next, result: next };
    });
    return result;
  }

  async remove(id: string): Promise<void> {
    if (VALID_ID.test(id)) await this.update(id, () => undefined);
  }

  /**
   * Removes a document for its age, or as much of it as `change` leaves out. Unlike `remove`, it keeps a copy that
   * can be recovered. A document that someone changes meanwhile is left alone.
   */
  async retire(id: string, change: (current: T) => T | undefined = () => undefined): Promise<void> {
    const before = await this.get(id);
    if (before === undefined) return;
    const after = change(before);
    if (after === before) return;
    await this.#keepCopy?.(
      id,
      encode(before, this.#options),
      after === undefined ? null : encode(after, this.#options),
    );
    await this.update(id, (current) => (current === before ? change(before) : current));
  }

  /**
   * Yields every document, in no order, without keeping them in memory. An unreadable one is logged and skipped. A
   * caller that will delete whatever the documents do not mention sets `needsAll`, and gets the error instead.
   */
  async *scan({ needsAll = false } = {}): AsyncGenerator<[id: string, value: T]> {
    for (const file of await this.#dataFolder.disk.list(this.#folder)) {
      if (!file.endsWith('.json')) continue;
      const id = file.slice(0, -'.json'.length);
      const wasOpen = this.#open.has(id);
      const value = await this.get(id).catch((error: unknown) => {
        if (needsAll) throw error;
        this.#dataFolder.log(`Cannot read ${file}`, error);
        return undefined;
      });
      if (!wasOpen) this.#close(id);
      if (value !== undefined) yield [id, value];
    }
  }

  /** Calls `listener` after each write of the document, until the returned function is called. */
  watch(id: string, listener: Watcher<T>): () => void {
    const watchers = this.#watchers.get(id) ?? new Set();
    this.#watchers.set(id, watchers.add(listener));
    return () => {
      if (watchers.delete(listener) && watchers.size === 0) this.#watchers.delete(id);
    };
  }

  /** Forgets the documents that nobody has used since the last call, so memory follows what is being played. */
  evictIdle(): void {
    for (const [id, document] of this.#open) {
      if (document.usedSinceSweep) document.usedSinceSweep = false;
      else this.#close(id);
    }
  }

  get writes(): Promise<void>[] {
    return [...this.#open.values()].flatMap((document) => document.busy ?? []);
  }

  #close(id: string): void {
    if (!this.#open.get(id)?.busy) this.#open.delete(id);
  }

  #file(path: string): DocumentFile<T> {
    const { costOfLoss } = this.#options;
    return costOfLoss === undefined
      ? new DocumentFile(path, this.#options, this.#dataFolder)
      : new SparedFile(path, this.#options, this.#dataFolder, costOfLoss);
  }

  #document(id: string): Document<T> {
    let document = this.#open.get(id);
    if (!document) {
      document = new Document<T>(
        this.#file(join(this.#folder, `${id}.json`)),
        async (before, after) => this.#options.beforeWrite?.(id, before, after),
        async (before, after) => {
          await this.#options.afterWrite?.(id, before, after);
          for (const listener of this.#watchers.get(id) ?? []) listener(before, after);
        },
      );
      this.#open.set(id, document);
    }
    document.usedSinceSweep = true;
    return document;
  }
}

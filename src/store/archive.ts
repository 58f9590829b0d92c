import * as z from 'zod';
import type { Collection } from './collection.js';
import type { Store } from './store.js';

const PAGE_SIZE = 25;

export interface ArchivePage<T> {
  /** The entries of this page, newest first. */
  entries: T[];
  /** Page 1 is the newest. */
  page: number;
  pages: number;
  total: number;
}

/** A list that only grows, kept in pages so that adding to it and reading it cost the same at any length. */
export class Archive<T extends { key: string }> {
  readonly #pages: Collection<T[]>;
  /** The number of the page being filled. It is written before that page, so it never points behind an entry. */
  readonly #head: Collection<number>;
  #appending: Promise<unknown> = Promise.resolve();

  constructor(store: Store, name: string, entry: z.ZodType<T>) {
    this.#pages = store.collection(name, { schema: z.array(entry) });
    this.#head = store.collection(`${name}-head`, { schema: z.int().min(0) });
  }

  /** Adding an entry whose key is among the latest ones changes nothing, so a retry after a crash is harmless. */
  append(...entries: T[]): Promise<void> {
    const appended = this.#appending.then(() => this.#append(entries));
    this.#appending = appended.catch(() => undefined);
    return appended;
  }

  async page(wanted: number, size: number = PAGE_SIZE): Promise<ArchivePage<T>> {
    const head = await this.#headNumber();
    const total = head * PAGE_SIZE + (await this.#read(head)).length;
    const pages = Math.max(1, Math.ceil(total / size));
    const page = Math.min(Math.max(1, wanted), pages);
    const end = total - (page - 1) * size;
    const entries: T[] = [];
    for (let index = end - 1; index >= Math.max(0, end - size); index--) {
      const entry = (await this.#read(Math.floor(index / PAGE_SIZE)))[index % PAGE_SIZE];
      if (entry) entries.push(entry);
    }
    return { entries, page, pages, total };
  }

  /** Passes every entry through `change`, which returns the same object to leave one alone. */
  async rewrite(change: (entry: T) => T): Promise<void> {
    const rewritten = (entries: T[] | undefined): T[] | undefined => {
      const next = entries?.map(change);
      return next?.some((entry, index) => entry !== entries?.[index]) ? next : entries;
    };
    for await (const [id, entries] of this.#pages.scan()) {
      if (rewritten(entries) !== entries) await this.#pages.update(id, rewritten);
    }
  }

  async #append(entries: T[]): Promise<void> {
    let head = await this.#headNumber();
    const latest = await Promise.all([0, 1, 2, 3].map((back) => this.#read(head - back)));
    const fresh = entries.filter((entry) => !latest.flat().some(({ key }) => key === entry.key));
    while (fresh.length > 0) {
      const room = PAGE_SIZE - (await this.#read(head)).length;
      if (room === 0) head = await this.#head.update('head', () => head + 1);
      else await this.#pages.update(String(head), (page = []) => [...page, ...fresh.splice(0, room)]);
    }
  }

  /** A damaged file can lose the head, so this also looks past it for pages that have entries. */
  async #headNumber(): Promise<number> {
    let head = (await this.#head.get('head')) ?? 0;
    while ((await this.#read(head + 1)).length > 0) head++;
    return head;
  }

  async #read(page: number): Promise<T[]> {
    return (await this.#pages.get(String(page))) ?? [];
  }
}

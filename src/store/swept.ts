import { join } from 'node:path';
import * as z from 'zod';
import type { IsOld } from '../lib/days.js';
import type { Collection } from './collection.js';
import type { DataFolder } from './document-file.js';
import { DOCUMENT_PATH } from './snapshot-disk.js';

/** For how long the sweep keeps what it removes, damaged files, and what a restore replaces. */
export const RECOVERY_DAYS = 30;

/** `text` is the document's file before the sweep, and `left` is what the sweep left of it, if anything. */
export const sweptSchema = z.object({
  path: z.string().regex(DOCUMENT_PATH),
  text: z.string(),
  left: z.string().nullable(),
  sweptAt: z.number(),
});
type SweptDocument = z.infer<typeof sweptSchema>;

/** Copies of the documents that were removed for their age, in case the clock or the setting was wrong. */
export class Swept {
  readonly #copies: Collection<SweptDocument>;
  readonly #dataFolder: DataFolder;
  readonly #counts = new Map<string, number>();

  constructor(copies: Collection<SweptDocument>, dataFolder: DataFolder) {
    this.#copies = copies;
    this.#dataFolder = dataFolder;
  }

  async keep(collection: string, id: string, text: string, left: string | null): Promise<void> {
    const copy = { path: `${collection}/${id}.json`, text, left, sweptAt: Date.now() };
    await this.#copies.update(`${collection}-${id}`, () => copy);
    this.#counts.set(collection, (this.#counts.get(collection) ?? 0) + 1);
  }

  /** Changes the copy of a document, if there is one, so that what a teacher erases does not linger here. */
  async rewrite(collection: string, id: string, change: (text: string) => string): Promise<void> {
    await this.#copies.update(`${collection}-${id}`, (copy) => {
      const text = copy && change(copy.text);
      return copy && text !== undefined && text !== copy.text ? { ...copy, text } : copy;
    });
  }

  /** How many documents of each collection have been swept since the last call. */
  takeCounts(): [collection: string, count: number][] {
    const counts = [...this.#counts];
    this.#counts.clear();
    return counts;
  }

  /** Deletes the old copies for good, and returns their number. */
  async purge(isOld: IsOld): Promise<number> {
    let purged = 0;
    for await (const [id, { sweptAt }] of this.#copies.scan()) {
      if (!isOld(sweptAt)) continue;
      await this.#copies.remove(id);
      purged++;
    }
    return purged;
  }

  /**
   * Puts back every document that nobody has written since it was swept, and returns their number. It writes to the
   * files directly, so that no statistic counts a game twice, and so the site must not be open.
   */
  async recover(): Promise<number> {
    const { disk, folder } = this.#dataFolder;
    let recovered = 0;
    for await (const [id, { path, text, left }] of this.#copies.scan()) {
      if ((await disk.read(join(folder, path))) === left) {
        await disk.write(join(folder, path), text);
        recovered++;
      }
      await this.#copies.remove(id);
    }
    return recovered;
  }
}

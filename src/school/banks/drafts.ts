import * as z from 'zod';
import { DAY_MS } from '../../lib/days.js';
import type { Collection } from '../../store/collection.js';
import type { Store } from '../../store/store.js';
import type { Reading, ReadOptions } from './import/reading.js';

const READINGS_KEPT = 3;
const READING_LIFE_MS: number = 10 * 60_000;

const draftSchema = z.object({
  id: z.string(),
  ownerId: z.string(),
  usedAt: z.number(),
  /** The bank that it went into, to which a resent "save" leads. */
  savedTo: z.string().nullable(),
});
export type Draft = z.infer<typeof draftSchema>;

export type ReadUpload = (bytes: Uint8Array, options: ReadOptions) => Promise<Reading>;

const inWorker: ReadUpload = async (bytes, options) =>
  (await import('./import/read-in-worker.js')).readInWorker(bytes, options);

/** Imports that are being previewed. The file is kept, so that it can be read again with other columns. */
export class Drafts {
  readonly #drafts: Collection<Draft>;
  /** In base64. */
  readonly #files: Collection<string>;
  /** The latest few, so that turning a page of the preview does not read the file again. */
  readonly #readings = new Map<string, { options: string; reading: Reading; expiry: NodeJS.Timeout }>();
  readonly #readUpload: ReadUpload;

  constructor(store: Store, readUpload: ReadUpload = inWorker) {
    this.#readUpload = readUpload;
    this.#drafts = store.collection('imports', { schema: draftSchema });
    this.#files = store.collection('import-files', { schema: z.string() });
  }

  get(id: string): Promise<Draft | undefined> {
    return this.#drafts.get(id);
  }

  /** A file that is refused whole leaves no draft. */
  async start(id: string, ownerId: string, bytes: Uint8Array): Promise<Reading> {
    const reading = await this.#read(id, bytes, {});
    if (reading.refusal) return reading;
    await this.#drafts.update(id, () => ({ id, ownerId, usedAt: Date.now(), savedTo: null }));
    await this.#files.update(id, () => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('base64'));
    return reading;
  }

  /** Undefined once it is saved or swept. */
  async read(id: string, options: ReadOptions): Promise<Reading | undefined> {
    const known = this.#readings.get(id);
    if (known?.options === JSON.stringify(options)) return known.reading;
    const file = await this.#files.get(id);
    if (file === undefined) return undefined;
    await this.#drafts.update(id, (draft) => draft && { ...draft, usedAt: Date.now() });
    return this.#read(id, Buffer.from(file, 'base64'), options);
  }

  async finish(id: string, savedTo: string): Promise<void> {
    await this.#drafts.update(id, (draft) => draft && { ...draft, usedAt: Date.now(), savedTo });
    await this.#dropFile(id);
  }

  async sweep(now: number): Promise<void> {
    for await (const [id, { usedAt }] of this.#drafts.scan()) {
      if (usedAt + READING_LIFE_MS >= now - DAY_MS) continue;
      await this.#dropFile(id);
      await this.#drafts.remove(id);
    }
  }

  async #read(id: string, bytes: Uint8Array, options: ReadOptions): Promise<Reading> {
    const reading = await this.#readUpload(bytes, options);
    if (reading.refusal) return reading;
    this.#forget(id);
    const expiry = setTimeout(() => this.#forget(id), READING_LIFE_MS).unref();
    this.#readings.set(id, { options: JSON.stringify(options), reading, expiry });
    for (const older of [...this.#readings.keys()].slice(0, -READINGS_KEPT)) this.#forget(older);
    return reading;
  }

  #forget(id: string): void {
    clearTimeout(this.#readings.get(id)?.expiry);
    this.#readings.delete(id);
  }

  #dropFile(id: string): Promise<void> {
    this.#forget(id);
    return this.#files.remove(id);
  }
}

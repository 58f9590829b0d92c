import { join } from 'node:path';
import type { Disk } from './disk.js';

/** A document's path inside the data folder has the form `collection/id.json`. */
export const DOCUMENT_PATH: RegExp = /^[a-z0-9-]+\/[a-z0-9-]+\.json$/;

/** A document's file, by its path inside the data folder. */
export interface StoredFile {
  path: string;
  text: string;
}

export function documentPathOf(folder: string, file: string): string {
  return file.slice(join(folder, '/').length).replaceAll('\\', '/');
}

/**
 * A disk that can be read as it stood at one moment while writes go on: during a snapshot, a file's old text is kept
 * before it is first changed. The result is what a crash at that moment would leave, which the site recovers from.
 */
export class SnapshotDisk implements Disk {
  readonly #disk: Disk;
  readonly #snapshots = new Set<Map<string, Promise<string | null>>>();

  constructor(disk: Disk) {
    this.#disk = disk;
  }

  read(path: string): Promise<string | null> {
    return this.#disk.read(path);
  }

  list(folder: string): Promise<string[]> {
    return this.#disk.list(folder);
  }

  move(from: string, to: string): Promise<void> {
    return this.#disk.move(from, to);
  }

  async write(path: string, text: string): Promise<void> {
    if (this.#snapshots.size > 0) await this.#keepForSnapshots(path);
    return this.#disk.write(path, text);
  }

  async remove(path: string): Promise<void> {
    await this.#keepForSnapshots(path);
    return this.#disk.remove(path);
  }

  /** Every document under `folder`, by its path inside it. */
  async *snapshot(folder: string): AsyncGenerator<StoredFile> {
    const kept = new Map<string, Promise<string | null>>();
    const take = async (file: string): Promise<StoredFile[]> => {
      const path = documentPathOf(folder, file);
      const text = DOCUMENT_PATH.test(path) ? await this.#keep(kept, file) : null;
      kept.set(file, Promise.resolve(null));
      return text === null ? [] : [{ path, text }];
    };
    this.#snapshots.add(kept);
    try {
      for (const collection of await this.list(folder)) {
        if (!/^[a-z0-9-]+$/.test(collection)) continue;
        for (const name of await this.list(join(folder, collection))) yield* await take(join(folder, collection, name));
      }
      // This picks up the documents that were deleted before their folder was listed.
      for (const file of [...kept.keys()]) yield* await take(file);
    } finally {
      this.#snapshots.delete(kept);
    }
  }

  #keep(kept: Map<string, Promise<string | null>>, path: string): Promise<string | null> {
    const text = kept.get(path) ?? this.#disk.read(path);
    kept.set(path, text);
    return text;
  }

  /** A failed read must not fail the write. The backup meets the same error, and reports it. */
  #keepForSnapshots(path: string): Promise<unknown> {
    return Promise.allSettled([...this.#snapshots].map((kept) => this.#keep(kept, path)));
  }
}

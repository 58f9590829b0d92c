import { basename, dirname, join } from 'node:path';
import type { Adapter } from 'lowdb';
import { z } from 'zod';
import type { Log } from '../lib/log.js';
import type { Migration } from '../lib/migration.js';
import type { Disk } from './disk.js';
import { NewerFormatError } from './errors.js';

export interface Format<T> {
  schema: z.ZodType<T>;
  /** `migrations[0]` turns format 1 into format 2, and so on. Documents are migrated as they are read. */
  migrations?: Migration[];
}

export interface DataFolder {
  folder: string;
  disk: Disk;
  log: Log;
}

/** lowdb treats a falsy value such as 0 as missing, so every value is wrapped in an object. */
export type Boxed<T> = { data: T } | null;

const envelope = z.object({ format: z.int().min(1), data: z.unknown() });

export async function setAside(path: string, { folder, disk, log }: DataFolder): Promise<void> {
  const aside = join(folder, 'damaged', `${basename(dirname(path))}.${Date.now()}.${basename(path)}`);
  await disk.move(path, aside);
  log(`${path} is damaged. It was set aside as ${aside}`);
}

/** A durable lowdb adapter for one versioned document. Writing null deletes it. */
export class DocumentFile<T> implements Adapter<Boxed<T>> {
  readonly #path: string;
  readonly #format: Format<T>;
  readonly #dataFolder: DataFolder;

  constructor(path: string, format: Format<T>, dataFolder: DataFolder) {
    this.#path = path;
    this.#format = format;
    this.#dataFolder = dataFolder;
  }

  async read(): Promise<Boxed<T>> {
    const text = await this.#dataFolder.disk.read(this.#path);
    if (text === null) return null;
    try {
      return { data: this.#decode(text) };
    } catch (error) {
      if (error instanceof NewerFormatError) throw error;
      await setAside(this.#path, this.#dataFolder);
      return null;
    }
  }

  write(boxed: Boxed<T>): Promise<void> {
    if (boxed === null) return this.#dataFolder.disk.remove(this.#path);
    const format = (this.#format.migrations?.length ?? 0) + 1;
    return this.#dataFolder.disk.write(this.#path, JSON.stringify({ format, data: boxed.data }));
  }

  #decode(text: string): T {
    const { format, data } = envelope.parse(JSON.parse(text));
    const { schema, migrations = [] } = this.#format;
    if (format > migrations.length + 1) throw new NewerFormatError(this.#path);
    return schema.parse(migrations.slice(format - 1).reduce((older, migrate) => migrate(older), data));
  }
}

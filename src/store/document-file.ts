import { basename, dirname, join } from 'node:path';
import type { Adapter } from 'lowdb';
import * as z from 'zod';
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

export function encode<T>(data: T, { migrations = [] }: Format<T>): string {
  return JSON.stringify({ format: migrations.length + 1, data });
}

export async function setAside(path: string, { folder, disk, log }: DataFolder): Promise<void> {
  const aside = join(folder, 'damaged', `${basename(dirname(path))}.${Date.now()}.${basename(path)}`);
  await disk.move(path, aside);
  log(`${path} is damaged. It was set aside as ${aside}`);
}

/** A durable lowdb adapter for one versioned document. Writing null deletes it. */
export class DocumentFile<T> implements Adapter<Boxed<T>> {
  protected readonly path: string;
  protected readonly format: Format<T>;
  protected readonly dataFolder: DataFolder;

  constructor(path: string, format: Format<T>, dataFolder: DataFolder) {
    this.path = path;
    this.format = format;
    this.dataFolder = dataFolder;
  }

  async read(): Promise<Boxed<T>> {
    const text = await this.dataFolder.disk.read(this.path);
    const boxed = this.decode(text);
    if (text !== null && !boxed) await setAside(this.path, this.dataFolder);
    return boxed;
  }

  write(boxed: Boxed<T>): Promise<void> {
    if (boxed === null) return this.dataFolder.disk.remove(this.path);
    return this.dataFolder.disk.write(this.path, encode(boxed.data, this.format));
  }

  /** Null if the file is missing or damaged. */
  protected decode(text: string | null): Boxed<T> {
    if (text === null) return null;
    try {
      const { format, data } = envelope.parse(JSON.parse(text));
      const { schema, migrations = [] } = this.format;
      if (format > migrations.length + 1) throw new NewerFormatError(this.path);
      return { data: schema.parse(migrations.slice(format - 1).reduce((older, migrate) => migrate(older), data)) };
    } catch (error) {
      if (error instanceof NewerFormatError) throw error;
      return null;
    }
  }
}

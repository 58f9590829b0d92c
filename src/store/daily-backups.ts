import { mkdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { writeBackup } from './backup.js';
import { BACKUPS_FOLDER, dateInName } from './backup-names.js';
import { EARLIEST_TIME } from './calendar.js';
import type { AppendingDisk } from './disk.js';
import { DataFolderError } from './errors.js';
import type { StoredFile } from './snapshot-disk.js';
import type { Store } from './store.js';

export const BACKUPS_KEPT = 5;
const FREE_MEGABYTES = 200;
/** A backup rests after every few documents, so that a lesson has the disk and the processor most of the time. */
const DOCUMENTS_AT_A_TIME = 10;
const REST_MS = 10;
/** The number gives their order, so that a wrong date cannot push a good backup out. */
const NAME: RegExp = /^daily-(\d+)-(\d{4}-\d\d-\d\d)\.backup$/;

export interface DailyBackup {
  file: string;
  number: number;
  date: string;
}

/** A backup for each of the last few days on which the server ran. */
export class DailyBackups {
  readonly #folder: string;
  readonly #disk: AppendingDisk;
  readonly #store: Store;

  constructor(store: Store, dataFolder: string, disk: AppendingDisk) {
    this.#disk = disk;
    this.#store = store;
    this.#folder = join(dataFolder, BACKUPS_FOLDER);
  }

  /** The oldest first. */
  async list(): Promise<DailyBackup[]> {
    const backups = (await this.#disk.list(this.#folder)).flatMap((name) => {
      const [, number, date] = NAME.exec(name) ?? [];
      return date ? { file: join(this.#folder, name), number: Number(number), date } : [];
    });
    return backups.sort((one, other) => one.number - other.number);
  }

  async latestMadeAt(): Promise<number | null> {
    const latest = (await this.list()).at(-1);
    return latest ? (await stat(latest.file)).mtimeMs : null;
  }

  /** Makes the backup of the day, unless there is one. */
  async make(time: number, signal?: AbortSignal): Promise<void> {
    const date = dateInName(time);
    const earlier = await this.list();
    const sameDay = earlier.find((backup) => backup.date === date);
    // With a flat battery every day has the same date, so that date's backup is made again.
    if (sameDay && time >= EARLIEST_TIME) return;
    await mkdir(this.#folder, { recursive: true, mode: 0o700 });
    await this.#removeDrafts();
    const name = `daily-${(earlier.at(-1)?.number ?? 0) + 1}-${date}.backup`;
    await writeBackup(this.#gently(earlier, signal), join(this.#folder, name));
    if (sameDay) await this.#disk.remove(sameDay.file);
    for (const { file } of (await this.list()).slice(0, -BACKUPS_KEPT)) await this.#disk.remove(file);
  }

  async #removeDrafts(): Promise<void> {
    for (const name of await this.#disk.list(this.#folder)) {
      if (/^daily-.*\.backup\.tmp$/.test(name)) await rm(join(this.#folder, name), { force: true });
    }
  }

  async *#gently(earlier: DailyBackup[], signal?: AbortSignal): AsyncGenerator<StoredFile> {
    const expendable = earlier.slice(0, -1);
    let count = 0;
    for await (const document of this.#store.snapshot()) {
      if (count++ % DOCUMENTS_AT_A_TIME === 0) {
        await sleep(REST_MS, undefined, { signal });
        await this.#makeRoom(expendable);
      }
      yield document;
    }
  }

  /** On a disk that is nearly full the older backups give way, but never the latest. */
  async #makeRoom(expendable: DailyBackup[]): Promise<void> {
    while ((await this.#disk.freeBytes(this.#folder)) < FREE_MEGABYTES * 1e6) {
      const oldest = expendable.shift();
      if (!oldest) throw new DataFolderError(`Less than ${FREE_MEGABYTES} MB are free in ${this.#folder}.`);
      await this.#disk.remove(oldest.file);
    }
  }
}

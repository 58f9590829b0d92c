import { join, sep } from 'node:path';
import type { AppendingDisk, AppendOnlyFile, Disk } from './disk.js';
import { type DataFolder, setAside } from './document-file.js';
import { isDiskFull } from './errors.js';
import { type Change, journalLine, readLines } from './journal-lines.js';
import { SharedJob } from './shared-job.js';
import { documentPathOf } from './snapshot-disk.js';
import { writeEach } from './write-each.js';

const FLUSH_AFTER_MS = 1000;
/** A longer document would hold up every change behind it, so it skips the journal and goes straight to its file. */
const LONGEST_TEXT = 1_000_000;

/** One file of the journal, with the latest text of each path in it. */
interface Segment {
  path: string;
  file?: AppendOnlyFile;
  texts: Map<string, string | null>;
  isDamaged: boolean;
}

/**
 * A disk on which many changes share one sync. A change is safe once it is a line in `journal/N.log`. About a second
 * later it is flushed to its document's own file, and the segment is deleted.
 */
export class Journal implements Disk {
  readonly #dataFolder: DataFolder & { disk: AppendingDisk };
  /** The segments that have not been flushed, oldest first. */
  #segments: Segment[] = [];
  readonly #appends = new SharedJob(() => this.#appendWaiting());
  readonly #flushes = new SharedJob(() => this.#flushSegments());
  readonly #waiting: Change[] = [];
  /**
   * Paths whose files could not be written. The next append copies their lines, so that their old segments can be
   * deleted.
   */
  readonly #unwritten: string[] = [];
  #appending: Promise<void> = Promise.resolve();
  #open: Segment | null = null;
  #lastNumber = 0;
  #timer: NodeJS.Timeout | undefined;
  #isFailing = false;
  #isClosed = false;

  /** Opens the journal, with any segments that a crash left. The caller must hold the folder's lock. */
  static async open(dataFolder: DataFolder & { disk: AppendingDisk }): Promise<Journal> {
    const journal = await Journal.load(dataFolder);
    journal.#flushSoon();
    return journal;
  }

  /** Like `open`, but nothing is written until the first change. */
  static async load(dataFolder: DataFolder & { disk: AppendingDisk }): Promise<Journal> {
    const journal = new Journal(dataFolder);
    const names = await dataFolder.disk.list(join(dataFolder.folder, 'journal'));
    const numbers = names.filter((name) => /^\d+\.log$/.test(name)).map((name) => Number.parseInt(name, 10));
    for (const number of numbers.sort((one, other) => one - other)) {
      const segment = journal.#addSegment(number);
      const { changes, isDamaged } = readLines((await dataFolder.disk.read(segment.path)) ?? '');
      for (const [documentPath, text] of changes) segment.texts.set(join(dataFolder.folder, documentPath), text);
      segment.isDamaged = isDamaged;
    }
    return journal;
  }

  private constructor(dataFolder: DataFolder & { disk: AppendingDisk }) {
    this.#dataFolder = dataFolder;
  }

  async read(path: string): Promise<string | null> {
    const text = this.#unflushed(path);
    return text === undefined ? this.#dataFolder.disk.read(path) : text;
  }

  async list(folder: string): Promise<string[]> {
    const inside = join(folder, sep);
    const unflushed = this.#segments.flatMap(({ texts }) => [...texts]).filter(([path]) => path.startsWith(inside));
    const names = new Set(await this.#dataFolder.disk.list(folder));
    for (const [path, text] of unflushed) {
      const rest = path.slice(inside.length);
      if (text === null) names.delete(rest);
      else names.add(rest.split(sep)[0] ?? rest);
    }
    return [...names];
  }

  async write(path: string, text: string): Promise<void> {
    if (text.length <= LONGEST_TEXT) return this.#record(path, text);
    await this.#flushPath(path);
    return this.#dataFolder.disk.write(path, text);
  }

  /** Deleting is how a teacher frees space, so when there is no room for its line it goes straight to the flush. */
  async remove(path: string): Promise<void> {
    try {
      await this.#record(path, null);
    } catch (error) {
      if (!isDiskFull(error) || this.#isClosed) throw error;
      this.#addSegment(this.#lastNumber + 1).texts.set(path, null);
      await this.flush();
      if ((await this.#dataFolder.disk.read(path)) !== null) throw error;
    }
  }

  async move(from: string, to: string): Promise<void> {
    await this.#flushPath(from);
    return this.#dataFolder.disk.move(from, to);
  }

  /**
   * Writes the changes to their documents' files. Those that fail stay in the journal, and the failure is logged once.
   */
  async flush(): Promise<void> {
    try {
      await this.#flushes.next();
      this.#isFailing = false;
    } catch (error) {
      if (!this.#isFailing)
        this.#dataFolder.log('Saved changes stay in the journal until their files can be written', error);
      this.#isFailing = true;
    }
  }

  /** Later changes are refused, since the folder may by then be another process's. */
  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    await this.#appends.next().catch(() => undefined);
    await this.flush();
    await this.#seal();
  }

  #unflushed(path: string): string | null | undefined {
    return this.#segments.findLast(({ texts }) => texts.has(path))?.texts.get(path);
  }

  /** A path must leave the journal before its file is changed directly, or an older line would undo the change. */
  async #flushPath(path: string): Promise<void> {
    if (this.#unflushed(path) !== undefined) await this.flush();
    if (this.#isClosed || this.#unflushed(path) !== undefined) throw new Error(`Cannot write ${path} now`);
  }

  #record(path: string, text: string | null): Promise<void> {
    if (this.#isClosed) return Promise.reject(new Error('The journal is closed'));
    this.#waiting.push([path, text]);
    return this.#appends.next();
  }

  #addSegment(number: number): Segment {
    const segment = {
      path: join(this.#dataFolder.folder, 'journal', `${number}.log`),
      texts: new Map(),
      isDamaged: false,
    };
    this.#segments.push(segment);
    this.#lastNumber = number;
    return segment;
  }

  async #appendWaiting(): Promise<void> {
    const unwritten = this.#unwritten.splice(0).map((path): Change => [path, this.#unflushed(path) ?? null]);
    const batch = [...unwritten, ...this.#waiting.splice(0)];
    if (batch.length === 0) return;
    this.#open ??= this.#addSegment(this.#lastNumber + 1);
    this.#flushSoon();
    this.#appending = this.#append(this.#open, batch);
    await this.#appending;
  }

  async #append(segment: Segment, batch: Change[]): Promise<void> {
    const { disk, folder } = this.#dataFolder;
    segment.file ??= await disk.create(segment.path);
    await segment.file.append(batch.map(([path, text]) => journalLine([documentPathOf(folder, path), text])).join(''));
    for (const [path, text] of batch) segment.texts.set(path, text);
  }

  #flushSoon(): void {
    if (this.#isClosed || this.#segments.length === 0) return;
    this.#timer ??= setTimeout(async () => {
      await this.flush();
      this.#timer = undefined;
      this.#flushSoon();
    }, FLUSH_AFTER_MS).unref();
  }

  /** Sends later changes to a new segment, and returns the earlier segments. */
  async #seal(): Promise<Segment[]> {
    const [sealed, last] = [[...this.#segments], this.#open];
    this.#open = null;
    await this.#appending.catch(() => undefined);
    await last?.file?.close();
    return sealed;
  }

  async #flushSegments(): Promise<void> {
    const sealed = await this.#seal();
    // On a full disk every failed append leaves an empty segment, so those are deleted first.
    for (const segment of sealed) if (segment.texts.size === 0) await this.#discard(segment);
    const failures = await writeEach(this.#dataFolder.disk, new Map(sealed.flatMap(({ texts }) => [...texts])));
    if (failures.size > 0) {
      this.#unwritten.push(...failures.keys());
      await this.#appends.next();
    }
    for (const segment of sealed) if (segment.texts.size > 0) await this.#discard(segment);
    if (failures.size > 0) throw [...failures.values()][0];
  }

  async #discard(segment: Segment): Promise<void> {
    const { disk } = this.#dataFolder;
    const isKept = segment.isDamaged && (await disk.read(segment.path)) !== null;
    await (isKept ? setAside(segment.path, this.#dataFolder) : disk.remove(segment.path));
    this.#segments = this.#segments.filter((other) => other !== segment);
  }
}

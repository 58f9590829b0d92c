import { join, sep } from 'node:path';
import type { AppendingDisk, Disk, GrowingFile } from './disk.js';
import { type DataFolder, setAside } from './document-file.js';
import { type Change, lineOf, readLines } from './journal-lines.js';
import { placeIn } from './snapshot-disk.js';
import { Turns } from './turns.js';
import { writeEach } from './write-each.js';

const FILE_AFTER_MS = 1000;
/** A bank this long would hold up every move behind it, so it goes straight to its file. */
const LONGEST_TEXT = 1_000_000;

/** One file of the journal, with the latest text of each path in it. */
interface Segment {
  path: string;
  file?: GrowingFile;
  texts: Map<string, string | null>;
  isDamaged: boolean;
}

/**
 * A disk whose changes share their syncs. A change is safe once it is a line in `journal/N.log`; about a second later
 * it is filed in its document's own file, and the segment is deleted.
 */
export class Journal implements Disk {
  readonly #data: DataFolder & { disk: AppendingDisk };
  /** Oldest first. */
  #segments: Segment[] = [];
  readonly #appends = new Turns(() => this.#appendWaiting());
  readonly #filings = new Turns(() => this.#fileSegments());
  readonly #waiting: Change[] = [];
  /** Paths whose files could not be written. The next append copies their lines, so that the rest can go. */
  readonly #stuck: string[] = [];
  #appending: Promise<void> = Promise.resolve();
  #open: Segment | null = null;
  #lastNumber = 0;
  #timer: NodeJS.Timeout | undefined;
  #isFailing = false;
  #isClosed = false;

  /** Takes up what a crash left. The caller holds the folder's lock. */
  static async open(data: DataFolder & { disk: AppendingDisk }): Promise<Journal> {
    const journal = new Journal(data);
    const names = await data.disk.list(join(data.folder, 'journal'));
    const numbers = names.filter((name) => /^\d+\.log$/.test(name)).map((name) => Number.parseInt(name, 10));
    for (const number of numbers.sort((one, other) => one - other)) {
      const segment = journal.#addSegment(number);
      const { changes, isDamaged } = readLines((await data.disk.read(segment.path)) ?? '');
      for (const [place, text] of changes) segment.texts.set(join(data.folder, place), text);
      segment.isDamaged = isDamaged;
    }
    journal.#fileSoon();
    return journal;
  }

  private constructor(data: DataFolder & { disk: AppendingDisk }) {
    this.#data = data;
  }

  async read(path: string): Promise<string | null> {
    const text = this.#unfiled(path);
    return text === undefined ? this.#data.disk.read(path) : text;
  }

  async list(folder: string): Promise<string[]> {
    const inside = join(folder, sep);
    const unfiled = this.#segments.flatMap(({ texts }) => [...texts]).filter(([path]) => path.startsWith(inside));
    const names = new Set(await this.#data.disk.list(folder));
    for (const [path, text] of unfiled) {
      const rest = path.slice(inside.length);
      if (text === null) names.delete(rest);
      else names.add(rest.split(sep)[0] ?? rest);
    }
    return [...names];
  }

  async write(path: string, text: string): Promise<void> {
    if (text.length <= LONGEST_TEXT) return this.#record(path, text);
    await this.#release(path);
    return this.#data.disk.write(path, text);
  }

  remove(path: string): Promise<void> {
    return this.#record(path, null);
  }

  async move(from: string, to: string): Promise<void> {
    await this.#release(from);
    return this.#data.disk.move(from, to);
  }

  /** Files all that it can. The rest stays in the journal, and is reported once. */
  async file(): Promise<void> {
    try {
      await this.#filings.next();
      this.#isFailing = false;
    } catch (error) {
      if (!this.#isFailing) this.#data.log('Saved changes stay in the journal until their files can be written', error);
      this.#isFailing = true;
    }
  }

  /** Later changes are refused, since the folder may by then be another process's. */
  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    await this.#appends.next().catch(() => undefined);
    await this.file();
    await this.#seal();
  }

  #unfiled(path: string): string | null | undefined {
    return this.#segments.findLast(({ texts }) => texts.has(path))?.texts.get(path);
  }

  /** Before a file is changed directly, so that an older line cannot undo the change. */
  async #release(path: string): Promise<void> {
    if (this.#unfiled(path) !== undefined) await this.file();
    if (this.#isClosed || this.#unfiled(path) !== undefined) throw new Error(`Cannot write ${path} now`);
  }

  #record(path: string, text: string | null): Promise<void> {
    if (this.#isClosed) return Promise.reject(new Error('The journal is closed'));
    this.#waiting.push([path, text]);
    return this.#appends.next();
  }

  #addSegment(number: number): Segment {
    const segment = { path: join(this.#data.folder, 'journal', `${number}.log`), texts: new Map(), isDamaged: false };
    this.#segments.push(segment);
    this.#lastNumber = number;
    return segment;
  }

  async #appendWaiting(): Promise<void> {
    const stuck = this.#stuck.splice(0).map((path): Change => [path, this.#unfiled(path) ?? null]);
    const batch = [...stuck, ...this.#waiting.splice(0)];
    if (batch.length === 0) return;
    this.#open ??= this.#addSegment(this.#lastNumber + 1);
    this.#fileSoon();
    this.#appending = this.#append(this.#open, batch);
    await this.#appending;
  }

  async #append(segment: Segment, batch: Change[]): Promise<void> {
    const { disk, folder } = this.#data;
    segment.file ??= await disk.create(segment.path);
    await segment.file.append(batch.map(([path, text]) => lineOf([placeIn(folder, path), text])).join(''));
    for (const [path, text] of batch) segment.texts.set(path, text);
  }

  #fileSoon(): void {
    if (this.#isClosed || this.#segments.length === 0) return;
    this.#timer ??= setTimeout(async () => {
      await this.file();
      this.#timer = undefined;
      this.#fileSoon();
    }, FILE_AFTER_MS).unref();
  }

  /** Sends later changes to a new segment, and gives all those before it. */
  async #seal(): Promise<Segment[]> {
    const [sealed, last] = [[...this.#segments], this.#open];
    this.#open = null;
    await this.#appending.catch(() => undefined);
    await last?.file?.close();
    return sealed;
  }

  async #fileSegments(): Promise<void> {
    const sealed = await this.#seal();
    // A full disk leaves an empty one at every try.
    for (const segment of sealed) if (segment.texts.size === 0) await this.#discard(segment);
    const failures = await writeEach(this.#data.disk, new Map(sealed.flatMap(({ texts }) => [...texts])));
    if (failures.size > 0) {
      this.#stuck.push(...failures.keys());
      await this.#appends.next();
    }
    for (const segment of sealed) if (segment.texts.size > 0) await this.#discard(segment);
    if (failures.size > 0) throw [...failures.values()][0];
  }

  async #discard(segment: Segment): Promise<void> {
    const { disk } = this.#data;
    const isKept = segment.isDamaged && (await disk.read(segment.path)) !== null;
    await (isKept ? setAside(segment.path, this.#data) : disk.remove(segment.path));
    this.#segments = this.#segments.filter((other) => other !== segment);
  }
}

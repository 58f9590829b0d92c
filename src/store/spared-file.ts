import { basename, dirname, join } from 'node:path';
import { BACKUPS_FOLDER } from './backup-names.js';
import { type Boxed, type DataFolder, DocumentFile, type Format, setAside } from './document-file.js';
import { DataFolderError } from './errors.js';

/** One of the few documents that the whole site depends on. */
export interface VitalDocument<T> extends Format<T> {
  collection: string;
  id: string;
  /** What starting without it costs, for the message that refuses to start. */
  costOfLoss: string;
}

/** A document's file with a copy in `spare/`. It is mended from the copy, and never taken to be missing when damaged. */
export class SparedFile<T> extends DocumentFile<T> {
  readonly #sparePath: string;
  readonly #costOfLoss: string;

  constructor(path: string, format: Format<T>, dataFolder: DataFolder, costOfLoss: string) {
    super(path, format, dataFolder);
    this.#sparePath = join(dataFolder.folder, 'spare', `${basename(dirname(path))}-${basename(path)}`);
    this.#costOfLoss = costOfLoss;
  }

  /** Copying may fail, since a full disk must not stop the site from starting. The next start tries again. */
  override async read(): Promise<Boxed<T>> {
    const { disk } = this.dataFolder;
    const [text, spareText] = await Promise.all([disk.read(this.path), disk.read(this.#sparePath)]);
    if (text === null && spareText === null) return null;
    const own = this.decode(text);
    if (own && text !== null) {
      if (spareText !== text) await disk.write(this.#sparePath, text).catch(() => undefined);
      return own;
    }
    const spare = this.decode(spareText);
    if (!spare || spareText === null) throw this.#refusal(text, spareText);
    this.dataFolder.log(`${this.path} could not be read, so its spare copy is used`);
    await this.#mend(text !== null, spareText).catch(() => undefined);
    return spare;
  }

  /** The two writes share one append to the journal. */
  override async write(boxed: Boxed<T>): Promise<void> {
    const spare = new DocumentFile(this.#sparePath, this.format, this.dataFolder);
    const writes = [super.write(boxed), spare.write(boxed)];
    await Promise.allSettled(writes);
    await Promise.all(writes);
  }

  async #mend(isThere: boolean, spareText: string): Promise<void> {
    if (isThere) await setAside(this.path, this.dataFolder);
    await this.dataFolder.disk.write(this.path, spareText);
  }

  #refusal(text: string | null, spareText: string | null): DataFolderError {
    const damaged = [...(text === null ? [] : [this.path]), ...(spareText === null ? [] : [this.#sparePath])];
    const backups = join(this.dataFolder.folder, BACKUPS_FOLDER);
    return new DataFolderError(
      `${this.path} is damaged or missing, and has no good spare copy. Nothing was changed. Put a good copy in its ` +
        `place, or run "recreo restore FILE" with a backup (any daily ones are in ${backups}). As a last resort, ` +
        `delete ${damaged.join(' and ')}: ${this.#costOfLoss}.`,
    );
  }
}

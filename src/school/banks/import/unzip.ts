import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { type Entry, fromBufferPromise, type ZipFile } from 'yauzl';
import { MOST_UNPACKED_BYTES, MOST_UNPACKED_MEGABYTES, MOST_ZIP_ENTRIES } from './limits.js';
import { refusals } from './messages.js';
import { FileRefusal } from './report.js';

/** A zip, or a document that is one. It counts the bytes that really come out, since headers can claim any size. */
export class Zip {
  readonly #file: ZipFile;
  readonly #entries: Map<string, Entry>;
  #unpacked = 0;

  constructor(file: ZipFile, entries: Map<string, Entry>) {
    this.#file = file;
    this.#entries = entries;
  }

  get paths(): string[] {
    return [...this.#entries.keys()];
  }

  async unpack(isWanted: (path: string) => boolean): Promise<Map<string, Buffer>> {
    const files = new Map<string, Buffer>();
    for (const [path, entry] of this.#entries) {
      if (isWanted(path)) files.set(path, await this.#bytesOf(entry).catch(refuseAsDamaged));
    }
    return files;
  }

  async #bytesOf(entry: Entry): Promise<Buffer> {
    if (entry.isEncrypted()) throw new FileRefusal(refusals.say('lockedZip'));
    const chunks: Buffer[] = [];
    for await (const chunk of await this.#file.openReadStreamPromise(entry)) {
      this.#unpacked += chunk.length;
      if (this.#unpacked > MOST_UNPACKED_BYTES) throw tooBig();
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  }
}

function tooBig(): FileRefusal {
  return new FileRefusal(refusals.say('zipTooBig', { megabytes: MOST_UNPACKED_MEGABYTES, files: MOST_ZIP_ENTRIES }));
}

function refuseAsDamaged(error: unknown): never {
  throw error instanceof FileRefusal ? error : new FileRefusal(refusals.say('damaged'));
}

/** A Mac writes names in UTF-8 without saying so, and Windows in Western Europe writes them in its old code page. */
function pathOf({ fileNameRaw }: Entry): string {
  return iconv.decode(fileNameRaw, isUtf8(fileNameRaw) ? 'utf8' : 'cp850').replaceAll('\\', '/');
}

async function list(bytes: Uint8Array): Promise<Zip> {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const file = await fromBufferPromise(buffer, { decodeStrings: false, validateEntrySizes: false });
  if (file.entryCount > MOST_ZIP_ENTRIES) throw tooBig();
  const entries = new Map<string, Entry>();
  for await (const entry of file.eachEntry()) entries.set(pathOf(entry), entry);
  return new Zip(file, entries);
}

export function openZip(bytes: Uint8Array): Promise<Zip> {
  return list(bytes).catch(refuseAsDamaged);
}

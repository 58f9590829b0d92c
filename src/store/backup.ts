import { createReadStream, createWriteStream } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { PassThrough, pipeline as pipe, type Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import * as z from 'zod';
import { type Disk, realDisk } from './disk.js';
import { DataFolderError, errorCode, NewerFormatError } from './errors.js';
import { dataFoldersIn, finishRestore, swapIn, UNPACKING } from './folder-swap.js';
import { identify } from './identity.js';
import { DOCUMENT_PATH, type StoredFile } from './snapshot-disk.js';

/* A backup is gzipped JSON, one value a line: a header, each document, and a count that proves nothing is missing. */
const FORMAT = 1;
const headerSchema = z.object({ recreoBackup: z.int() });
const lineSchema = z.union([
  z.object({ path: z.string().regex(DOCUMENT_PATH), text: z.string() }),
  z.object({ documents: z.int() }),
]);
const WRITES_AT_ONCE = 32;

/** The bytes of a backup. They end in an error if a document cannot be read. */
export function packBackup(files: AsyncIterable<StoredFile>): Readable {
  async function* lines(): AsyncGenerator<string> {
    let documents = 0;
    yield `${JSON.stringify({ recreoBackup: FORMAT })}\n`;
    for await (const file of files) {
      documents++;
      yield `${JSON.stringify(file)}\n`;
    }
    yield `${JSON.stringify({ documents })}\n`;
  }
  // The pipeline passes any error on to its last stream, where the reader meets it.
  return pipe(lines, createGzip(), () => undefined);
}

/** Writes a backup and returns its number of documents. An earlier file is replaced only once the new one is whole. */
export async function writeBackup(files: AsyncIterable<StoredFile>, file: string): Promise<number> {
  let documents = 0;
  async function* counted(): AsyncGenerator<StoredFile> {
    for await (const document of files) {
      documents++;
      yield document;
    }
  }
  const draft = `${file}.tmp`;
  try {
    await pipeline(packBackup(counted()), createWriteStream(draft, { mode: 0o600 }));
    const handle = await open(draft, 'r+');
    await handle.sync().finally(() => handle.close());
    await rename(draft, file);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    if (error instanceof DataFolderError) throw error;
    throw new DataFolderError(`Cannot write the backup ${file} (${errorCode(error)}).`);
  }
  return documents;
}

async function unpack(file: string, folder: string): Promise<number> {
  // The pipeline passes any error on to `input`, where the loop meets it.
  const input = pipe(createReadStream(file), createGunzip(), new PassThrough(), () => undefined);
  let batch: StoredFile[] = [];
  let documents = -1;
  for await (const text of createInterface({ input })) {
    const json: unknown = JSON.parse(text);
    if (documents++ === -1) {
      if (headerSchema.parse(json).recreoBackup > FORMAT) throw new NewerFormatError(file);
      continue;
    }
    const line = lineSchema.parse(json);
    if ('path' in line && batch.push(line) < WRITES_AT_ONCE) continue;
    await Promise.all(batch.map((document) => realDisk.write(join(folder, document.path), document.text)));
    batch = [];
    if ('documents' in line && line.documents === documents - 1) return line.documents;
  }
  throw new Error('The backup is cut short');
}

/**
 * Replaces the folder's data with a backup. The old data moves to `keptIn`, and only after the whole backup has been
 * read without error. The caller must hold the folder's lock.
 */
export async function restoreBackup(
  file: string,
  folder: string,
  disk: Disk = realDisk,
): Promise<{ documents: number; keptIn: string | null }> {
  await finishRestore(folder, disk);
  const oldFolders = await dataFoldersIn(folder);
  if (oldFolders.length > 0 && !oldFolders.some((name) => ['site', 'spare', 'sessions'].includes(name))) {
    throw new DataFolderError(`${folder} holds other things, and no Recreo data. Name an empty folder with --data.`);
  }
  const staging = join(folder, UNPACKING);
  let documents: number;
  try {
    documents = await unpack(file, staging);
    await identify({ folder: staging, disk: realDisk, log: () => undefined });
  } catch (error) {
    await rm(staging, { recursive: true, force: true });
    if (error instanceof NewerFormatError) throw new NewerFormatError(file);
    const cause = /^E[A-Z]+$/.test(errorCode(error)) ? errorCode(error) : 'it is not a whole Recreo backup';
    throw new DataFolderError(`Cannot restore ${file} (${cause}). Nothing was changed.`);
  }
  const keptIn = await swapIn(folder, disk).catch((error: unknown) => {
    throw new DataFolderError(
      `The restore was cut short (${errorCode(error)}). Close whatever else uses ${folder}, and run it again.`,
    );
  });
  return { documents, keptIn };
}

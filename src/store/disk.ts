import fs from 'node:fs';
import { mkdir, readdir, rm, statfs } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { errorCode } from './errors.js';
import { syncFolder } from './folder-sync.js';

/** All that the store asks of a file system. A change resolves only once it would survive a power cut. */
export interface Disk {
  read(path: string): Promise<string | null>;
  write(path: string, text: string): Promise<void>;
  move(from: string, to: string): Promise<void>;
  remove(path: string): Promise<void>;
  list(folder: string): Promise<string[]>;
}

export interface AppendOnlyFile {
  /** If it fails, the file is left as it was. */
  append(text: string): Promise<void>;
  close(): Promise<void>;
}

export interface AppendingDisk extends Disk {
  create(path: string): Promise<AppendOnlyFile>;
  freeBytes(folder: string): Promise<number>;
}

// The callback forms cost half of what node:fs/promises does with its file handles.
const readFile = promisify(fs.readFile);
const open = promisify(fs.open);
const writeFile = promisify(fs.writeFile);
const datasync = promisify(fs.fdatasync);
const truncate = promisify(fs.ftruncate);
const close = promisify(fs.close);
const rename = promisify(fs.rename);
const RENAME_TRIES = 10;

const draftOf = (path: string): string => `${path}.tmp`;

async function orIfMissing<T>(attempt: Promise<T>, fallback: () => T | Promise<T>): Promise<T> {
  try {
    return await attempt;
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return fallback();
    throw error;
  }
}

async function makeFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await syncFolder(dirname(folder));
}

function creatingFolder<T>(path: string, attempt: () => Promise<T>): Promise<T> {
  return orIfMissing(attempt(), () => makeFolder(dirname(path)).then(attempt));
}

async function writeSynced(path: string, text: string): Promise<void> {
  const descriptor = await open(path, 'w', 0o600);
  try {
    await writeFile(descriptor, text);
    await datasync(descriptor);
  } finally {
    await close(descriptor);
  }
}

function appendOnlyFile(path: string, descriptor: number): AppendOnlyFile {
  let size = 0;
  let hasLeftovers = false;
  const cutLeftovers = async (): Promise<void> => {
    await truncate(descriptor, size);
    await datasync(descriptor);
    hasLeftovers = false;
  };
  return {
    async append(text: string): Promise<void> {
      const bytes = Buffer.from(text);
      if (hasLeftovers) await cutLeftovers();
      try {
        // This write only copies to the system's cache, which is quicker than handing the work to a thread.
        for (let done = 0; done < bytes.length; ) {
          done += fs.writeSync(descriptor, bytes, done, bytes.length - done, size + done);
        }
        await datasync(descriptor);
        if (size === 0) await syncFolder(dirname(path));
        size += bytes.length;
      } catch (error) {
        hasLeftovers = true;
        await cutLeftovers().catch(() => undefined);
        throw error;
      }
    },
    close: () => close(descriptor),
  };
}

/** On Windows a virus scanner can hold a fresh file for a moment. */
async function renameWithRetries(from: string, to: string): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await rename(from, to);
    } catch (error) {
      if (attempt === RENAME_TRIES || !['EPERM', 'EACCES', 'EBUSY'].includes(errorCode(error))) throw error;
      await sleep(attempt * 10);
    }
  }
}

/** Changes to this disk do nothing. It is for finding out whether a folder can be opened, or reading one that is held. */
export function readOnly(disk: Disk): Disk {
  const ignore = (): Promise<void> => Promise.resolve();
  return {
    read: (path) => disk.read(path),
    list: (path) => disk.list(path),
    write: ignore,
    move: ignore,
    remove: ignore,
  };
}

export const realDisk: AppendingDisk = {
  read(path: string): Promise<string | null> {
    return orIfMissing<string | null>(readFile(path, 'utf8'), () => null);
  },

  async write(path: string, text: string): Promise<void> {
    try {
      await creatingFolder(path, () => writeSynced(draftOf(path), text));
      await renameWithRetries(draftOf(path), path);
    } catch (error) {
      // On a full disk, a half-written draft would use up the last of the space.
      await rm(draftOf(path), { force: true }).catch(() => undefined);
      throw error;
    }
    await syncFolder(dirname(path));
  },

  async create(path: string): Promise<AppendOnlyFile> {
    return appendOnlyFile(path, await creatingFolder(path, () => open(path, 'wx', 0o600)));
  },

  async move(from: string, to: string): Promise<void> {
    await makeFolder(dirname(to));
    await renameWithRetries(from, to);
    await syncFolder(dirname(to));
  },

  async remove(path: string): Promise<void> {
    for (const file of [path, draftOf(path)]) await rm(file, { force: true, maxRetries: RENAME_TRIES });
    await orIfMissing(syncFolder(dirname(path)), () => undefined);
  },

  async freeBytes(folder: string): Promise<number> {
    const { bavail, bsize } = await statfs(folder);
    return bavail * bsize;
  },

  list(folder: string): Promise<string[]> {
    return readdir(folder).catch((error: unknown) => {
      if (['ENOENT', 'ENOTDIR'].includes(errorCode(error))) return [];
      throw error;
    });
  },
};

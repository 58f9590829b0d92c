import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { isFolder } from '../lib/is-folder.js';
import { BACKUPS_FOLDER } from './backup-names.js';
import type { Disk } from './disk.js';

/*
 * A restore swaps the data by renaming folders. The name of the folder that holds the new data says how far it has
 * got, so that it can be taken up at any step.
 */
/** The backup is still being read, and nothing else has changed. */
export const UNPACKING = '.restore-unpacking';
/** The backup is whole, and whatever is still in the data folder is old. */
const UNPACKED = '.restore-unpacked';
/** The old data has all left, and whatever is in the data folder is new. */
const ARRIVING = '.restore-arriving';
const REPLACED = '.restore-replaced';

export function isBeingRestored(names: string[]): boolean {
  return names.includes(UNPACKED) || names.includes(ARRIVING);
}

/** The folders that a restore replaces. The daily backups stay, so that another of them can be tried. */
export async function dataFoldersIn(folder: string): Promise<string[]> {
  const names = await readdir(folder);
  return names.filter((name) => /^[a-z0-9-]+$/.test(name) && name !== BACKUPS_FOLDER && isFolder(join(folder, name)));
}

/** Returns where the old data is now, or null if there was none. */
async function swap(folder: string, disk: Disk): Promise<string | null> {
  const move = (from: string, to: string): Promise<void> => disk.move(join(folder, from), join(folder, to));
  if ((await disk.list(folder)).includes(UNPACKED)) {
    for (const name of await dataFoldersIn(folder)) await move(name, join(REPLACED, name));
    await move(UNPACKED, ARRIVING);
  }
  for (const name of await disk.list(join(folder, ARRIVING))) await move(join(ARRIVING, name), name);
  const keptIn = `.before-restore-${new Date().toISOString().replace(/\D/g, '')}`;
  const hadData = (await disk.list(folder)).includes(REPLACED);
  if (hadData) await move(REPLACED, keptIn);
  await rm(join(folder, ARRIVING), { recursive: true });
  return hadData ? join(folder, keptIn) : null;
}

/** Puts the unpacked backup in the place of the folder's data. After its first step there is no going back. */
export async function swapIn(folder: string, disk: Disk): Promise<string | null> {
  await disk.move(join(folder, UNPACKING), join(folder, UNPACKED));
  return swap(folder, disk);
}

/** Undoes a restore that was cut short while unpacking, or finishes a later one and returns true. */
export async function finishRestore(folder: string, disk: Disk): Promise<boolean> {
  await rm(join(folder, UNPACKING), { recursive: true, force: true });
  if (!isBeingRestored(await disk.list(folder))) return false;
  await swap(folder, disk);
  return true;
}

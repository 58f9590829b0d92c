import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { IsOld } from '../lib/days.js';
import { realDisk } from './disk.js';

const DAMAGED: RegExp = /^[a-z0-9-]+\.(\d+)\./;
const REPLACED: RegExp = /^\.before-restore-(\d{4})(\d\d)(\d\d)(\d\d)(\d\d)\d{5}$/;

/** Deletes the old files in `damaged/` and the old copies that restores have left, and returns their paths. */
export async function purgeLeftovers(folder: string, isOld: IsOld): Promise<string[]> {
  const damaged = (await realDisk.list(join(folder, 'damaged'))).filter((name) => {
    const setAsideAt = DAMAGED.exec(name)?.[1];
    return setAsideAt !== undefined && isOld(Number(setAsideAt));
  });
  const replaced = (await realDisk.list(folder)).filter(
    (name) => REPLACED.test(name) && isOld(Date.parse(name.replace(REPLACED, '$1-$2-$3T$4:$5Z'))),
  );
  const paths = [...damaged.map((name) => join('damaged', name)), ...replaced];
  for (const path of paths) await rm(join(folder, path), { recursive: true, force: true });
  return paths;
}

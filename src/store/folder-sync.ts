import fs from 'node:fs';
import { promisify } from 'node:util';
import { SharedJob } from './shared-job.js';

const fsync = promisify(fs.fsync);
const syncs = new Map<string, SharedJob>();

async function sync(folder: string): Promise<void> {
  const descriptor = fs.openSync(folder, 'r');
  await fsync(descriptor).finally(() => fs.closeSync(descriptor));
}

/** Makes the renames done so far in a folder durable. */
export async function syncFolder(folder: string): Promise<void> {
  if (process.platform === 'win32') return; // Windows cannot open a folder to sync it.
  const job = syncs.get(folder) ?? new SharedJob(() => sync(folder));
  syncs.set(folder, job);
  return job.next();
}

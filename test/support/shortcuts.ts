import { appendFileSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { readBuiltInQuestions } from '../../src/school/banks/built-in.js';
import { readQuestionFile } from '../../src/school/banks/import/read.js';
import { realDisk } from '../../src/store/disk.js';

/** Real files, never synced. Each change still lets other requests in first, so that races stay possible. */
const unsyncedDisk = {
  ...realDisk,
  async write(path, text) {
    await setImmediate();
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(`${path}.tmp`, text);
    renameSync(`${path}.tmp`, path);
  },
  async create(path) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, '', { flag: 'wx' });
    return { append: (text) => setImmediate().then(() => appendFileSync(path, text)), close: async () => undefined };
  },
  async remove(path) {
    await setImmediate();
    rmSync(path, { force: true });
  },
};

const builtIn = new Map();

async function readBuiltIn(language) {
  if (!builtIn.has(language)) builtIn.set(language, readBuiltInQuestions(language));
  return structuredClone(await builtIn.get(language));
}

/**
 * Options of the wiring that spare a test server its slowest work: the password hash, a thread for each upload, reading
 * the built-in banks again, and waiting for the disk. No flag or variable of the command leads to them.
 */
export const SHORTCUTS = {
  passwordCost: { N: 2, r: 1, p: 1 },
  bankReaders: { readUpload: readQuestionFile, readBuiltIn },
  disk: unsyncedDisk,
};

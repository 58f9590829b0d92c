import fs from 'node:fs';
import { vi } from 'vitest';
import { realDisk } from '../../src/store/disk.js';

const noSpace = () => Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });

/** The real disk, except that append number `failingAppend` fails, and everything while `isFull`. An append fails partway. */
export function faultyDisk() {
  const disk = {
    ...realDisk,
    appends: 0,
    failingAppend: 0,
    isFull: false,

    freeBytes: async (folder) => (disk.isFull ? 0 : realDisk.freeBytes(folder)),

    write: (path, text) => (disk.isFull ? Promise.reject(noSpace()) : realDisk.write(path, text)),

    async create(path) {
      const file = await realDisk.create(path);
      const append = (text) => {
        if (++disk.appends !== disk.failingAppend && !disk.isFull) return file.append(text);
        const spy = vi.spyOn(fs, 'writeSync').mockImplementation((descriptor, bytes, from, length, position) => {
          spy.mockRestore();
          fs.writeSync(descriptor, bytes, from, Math.ceil(length * 0.6), position);
          throw noSpace();
        });
        return file.append(text);
      };
      return { ...file, append };
    },
  };
  return disk;
}

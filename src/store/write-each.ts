import type { Disk } from './disk.js';

/** The files of one class need only one writer, so that a move waits behind one sync at most. */
const FILES_PER_WRITER = 100;
const MOST_WRITERS = 32;

/**
 * Writes each text to its path, or removes the path for null, and gives the error of each that failed. A longer list
 * gets more writers, since on a busy server one alone would fall ever further behind.
 */
export async function writeEach(disk: Disk, texts: Map<string, string | null>): Promise<Map<string, unknown>> {
  const failures = new Map<string, unknown>();
  const remaining = texts.entries();
  const writer = async (): Promise<void> => {
    for (const [path, text] of remaining) {
      await (text === null ? disk.remove(path) : disk.write(path, text)).catch((error) => failures.set(path, error));
    }
  };
  const writers = Math.min(MOST_WRITERS, Math.ceil(texts.size / FILES_PER_WRITER));
  await Promise.all(Array.from({ length: writers }, writer));
  return failures;
}

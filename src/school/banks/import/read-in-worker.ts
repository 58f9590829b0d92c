import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { itemAt } from '../../../lib/lists.js';
import { logToStderr } from '../../../lib/log.js';
import { MOST_BYTES, MOST_MEGABYTES } from './limits.js';
import { refusals } from './messages.js';
import type { Reading, ReadOptions } from './reading.js';
import { refused } from './report.js';

interface WorkerLimits {
  megabytes: number;
  milliseconds: number;
}

export interface Job {
  files: Uint8Array[];
  options: ReadOptions;
}

const LIMITS: WorkerLimits = { megabytes: 512, milliseconds: 60_000 };

function startWorker(workerData: Job, megabytes: number): Worker {
  const settings = { workerData, execArgv: [], resourceLimits: { maxOldGenerationSizeMb: megabytes } };
  if (import.meta.url.endsWith('.js')) return new Worker(new URL('worker.js', import.meta.url), settings);
  // Run from source, a thread has to load TypeScript by itself, and only tsx's ES module build can.
  const tsx = pathToFileURL(createRequire(import.meta.url).resolve('tsx/esm/api')).href.replace(/\.cjs$/, '.mjs');
  const code = `import(${JSON.stringify(tsx)}).then((tsx) => tsx.tsImport('./worker.ts', ${JSON.stringify(import.meta.url)}))`;
  return new Worker(code, { ...settings, eval: true });
}

function refusedAll({ files }: Job, cause: 'tooSlow' | 'tooHeavy' | 'failed'): Reading[] {
  return files.map(() => refused(refusals.say(cause)));
}

function run(job: Job, limits: WorkerLimits): Promise<Reading[]> {
  return new Promise((resolve) => {
    const worker = startWorker(job, limits.megabytes);
    let outcome: Reading[] | undefined;
    const finish = (readings: Reading[]): void => {
      outcome ??= readings;
      void worker.terminate();
    };
    const timer = setTimeout(() => finish(refusedAll(job, 'tooSlow')), limits.milliseconds);
    worker.on('message', finish);
    worker.on('error', (error: NodeJS.ErrnoException) => {
      const tooHeavy = error.code === 'ERR_WORKER_OUT_OF_MEMORY';
      if (!tooHeavy) logToStderr('The thread that reads question files failed', error);
      finish(refusedAll(job, tooHeavy ? 'tooHeavy' : 'failed'));
    });
    worker.on('exit', () => {
      clearTimeout(timer);
      resolve(outcome ?? refusedAll(job, 'failed'));
    });
  });
}

let queue: Promise<unknown> = Promise.resolve();

/**
 * `readQuestionFile` for each file, in a thread that takes the readers' memory with it when it ends. One job runs at a
 * time, so that the games keep a core. It never rejects.
 */
export function readAllInWorker(job: Job, limits: Partial<WorkerLimits> = {}): Promise<Reading[]> {
  const readings = queue.then(() => run(job, { ...LIMITS, ...limits })).catch(() => refusedAll(job, 'failed'));
  // The queue must not hold on to the last file's questions.
  queue = readings.then(() => undefined);
  return readings;
}

export async function readInWorker(
  bytes: Uint8Array,
  options: ReadOptions = {},
  limits: Partial<WorkerLimits> = {},
): Promise<Reading> {
  if (bytes.length > MOST_BYTES) return refused(refusals.say('tooBig', { most: MOST_MEGABYTES }));
  return itemAt(await readAllInWorker({ files: [bytes], options }, limits), 0);
}

import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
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
  bytes: Uint8Array;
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

function run(job: Job, limits: WorkerLimits): Promise<Reading> {
  return new Promise((resolve) => {
    const worker = startWorker(job, limits.megabytes);
    let outcome: Reading | undefined;
    const finish = (reading: Reading): void => {
      outcome ??= reading;
      void worker.terminate();
    };
    const timer = setTimeout(() => finish(refused(refusals.say('tooSlow'))), limits.milliseconds);
    worker.on('message', finish);
    worker.on('error', (error: NodeJS.ErrnoException) => {
      const tooHeavy = error.code === 'ERR_WORKER_OUT_OF_MEMORY';
      if (!tooHeavy) logToStderr('The thread that reads question files failed', error);
      finish(refused(refusals.say(tooHeavy ? 'tooHeavy' : 'failed')));
    });
    worker.on('exit', () => {
      clearTimeout(timer);
      resolve(outcome ?? refused(refusals.say('failed')));
    });
  });
}

let queue: Promise<unknown> = Promise.resolve();

/** `readQuestionFile` in a thread of its own, one file at a time, so that the games keep a core. Never rejects. */
export async function readInWorker(
  bytes: Uint8Array,
  options: ReadOptions = {},
  limits: Partial<WorkerLimits> = {},
): Promise<Reading> {
  if (bytes.length > MOST_BYTES) return refused(refusals.say('tooBig', { most: MOST_MEGABYTES }));
  const reading = queue
    .then(() => run({ bytes, options }, { ...LIMITS, ...limits }))
    .catch(() => refused(refusals.say('failed')));
  // The queue must not hold on to the last file's questions.
  queue = reading.then(() => undefined);
  return reading;
}

import { parentPort, workerData } from 'node:worker_threads';
import { readQuestionFile } from './read.js';
import type { Job } from './read-in-worker.js';

const { bytes, options }: Job = workerData;
parentPort?.postMessage(await readQuestionFile(bytes, options));

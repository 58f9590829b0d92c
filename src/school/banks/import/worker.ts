import { parentPort, workerData } from 'node:worker_threads';
import { readQuestionFile } from './read.js';
import type { Job } from './read-in-worker.js';

const { files, options }: Job = workerData;
parentPort?.postMessage(await Promise.all(files.map((bytes) => readQuestionFile(bytes, options))));

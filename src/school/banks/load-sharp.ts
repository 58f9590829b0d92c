import fs from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type sharp from 'sharp';
import { logToStderr } from '../../lib/log.js';

let loading: Promise<typeof sharp> | undefined;

/**
 * sharp's WebAssembly will not start unless it can inspect the three standard streams, for which it has no use here. Wine
 * refuses that when they go to files. Returns a function that undoes this.
 */
function excuseStandardStreams(): () => void {
  const { fstatSync } = fs;
  const apply = (inspect: typeof fstatSync, self: unknown, given: [descriptor: number]): unknown => {
    try {
      return Reflect.apply(inspect, self, given);
    } catch (error) {
      if (given[0] > 2) throw error;
      return fs.statSync(process.execPath);
    }
  };
  Object.assign(fs, { fstatSync: new Proxy(fstatSync, { apply }) });
  return () => Object.assign(fs, { fstatSync });
}

/**
 * Where the system will not load sharp's native library, sharp turns to @img/sharp-wasm32 by itself. If that fails too,
 * it leaves a rejected promise that nobody can catch, which would end the server and every game for one picture.
 */
async function load(): Promise<typeof sharp> {
  const note = (error: unknown): void => logToStderr('A promise was rejected while sharp was loading', error);
  process.on('unhandledRejection', note);
  const undo = excuseStandardStreams();
  try {
    const { default: loaded } = await import('sharp');
    loaded.cache(false);
    return loaded;
  } finally {
    undo();
    await nextTurn();
    process.off('unhandledRejection', note);
  }
}

export function loadSharp(): Promise<typeof sharp> {
  loading ??= load();
  return loading;
}

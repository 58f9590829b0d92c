import type { Writable } from 'node:stream';
import type { Output } from './output.js';

/** Writes to a stream. A failure, such as a closed pipe, rejects the write that met it. */
export function streamOutput(stream: Writable): Output {
  // The same failure is also an event, which would end the process if nothing listened.
  stream.on('error', () => undefined);
  return (chunk) =>
    new Promise((resolve, reject) => stream.write(chunk, (error) => (error ? reject(error) : resolve())));
}

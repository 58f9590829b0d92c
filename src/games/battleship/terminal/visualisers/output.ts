import type { Writable } from 'node:stream';

/** Where a visualiser writes. The game waits for each write, so a slow reader never makes it fill memory. */
export type Output = (chunk: string | Uint8Array) => Promise<void>;

export interface VisualiserOptions {
  /** The side of a square in pixels, for those that draw. */
  square: number;
}

/** Writes to a stream. A failure, such as a closed pipe, rejects the write that met it. */
export function streamOutput(stream: Writable): Output {
  // The same failure is also an event, which would end the process if nothing listened.
  stream.on('error', () => undefined);
  return (chunk) =>
    new Promise((resolve, reject) => stream.write(chunk, (error) => (error ? reject(error) : resolve())));
}

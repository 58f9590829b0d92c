import type { Visualiser } from '../scripted-game.js';
import type { Output, VisualiserOptions } from './output.js';

interface VisualiserKind {
  /** Where it writes unless told otherwise; null for standard output. */
  defaultFile: string | null;
  make(output: Output, options: VisualiserOptions): Promise<Visualiser>;
}

/** Each is loaded on first use, so that listing them costs the server and `--help` nothing. */
export const VISUALISERS = {
  console: { defaultFile: null, make: async (output) => (await import('./console.js')).consoleVisualiser(output) },
  gif: {
    defaultFile: 'battleship.gif',
    make: async (output, options) => new (await import('./gif.js')).GifVisualiser(output, options),
  },
} satisfies Record<string, VisualiserKind>;
export type VisualiserName = keyof typeof VISUALISERS;

import { encode } from 'uqr';
import { displayCode } from '../../lib/ids.js';
import type { Visit } from '../../web/http/visit.js';
import type { Room } from './room.js';
import type { JoinInfo } from './views.js';

export function joinInfoOf({ publicOrigin, isAlone }: Visit, { code, isLocked }: Room): JoinInfo | null {
  return code === null
    ? null
    : { address: `${publicOrigin.replace('http://', '')}/join`, code: displayCode(code), isLocked, isAlone };
}

/** A QR code as one SVG path, with a stroke for each run of dark squares. */
export function qrOf(text: string): { size: number; path: string } {
  const { size, data } = encode(text, { border: 3 });
  const strokes = data.flatMap((row, y) =>
    [...row.map(Number).join('').matchAll(/1+/g)].map((run) => `M${run.index} ${y}.5h${run[0].length}`),
  );
  return { size, path: strokes.join('') };
}

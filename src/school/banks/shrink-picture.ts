import { extname } from 'node:path';
import type { Sharp } from 'sharp';
import { loadSharp } from './load-sharp.js';

/** A class of 35 then loads a picture in a few seconds, on a school's wireless network. */
const MOST_SERVED_BYTES = 150_000;
/** Above any phone's camera, and small enough to unpack on an old laptop. */
const MOST_PIXELS = 120_000_000;
/** An SVG is drawn at twice its own size, to stay sharp on a projector. */
const SVG_DENSITY = 144;
const MOST_SECONDS = 20;
/** The longest side in pixels, and the JPEG quality, tried in turn. The last fits whatever the picture shows. */
const STEPS: [side: number, quality: number][] = [
  [1600, 75],
  [1280, 65],
  [1024, 55],
  [720, 50],
  [400, 40],
];

export interface ServedPicture {
  extension: string;
  bytes: Buffer;
}

async function shrunk(upright: Sharp, isDrawing: boolean): Promise<ServedPicture> {
  let bytes: Buffer = Buffer.alloc(0);
  for (const [side, quality] of STEPS) {
    const resized = upright.clone().resize(side, side, { fit: 'inside', withoutEnlargement: true });
    // A diagram's lines stay sharp as PNG, which is tried while the picture is still large.
    if (isDrawing && side > 1024) {
      bytes = await resized.clone().png({ palette: true, effort: 1 }).toBuffer();
      if (bytes.length <= MOST_SERVED_BYTES) return { extension: '.png', bytes };
    }
    bytes = await resized.flatten({ background: '#fff' }).jpeg({ quality }).toBuffer();
    if (bytes.length <= MOST_SERVED_BYTES) break;
  }
  return { extension: '.jpg', bytes };
}

/**
 * A picture as pupils get it: upright, small, and with none of the camera's data, such as where it was taken. Null if
 * it cannot be read.
 */
export async function shrinkPicture(file: string, bytes: Buffer): Promise<ServedPicture | null> {
  const sharp = await loadSharp();
  const settings = { limitInputPixels: MOST_PIXELS, autoOrient: true, density: SVG_DENSITY };
  const picture = sharp(bytes, { failOn: 'none', ...settings }).timeout({ seconds: MOST_SECONDS });
  const extension = extname(file);
  try {
    const { exif, xmp, iptc, comments, format } = await picture.metadata();
    // A JPEG has too many places to keep data in, and an SVG may hold scripts, so both are always written afresh.
    const isClean = format !== 'jpeg' && format !== 'svg' && !exif && !xmp && !iptc && !comments;
    if (isClean && bytes.length <= MOST_SERVED_BYTES) return { extension, bytes };
    return await shrunk(picture, ['png', 'gif', 'svg'].includes(format));
  } catch {
    return null;
  }
}

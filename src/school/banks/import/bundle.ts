import type { Upload } from '../../../lib/form.js';
import { pictureFileName } from './picture.js';

/** Files that were sent together, as one zip. So is a lone picture, whose name is its word. */
export async function bundled(uploads: Upload[]): Promise<Uint8Array> {
  const [first, second] = uploads;
  if (first && !second && !pictureFileName(first.bytes)) return first.bytes;
  const { zipSync } = await import('fflate');
  const files = new Map<string, Uint8Array>();
  for (const [index, { name, bytes }] of uploads.entries()) {
    files.set(files.has(name) ? name.replace(/(\.\w+)?$/, ` (${index})$1`) : name, bytes);
  }
  return zipSync(Object.fromEntries(files), { level: 0 });
}

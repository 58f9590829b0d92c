import { createHash } from 'node:crypto';

/** The first element, after any declarations and comments. */
const SVG: RegExp = /^\s*(?:<[?!][^<>]*>\s*)*<svg[\s>]/;

function extensionOf(bytes: Uint8Array): string | null {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  if (start.startsWith('\x89PNG\r\n\x1a\n')) return 'png';
  if (start.startsWith('\xff\xd8\xff')) return 'jpg';
  if (start.startsWith('GIF87a') || start.startsWith('GIF89a')) return 'gif';
  if (start.startsWith('RIFF') && start.slice(8) === 'WEBP') return 'webp';
  return SVG.test(new TextDecoder().decode(bytes.subarray(0, 2000))) ? 'svg' : null;
}

/** The name that a picture is kept under, or null if its content is not PNG, JPEG, GIF, WebP or SVG. */
export function pictureFileName(bytes: Uint8Array): string | null {
  const extension = extensionOf(bytes);
  return extension && `${createHash('sha256').update(bytes).digest('hex').slice(0, 32)}.${extension}`;
}

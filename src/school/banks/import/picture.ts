import { createHash } from 'node:crypto';

function extensionOf(bytes: Uint8Array): string | null {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  if (start.startsWith('\x89PNG\r\n\x1a\n')) return 'png';
  if (start.startsWith('\xff\xd8\xff')) return 'jpg';
  if (start.startsWith('GIF87a') || start.startsWith('GIF89a')) return 'gif';
  return start.startsWith('RIFF') && start.slice(8) === 'WEBP' ? 'webp' : null;
}

/** The name that a picture is kept under, or null if its content is not PNG, JPEG, GIF or WebP. */
export function pictureFileName(bytes: Uint8Array): string | null {
  const extension = extensionOf(bytes);
  return extension && `${createHash('sha256').update(bytes).digest('hex').slice(0, 32)}.${extension}`;
}

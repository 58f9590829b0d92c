import { decodeText } from '../../../../lib/decode-text.js';

export interface CommandFile {
  /** What errors call it. */
  name: string;
  text: string;
}

export function decodeCommandFile(name: string, bytes: Uint8Array): CommandFile {
  return { name, text: decodeText(bytes) };
}

export function linesOf({ text }: CommandFile): string[] {
  // Some Windows tools still end a file with Ctrl-Z.
  return (text.endsWith('\x1a') ? text.slice(0, -1) : text).split(/\r\n|\r|\n/);
}

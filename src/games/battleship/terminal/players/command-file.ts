export interface CommandFile {
  /** What errors call it. */
  name: string;
  text: string;
}

/** Commands are ASCII, so in UTF-16 with no byte-order mark every other byte is zero. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return (first === 0xff && second === 0xfe) || second === 0 ? 'utf-16le' : 'utf-8';
}

export function decodeCommandFile(name: string, bytes: Uint8Array): CommandFile {
  return { name, text: new TextDecoder(encodingOf(bytes)).decode(bytes) };
}

export function linesOf({ text }: CommandFile): string[] {
  // Some Windows tools still end a file with Ctrl-Z.
  return (text.endsWith('\x1a') ? text.slice(0, -1) : text).split(/\r\n|\r|\n/);
}

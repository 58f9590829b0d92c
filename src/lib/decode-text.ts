import { createRequire } from 'node:module';

const require: NodeJS.Require = createRequire(import.meta.url);

/** What schools' computers save. `utf-8-sig` and `utf-16` are the detector's names for files with a byte-order mark. */
const ENCODINGS: string[] = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252', 'mac-roman'];

/** A file's text. The libraries load on the first call, since the detector's models are large. */
export function decodeText(bytes: Uint8Array): string {
  const { chardet }: typeof import('jschardet') = require('jschardet');
  const iconv: typeof import('iconv-lite') = require('iconv-lite');
  // The detector must see the whole file, because its first accent may come after a long picture.
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: Number.MAX_SAFE_INTEGER });
  return iconv.decode(bytes, encoding?.replace('-SIG', '') ?? 'utf-8');
}

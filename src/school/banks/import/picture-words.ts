import { posix } from 'node:path';
import { NO_DETAILS } from '../../../quiz/details.js';
import { Attachments } from './attachments.js';
import { faults } from './messages.js';
import { type Report, Skip } from './report.js';
import { isWord } from './word-list.js';

/** What a camera, a screenshot or a download is called when nobody has named it. */
const UNNAMED: RegExp =
  /\d{4}|^(?:img|dsc|pxl|images?|imagen|download|descarga|untitled|unnamed|sin t[ií]tulo|screenshot|captura de pantalla) ?\d*$/i;

/** `03_polar-bear (2).png` is "polar-bear", and `ice_cream.jpg` is "ice cream". */
function wordOf(path: string): string {
  return posix
    .parse(path.normalize('NFC'))
    .name.replace(/^\d{1,3}(?:[_.-] ?| - )(?=\p{L}{2})| ?\(\d+\)$/gu, '')
    .replace(/_|%20/g, ' ')
    .trim();
}

/** Each picture is the clue to the word that names its file. Where there are several folders, they are the categories. */
export function readPictureWords(pictures: Map<string, Uint8Array>, report: Report): void {
  const paths = [...pictures.keys()].sort(new Intl.Collator('en', { numeric: true }).compare);
  const hasFolders = new Set(paths.map((path) => posix.dirname(path))).size > 1;
  report.reading.format = 'pictures';
  for (const [index, path] of paths.entries()) {
    report.add(index + 1, path, (extras) => {
      const answer = wordOf(path);
      if (!isWord(answer) || UNNAMED.test(answer)) throw new Skip(faults.say('unnamedPicture'));
      const alone = new Attachments(new Map([[path, pictures.get(path) ?? new Uint8Array()]]));
      const category = (hasFolders && path.split('/').at(-2)) || null;
      return { kind: 'short-answer', ...NO_DETAILS, category, picture: alone.picture(path, extras), answer };
    });
  }
}

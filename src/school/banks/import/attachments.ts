import { posix } from 'node:path';
import type { Picture } from '../../../quiz/content/content.js';
import { excerptOf } from '../../../quiz/fault.js';
import { faults, notes } from './messages.js';
import { pictureFileName } from './picture.js';
import { type Extras, Skip } from './report.js';

function comparable(path: string): string {
  return `/${path
    .normalize('NFC')
    .toLowerCase()
    .replaceAll('\\', '/')
    .replace(/^\.?\//, '')}`;
}

/** The pictures that came with a file of questions, which names them. */
export class Attachments {
  /** By each ending of a path, with its extension and without. An ending that two pictures share names neither. */
  readonly #byName = new Map<string, Uint8Array | null>();

  constructor(files: Map<string, Uint8Array> = new Map()) {
    for (const [path, bytes] of files) {
      const parts = comparable(path).split('/').slice(1).slice(-10);
      const endings = parts.map((_, index) => `/${parts.slice(index).join('/')}`);
      for (const name of new Set(endings.flatMap((ending) => [ending, ending.replace(/\.\w+$/, '')]))) {
        this.#byName.set(name, this.#byName.has(name) ? null : bytes);
      }
    }
  }

  #find(name: string): Uint8Array | null | undefined {
    const path = comparable(name);
    return this.#byName.has(path) ? this.#byName.get(path) : this.#byName.get(`/${posix.basename(path)}`);
  }

  /** Whether a text is the name of one of them, extension and all. */
  has(text: string): boolean {
    return this.#byName.size > 0 && /\.(?:png|jpe?g|gif|webp|svg)$/i.test(text) && this.#find(text) !== undefined;
  }

  /** Puts the picture among the extras, or throws a Skip. */
  picture(name: string, extras: Extras): Picture {
    const bytes = this.#find(name);
    const excerpt = { name: excerptOf(name, 60) };
    if (bytes === undefined && /^https?:/i.test(name)) throw new Skip(faults.say('linkedPicture'));
    if (!bytes) throw new Skip(faults.say(bytes === null ? 'twoPictures' : 'missingPicture', excerpt));
    const file = pictureFileName(bytes);
    if (!file) throw new Skip(faults.say('badPicture', excerpt));
    extras.pictures.push({ file, bytes });
    extras.notes.push(notes.say('noDescription'));
    return { file, description: '' };
  }
}

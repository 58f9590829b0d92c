import { unescape as unescapePath } from 'node:querystring';
import type { Node } from '../../../quiz/content/content.js';
import { excerptOf } from '../../../quiz/fault.js';
import { faults, notes } from './messages.js';
import { pictureFileName } from './picture.js';
import { type Extras, Skip } from './report.js';

/** Says what stands in a text for each thing that is not text, or throws a Skip. */
export interface Embedder {
  picture(source: string, description: string): Node[];
  /** Sound, video, a drawing or an attached file. */
  media(): Node[];
}

/** Base64 by path, such as `/map.png`. */
export type Files = Map<string, string>;

export const NOTHING_EMBEDDED: Embedder = {
  picture(source: string): never {
    throw new Skip(faults.say('missingPicture', { name: excerptOf(source.replace('@@PLUGINFILE@@/', ''), 60) }));
  },
  media(): never {
    throw new Skip(faults.say('media'));
  },
};

/** Takes pictures from `data:` addresses and from Moodle's files, and puts them among the extras. */
export function embedderOf(extras: Extras, files: Files = new Map()): Embedder {
  function picture(source: string, description: string): Node[] {
    const inline = /^data:[\w/+.-]*;base64,/.exec(source)?.[0];
    const path = `/${source.replace(/^@@PLUGINFILE@@\/|[?#].*/gs, '')}`;
    const base64 = inline ? source.slice(inline.length) : (files.get(path) ?? files.get(unescapePath(path)));
    if (!base64) return NOTHING_EMBEDDED.picture(source, description);
    // A copy, since a small Buffer shares its memory with others.
    const bytes = new Uint8Array(Buffer.from(base64, 'base64'));
    const file = pictureFileName(bytes);
    if (!file) throw new Skip(faults.say('badPicture', { name: excerptOf(path.slice(1), 60) }));
    extras.pictures.push({ file, bytes });
    if (!description.trim()) extras.notes.push(notes.say('noDescription'));
    return [{ type: 'picture', file, description }];
  }
  return { ...NOTHING_EMBEDDED, picture };
}

/** For an explanation, which is not worth losing its question for. */
export function forgiving(embedder: Embedder, extras: Extras): Embedder {
  function media(): Node[] {
    extras.notes.push(notes.say('explanationMedia'));
    return [];
  }
  function picture(source: string, description: string): Node[] {
    try {
      return embedder.picture(source, description);
    } catch (error) {
      if (error instanceof Skip) return media();
      throw error;
    }
  }
  return { picture, media };
}

import * as z from 'zod';
import type { Question } from '../../quiz/kinds/index.js';
import { picturesOf } from '../../quiz/question.js';
import type { Collection } from '../../store/collection.js';
import type { Store } from '../../store/store.js';
import type { PictureFile } from './import/reading.js';
import type { LastUses } from './last-uses.js';
import { type ServedPicture, shrinkPicture } from './shrink-picture.js';

const storedSchema = z.object({ file: z.string(), base64: z.string() });
type Stored = z.infer<typeof storedSchema>;

/** The digest in a picture's file name. */
function idOf(file: string): string {
  return file.replace(/\..*/, '');
}

export function pictureIdsOf(questions: Question[]): string[] {
  return questions.flatMap(picturesOf).map(({ file }) => idOf(file));
}

/** Questions' pictures, named by their content. They are documents, so that a backup holds them. */
export class Pictures {
  readonly #stored: Collection<Stored>;
  readonly #uses: LastUses;
  /** What pupils get of each picture. It is made when it is first asked for, and again if it is lost. */
  readonly #served: Collection<Stored & { extension: string }>;
  /** A whole class asks for the same picture at once, and shares one shrinking. */
  readonly #shrinking = new Map<string, Promise<ServedPicture | null>>();

  constructor(store: Store, uses: LastUses) {
    this.#stored = store.collection('pictures', { schema: storedSchema });
    this.#served = store.collection('served-pictures', { schema: storedSchema.extend({ extension: z.string() }) });
    this.#uses = uses;
  }

  async keep(pictures: PictureFile[]): Promise<void> {
    await this.#uses.note(pictures.map(({ file }) => idOf(file)));
    for (const { file, bytes } of pictures) {
      await this.#stored.update(
        idOf(file),
        (known) => known ?? { file, base64: Buffer.from(bytes).toString('base64') },
      );
    }
  }

  /** The picture as the teacher gave it, for their own exports. */
  async read(file: string): Promise<Buffer | undefined> {
    const stored = await this.#stored.get(idOf(file));
    if (stored?.file !== file) return undefined;
    await this.#uses.note([idOf(file)]);
    return Buffer.from(stored.base64, 'base64');
  }

  /** The picture as a page shows it. Null if there is none of that name, or it cannot be read. */
  async serve(file: string): Promise<ServedPicture | null> {
    const served = await this.#served.get(idOf(file));
    if (served?.file === file) {
      await this.#uses.note([idOf(file)]);
      return { extension: served.extension, bytes: Buffer.from(served.base64, 'base64') };
    }
    const shrinking = this.#shrinking.get(file) ?? this.#shrink(file).finally(() => this.#shrinking.delete(file));
    this.#shrinking.set(file, shrinking);
    return shrinking;
  }

  async sweep(isNeeded: (id: string, file: string) => boolean): Promise<void> {
    for await (const [id, { file }] of this.#stored.scan()) {
      if (!isNeeded(id, file)) await this.#stored.retire(id, (known) => (isNeeded(id, file) ? known : undefined));
    }
    for await (const [id, { file }] of this.#served.scan()) if (!isNeeded(id, file)) await this.#served.remove(id);
  }

  async #shrink(file: string): Promise<ServedPicture | null> {
    const original = await this.read(file);
    const picture = original ? await shrinkPicture(file, original) : null;
    if (!picture) return null;
    const served = { file, extension: picture.extension, base64: picture.bytes.toString('base64') };
    // On a full disk the picture is still shown, and only made again next time.
    await this.#served.update(idOf(file), () => served).catch(() => undefined);
    return picture;
  }
}

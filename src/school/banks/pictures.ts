import { z } from 'zod';
import type { Question } from '../../quiz/kinds/index.js';
import { picturesOf } from '../../quiz/question.js';
import type { Collection } from '../../store/collection.js';
import type { Store } from '../../store/store.js';
import type { PictureFile } from './import/reading.js';
import type { LastUses } from './last-uses.js';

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
  /** Decoded pictures are cached, because a whole class asks for the same one at once. */
  readonly #decoded = new WeakMap<Stored, Buffer>();

  constructor(store: Store, uses: LastUses) {
    this.#stored = store.collection('pictures', { schema: storedSchema });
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

  async read(file: string): Promise<Buffer | undefined> {
    const stored = await this.#stored.get(idOf(file));
    if (stored?.file !== file) return undefined;
    await this.#uses.note([idOf(file)]);
    const bytes = this.#decoded.get(stored) ?? Buffer.from(stored.base64, 'base64');
    this.#decoded.set(stored, bytes);
    return bytes;
  }

  async sweep(isNeeded: (id: string, file: string) => boolean): Promise<void> {
    for await (const [id, { file }] of this.#stored.scan()) {
      if (!isNeeded(id, file)) await this.#stored.retire(id, (known) => (isNeeded(id, file) ? known : undefined));
    }
  }
}

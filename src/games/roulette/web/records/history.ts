import type { Ledger } from '../../../../engine/matches.js';
import { renamed } from '../../../../school/players/renaming.js';
import { Archive, type ArchivePage } from '../../../../store/archive.js';
import type { Store } from '../../../../store/store.js';
import { type Entry, entrySchema, type Table } from '../../rules/state.js';

/** Every bet that was played at the table, kept apart so that a move never gets slower. */
export class History implements Ledger<Table> {
  readonly #archive: Archive<Entry>;

  constructor(store: Store) {
    this.#archive = new Archive(store, 'roulette-history', entrySchema);
  }

  mark(table: Table): string | null {
    return table.unarchived.at(-1)?.key ?? null;
  }

  async record({ state }: { state: Table }): Promise<void> {
    const archived = await this.lastSerial();
    await this.#archive.append(...state.unarchived.filter(({ key }) => Number(key) > archived));
  }

  async lastSerial(): Promise<number> {
    return Number((await this.#archive.page(1, 1)).entries[0]?.key ?? 0);
  }

  page(number: number): Promise<ArchivePage<Entry>> {
    return this.#archive.page(number);
  }

  renamePerson(personId: string, name: string | null): Promise<void> {
    return this.#archive.rewrite((entry) => renamed(entry, entrySchema, personId, name));
  }
}

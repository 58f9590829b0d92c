import type { Ledger } from '../../../engine/matches.js';
import { renamed } from '../../../engine/people.js';
import { Archive, type ArchivePage } from '../../../store/archive.js';
import type { Store } from '../../../store/store.js';
import { type HistoryEntry, historyEntrySchema, type Table } from '../rules/state.js';

/** Every bet played at the table. It is stored apart from the table's state, so that moves do not slow as it grows. */
export class History implements Ledger<Table> {
  readonly #archive: Archive<HistoryEntry>;

  constructor(store: Store) {
    this.#archive = new Archive(store, 'roulette-history', historyEntrySchema);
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

  page(number: number): Promise<ArchivePage<HistoryEntry>> {
    return this.#archive.page(number);
  }

  renamePerson(personId: string, name: string | null): Promise<void> {
    return this.#archive.rewrite((entry) => renamed(entry, historyEntrySchema, personId, name));
  }
}

import * as z from 'zod';
import type { Match } from '../../../../engine/match.js';
import type { Ledger } from '../../../../engine/matches.js';
import { NO_NAME, renamed } from '../../../../engine/people.js';
import { itemAt, total } from '../../../../lib/lists.js';
import { Archive } from '../../../../store/archive.js';
import type { Collection } from '../../../../store/collection.js';
import type { Store } from '../../../../store/store.js';
import { standingsOf } from '../../rules/contest-view.js';
import type { State } from '../../rules/state.js';
import {
  byMerit,
  type Career,
  careerKey,
  careerSchema,
  type Finished,
  finishedSchema,
  type Row,
  rowSchema,
  withResult,
} from './records.js';

export const RANKED = 100;
const TOP = 'top';

function ranked(rows: Row[], { person, played, won, right, wrong }: Row): Row[] {
  const listed = rows.find((row) => row.person.personId === person.personId);
  // Two of one person's games can be recorded at once, and the older total may arrive last.
  if (listed && listed.played > played) return rows;
  const row = { person, played, won, right, wrong };
  const next = (listed ? rows.with(rows.indexOf(listed), row) : [...rows, row]).sort(byMerit).slice(0, RANKED);
  return next.includes(row) ? next : rows;
}

/** Running totals, so that recording a game and showing a page cost the same after any number of games. */
export class Statistics implements Ledger<State> {
  readonly finished: Archive<Finished>;
  readonly #careers: Collection<Career>;
  readonly #ranking: Collection<Row[]>;

  constructor(store: Store) {
    this.finished = new Archive(store, 'trivia-finished', finishedSchema);
    this.#careers = store.collection('trivia-careers', { schema: careerSchema });
    this.#ranking = store.collection('trivia-ranking', { schema: z.array(rowSchema) });
  }

  /** A game that ends before any answer is not counted. */
  mark({ contest }: State): string | null {
    const wasPlayed = contest.tokens.some(({ right, wrong }) => total(right) + total(wrong) > 0);
    return contest.phase.kind === 'over' && wasPlayed ? 'over' : null;
  }

  async record({ id, state: { contest, seats } }: Match<State>): Promise<void> {
    if (contest.phase.kind !== 'over') return;
    const { categories, length } = contest.terms;
    const standings = standingsOf(contest).map((each) => ({ ...each, person: itemAt(seats, each.index).person }));
    const counting = standings
      .filter(({ person }) => person.name !== NO_NAME)
      .map(async ({ person, won, token }) => {
        const result = { matchId: id, person, won, token, categories };
        const career = await this.#careers.update(careerKey(person.personId), (known) => withResult(known, result));
        await this.#rank(career);
      });
    await Promise.all(counting);
    const scores = standings.map(({ person, place, won, token }) => {
      return { person, place, won, wedges: token.wedges.length, right: total(token.right), wrong: total(token.wrong) };
    });
    const { endedAt } = contest.phase;
    await this.finished.append({ key: id, endedAt, length, wedgesToWin: categories.length, scores });
  }

  async ranking(): Promise<Row[]> {
    return (await this.#ranking.get(TOP)) ?? [];
  }

  career(key: string): Promise<Career | undefined> {
    return this.#careers.get(key);
  }

  /** A null name deletes the person's totals and blanks them in finished games. */
  async renamePerson(personId: string, name: string | null): Promise<void> {
    const career = await this.#careers.update(careerKey(personId), (known) =>
      known && name !== null ? { ...known, person: { personId, name } } : undefined,
    );
    await (career ? this.#rank(career) : this.#unrank(personId));
    await this.finished.rewrite((game) => renamed(game, finishedSchema, personId, name));
  }

  async #rank(career: Career): Promise<void> {
    await this.#ranking.update(TOP, (rows = []) => ranked(rows, career));
  }

  async #unrank(personId: string): Promise<void> {
    const before = await this.ranking();
    if (!before.some(({ person }) => person.personId === personId)) return;
    await this.#ranking.update(TOP, (rows = []) => rows.filter(({ person }) => person.personId !== personId));
    if (before.length < RANKED) return;
    // Only this rare case has to search for whoever now takes the last place.
    let best: Row[] = [];
    for await (const [, career] of this.#careers.scan()) best = ranked(best, career);
    await this.#ranking.update(TOP, (rows = []) => best.reduce(ranked, rows));
  }
}

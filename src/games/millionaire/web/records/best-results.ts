import { createHash } from 'node:crypto';
import * as z from 'zod';
import type { Match } from '../../../../engine/match.js';
import { NO_NAME, personSchema } from '../../../../engine/people.js';
import type { Collection } from '../../../../store/collection.js';
import type { Store } from '../../../../store/store.js';
import { endingOf, rungsWon } from '../../rules/climb.js';
import { countUsed } from '../../rules/lifelines.js';
import type { Choices, State } from '../../rules/state.js';

const SHOWN = 10;
/** More than are shown, so that removing someone leaves no gap. */
const KEPT = 30;

const resultSchema = personSchema.extend({ prize: z.int(), right: z.int(), lifelines: z.int(), date: z.number() });
export type Result = z.infer<typeof resultSchema>;

/** Only games of the same bank and levels are compared. */
export type Table = Pick<Choices, 'bank' | 'hardest'>;

function idOf({ bank, hardest }: Table): string {
  return `${createHash('sha256').update(bank).digest('hex').slice(0, 20)}-${hardest}`;
}

function bestFirst(one: Result, other: Result): number {
  return other.prize - one.prize || other.right - one.right || one.lifelines - other.lifelines || one.date - other.date;
}

/** A person has one row, their best, so adding a result twice changes nothing. */
function including(results: Result[], result: Result): Result[] {
  const own = results.find(({ personId }) => personId === result.personId);
  if (own && bestFirst(own, result) <= 0) return results;
  const next = [...results.filter((other) => other !== own), result].sort(bestFirst).slice(0, KEPT);
  return next.includes(result) ? next : results;
}

export class BestResults {
  readonly #tables: Collection<Result[]>;

  constructor(store: Store) {
    this.#tables = store.collection('millionaire-best', { schema: z.array(resultSchema) });
  }

  async top(table: Table): Promise<Result[]> {
    return ((await this.#tables.get(idOf(table))) ?? []).slice(0, SHOWN);
  }

  async record({ state, updatedAt }: Match<State>): Promise<void> {
    const { person, choices, climb } = state;
    const prize = endingOf(climb)?.prize;
    if (!prize || person.name === NO_NAME) return;
    const right = rungsWon(climb);
    const result = { ...person, prize, right, lifelines: countUsed(climb.lifelines), date: updatedAt };
    await this.#tables.update(idOf(choices), (results = []) => including(results, result));
  }

  /** A null name removes the person's rows. */
  async rename(personId: string, name: string | null): Promise<void> {
    const renamed = (result: Result): Result[] => {
      if (result.personId !== personId) return [result];
      return name === null ? [] : [{ ...result, name }];
    };
    for await (const [id, found] of this.#tables.scan()) {
      if (!found.some((result) => result.personId === personId)) continue;
      await this.#tables.update(id, (results = []) => results.flatMap(renamed));
    }
  }
}

import * as z from 'zod';
import type { PlayerId } from '../../../../engine/game.js';
import type { Match } from '../../../../engine/match.js';
import type { Players } from '../../../../school/players/players.js';
import type { Collection } from '../../../../store/collection.js';
import type { Store } from '../../../../store/store.js';
import { millionaire } from '../../rules/game.js';
import type { State } from '../../rules/state.js';

const KEYS_KEPT = 2000;
const LATEST_GAMES_READ = 20;

function keysShown({ climb }: State): string[] {
  return climb.log.questions.slice(0, climb.asked).map(({ key }) => key);
}

function endingWith(keys: string[], latest: string[]): string[] {
  return [...keys.filter((key) => !latest.includes(key)), ...latest].slice(-KEYS_KEPT);
}

/** The questions that each player has met. It is written when a game ends, so no other move pays for it. */
export class SeenQuestions {
  readonly #stored: Collection<string[]>;
  readonly #players: Players;

  constructor(store: Store, players: Players) {
    this.#stored = store.collection('millionaire-seen', { schema: z.array(z.string()) });
    this.#players = players;
  }

  async record({ state }: Match<State>): Promise<void> {
    await this.#stored.update(state.playerId, (keys = []) => endingWith(keys, keysShown(state)));
  }

  /** The most recent last. Abandoned games were never recorded, so the latest games are read as well. */
  async by(playerId: PlayerId, readMatch: (id: string) => Promise<Match<State> | undefined>): Promise<string[]> {
    const { matches } = await this.#players.get(playerId);
    const latest = matches.filter(({ game, done }) => game === millionaire.id && !done).slice(0, LATEST_GAMES_READ);
    const read = await Promise.all(latest.reverse().map(({ id }) => readMatch(id)));
    const unrecorded = read.flatMap((match) =>
      match && !millionaire.isOver(match.state) ? keysShown(match.state) : [],
    );
    return endingWith((await this.#stored.get(playerId)) ?? [], unrecorded);
  }
}

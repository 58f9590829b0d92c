import * as z from 'zod';
import type { PlayerId } from '../../engine/game.js';
import { type Person, personSchema } from '../../engine/people.js';
import type { IsOld } from '../../lib/days.js';
import { fold } from '../../lib/i18n/text.js';
import type { Collection } from '../../store/collection.js';
import type { Store } from '../../store/store.js';
import { Problem } from '../../web/http/problem.js';
import type { Codes } from './codes.js';
import { messages } from './messages.js';
import { sameName } from './person.js';

const MATCHES_KEPT = 500;
const MOST_PEOPLE = 300;

const matchRefSchema = z.object({
  game: z.string(),
  id: z.string(),
  done: z.boolean(),
  /** The player whose place this one takes there, in a match that was in a browser before their return code. */
  playsAs: z.string().optional(),
});
export type MatchRef = z.infer<typeof matchRefSchema>;

const playerSchema = z.object({
  activeAt: z.number(),
  returnCode: z.string().nullable(),
  /** The most recently used comes first. */
  people: z.array(personSchema),
  peopleMade: z.int(),
  /** Newest first. `done` only spares the home page from opening a match again. */
  matches: z.array(matchRefSchema),
});
export type Player = z.infer<typeof playerSchema>;

const NEW_PLAYER: Player = { activeAt: 0, returnCode: null, people: [], peopleMade: 0, matches: [] };

export function playerOf(personId: string): PlayerId {
  return personId.replace(/-\d+$/, '');
}

function withRoomForOneMore(matches: MatchRef[]): MatchRef[] {
  if (matches.length < MATCHES_KEPT) return matches;
  return matches.toSpliced(
    matches.findLastIndex((match) => match.done),
    1,
  );
}

function isSameMatch(one: Pick<MatchRef, 'game' | 'id'>, other: Pick<MatchRef, 'game' | 'id'>): boolean {
  return one.game === other.game && one.id === other.id;
}

/** Whoever is behind a browser session: the names they use, their matches and their return code. */
export class Players {
  readonly #stored: Collection<Player>;
  readonly #codes: Codes;

  constructor(store: Store, codes: Codes) {
    this.#stored = store.collection('players', { schema: playerSchema });
    this.#codes = codes;
  }

  async get(id: PlayerId | undefined): Promise<Player> {
    return (await this.#stored.get(id ?? '')) ?? NEW_PLAYER;
  }

  /** The person that the player would be under that name. It becomes theirs only with `useName`, if a game takes it. */
  async proposeName(id: PlayerId, name: string): Promise<Person> {
    const { result } = await this.#stored.transact(id, (player = NEW_PLAYER) => {
      const known = player.people.find((person) => sameName(person.name, name));
      if (known) return { next: player, result: known.personId };
      // Dropping an old name instead would hide it from the teacher while it still stands in a ranking.
      if (player.people.length >= MOST_PEOPLE) throw new Problem(429, messages.say('tooManyNames'));
      const peopleMade = player.peopleMade + 1;
      return { next: { ...player, peopleMade, activeAt: Date.now() }, result: `${id}-${peopleMade}` };
    });
    return { personId: result, name };
  }

  /** Makes it the name that its player goes by. */
  async useName(person: Person): Promise<void> {
    await this.#stored.update(playerOf(person.personId), (player = NEW_PLAYER) => {
      const others = player.people.filter(({ personId }) => personId !== person.personId);
      return { ...player, people: [person, ...others], activeAt: Date.now() };
    });
  }

  /** For a name that nothing can refuse any more. */
  async personNamed(id: PlayerId, name: string): Promise<Person> {
    const person = await this.proposeName(id, name);
    await this.useName(person);
    return person;
  }

  /** People whose name holds `search`, those of the latest players first. */
  async findPeople(search: string): Promise<(Person & { activeAt: number })[]> {
    const wanted = fold(search);
    const found: (Person & { activeAt: number })[] = [];
    for await (const [, { people, activeAt }] of this.#stored.scan()) {
      for (const person of people) if (fold(person.name).includes(wanted)) found.push({ ...person, activeAt });
    }
    return found.sort((one, other) => other.activeAt - one.activeAt);
  }

  /** A null name removes the person. */
  async renamePerson(personId: string, name: string | null): Promise<void> {
    await this.#stored.update(playerOf(personId), (player) => {
      const rename = (person: Person): Person[] =>
        person.personId !== personId ? [person] : name ? [{ personId, name }] : [];
      return player && { ...player, people: player.people.flatMap(rename) };
    });
  }

  async remember(id: PlayerId, game: string, matchId: string, playsAs?: PlayerId): Promise<void> {
    await this.#stored.update(id, (player = NEW_PLAYER) => {
      const others = player.matches.filter((match) => !isSameMatch(match, { game, id: matchId }));
      const matches = [{ game, id: matchId, done: false, ...(playsAs && { playsAs }) }, ...withRoomForOneMore(others)];
      return { ...player, matches, activeAt: Date.now() };
    });
  }

  /**
   * Adds some of another player's matches to this one's, as far as there is room. They stay the other's too, since on a
   * shared computer that may be a different pupil, whose own return code must go on working.
   */
  async adopt(id: PlayerId, from: PlayerId, refs: MatchRef[]): Promise<void> {
    await this.#stored.update(id, (player = NEW_PLAYER) => {
      const added = refs.filter((ref) => !player.matches.some((own) => isSameMatch(own, ref)));
      const all = [...added.map((ref) => ({ playsAs: from, ...ref })), ...player.matches];
      const kept = new Set(all.toSorted((one, other) => Number(one.done) - Number(other.done)).slice(0, MATCHES_KEPT));
      return { ...player, matches: all.filter((ref) => kept.has(ref)), activeAt: Date.now() };
    });
  }

  /** Who the player is in a match: themselves, unless they adopted it. */
  async idInMatch(id: PlayerId, game: string, matchId: string): Promise<PlayerId> {
    return (await this.get(id)).matches.find((ref) => isSameMatch(ref, { game, id: matchId }))?.playsAs ?? id;
  }

  /** `refs` are compared by identity with those from `get`, so a match that was joined again meanwhile stays open. */
  async markDone(id: PlayerId, refs: MatchRef[]): Promise<void> {
    if (refs.length === 0) return;
    await this.#stored.update(id, (player = NEW_PLAYER) => ({
      ...player,
      matches: player.matches.map((match) => (refs.includes(match) ? { ...match, done: true } : match)),
    }));
  }

  /** Forgets players who have begun nothing for a long time. Their names stay, so a teacher can still rename them. */
  async sweep(isOld: IsOld): Promise<void> {
    for await (const [id, { activeAt, returnCode, matches, people }] of this.#stored.scan()) {
      if (!isOld(activeAt) || (people.length > 0 && returnCode === null && matches.length === 0)) continue;
      await this.#codes.retire(returnCode ?? '');
      await this.#stored.retire(id, (player) =>
        player.people.length > 0 ? { ...player, returnCode: null, matches: [] } : undefined,
      );
    }
  }

  async returnCodeOf(id: PlayerId): Promise<string> {
    const known = (await this.get(id)).returnCode;
    if (known) return known;
    const code = await this.#codes.issue('return', id);
    const { returnCode } = await this.#stored.update(id, (player = NEW_PLAYER) => ({
      ...player,
      activeAt: Date.now(),
      returnCode: player.returnCode ?? code,
    }));
    return returnCode;
  }
}

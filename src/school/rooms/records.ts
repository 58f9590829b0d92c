import { isDeepStrictEqual } from 'node:util';
import type { IsOld } from '../../lib/days.js';
import { answersBy } from '../../quiz/answer-log.js';
import type { Dealt } from '../../quiz/kinds/index.js';
import type { Response } from '../../quiz/kinds/kind.js';
import type { Ruling } from '../../quiz/ruling.js';
import type { Collection } from '../../store/collection.js';
import type { Store } from '../../store/store.js';
import { forMembers, type GameRecord, gameRecordSchema, withoutPupils, withRulingOn } from './game-record.js';
import { isOpenHomework, type Room, type RoomGame } from './room.js';

/** Two full rooms. With its summary, the record of 30 pupils and 15 questions takes 140 kB of memory. */
const MOST_IN_MEMORY = 400;

/** What records need of a mode. */
interface RecordSource {
  /** It also applies any deadline that has passed. */
  exists(matchId: string): Promise<boolean>;
  /** The match's record as it stands now, or undefined if the match is gone. */
  record(matchId: string): Promise<GameRecord | undefined>;
  rule: ((matchId: string, ruling: Ruling) => Promise<void>) | null;
}

/** One of a room's games, with its results. `record` stays the same object until they change. */
export interface RecordedGame {
  /** Its place among the room's games, from 1. */
  number: number;
  game: RoomGame;
  record: GameRecord;
}

export interface RecordedAnswer {
  game: RoomGame;
  /** As it was dealt, with its `key`. `game.edition` names the edition that it came from. */
  question: Dealt;
  response: Response | null;
  credit: number;
  /** When its game was started. */
  at: number;
}

/** All that one pupil was asked in these games, oldest first. */
export function answersOf(games: RecordedGame[], pupilId: string): RecordedAnswer[] {
  return games.flatMap(({ game, record: { log } }) =>
    answersBy(log, pupilId).flatMap(({ question: index, response, credit }) => {
      const question = log.questions[index];
      return question ? { game, question, response, credit, at: game.startedAt } : [];
    }),
  );
}

/**
 * The results of rooms' games, by the id of each match. They outlast the matches, for as long as their room does. A
 * game under way, or one from before there were records, is read from its match.
 */
export class Records {
  readonly #stored: Collection<GameRecord>;
  readonly #modes: ReadonlyMap<string, RecordSource>;
  /** The records of finished games, the longest unused first. The store would forget them between two pages. */
  readonly #finished = new Map<string, GameRecord>();
  readonly #folded = new WeakMap<GameRecord, { members: string; record: GameRecord }>();
  readonly #lastRead = new WeakMap<RoomGame[], RecordedGame[]>();
  #writes = 0;

  constructor(store: Store, modes: ReadonlyMap<string, RecordSource>) {
    this.#modes = modes;
    this.#stored = store.collection('records', {
      schema: gameRecordSchema,
      afterWrite: async (matchId) => {
        this.#writes++;
        this.#finished.delete(matchId);
      },
    });
  }

  /**
   * A room's games in order, under the ids of its members of today. One with neither record nor match is left out.
   * It is the same list until something in it changes, so what is worked out from it can be remembered.
   */
  async of(room: Room): Promise<RecordedGame[]> {
    const members = room.seats.map(({ personId, formerIds = [] }) => [personId, ...formerIds].join()).join(' ');
    const games: RecordedGame[] = [];
    for (const [index, game] of room.games.entries()) {
      const found = isOpenHomework(game)
        ? await this.#fromMatch(game)
        : (this.#recall(game.matchId) ?? (await this.#read(game)));
      if (!found) continue;
      let folded = this.#folded.get(found);
      if (folded?.members !== members) folded = { members, record: forMembers(found, room.seats) };
      this.#folded.set(found, folded);
      games.push({ number: index + 1, game, record: folded.record });
    }
    const last = this.#lastRead.get(room.games);
    if (last?.length === games.length && last.every(({ record }, at) => record === games[at]?.record)) return last;
    this.#lastRead.set(room.games, games);
    return games;
  }

  /** A match's ledger calls this when the game ends, and whenever it changes afterwards. */
  async write(matchId: string, record: GameRecord): Promise<void> {
    await this.#stored.update(matchId, (known) => {
      const next = withoutPupils(record, known?.erased ?? []);
      return isDeepStrictEqual(next, known) ? known : next;
    });
  }

  /** Shows or accepts a typed answer, whether or not the game's match is still there. */
  async rule({ mode, matchId }: RoomGame, ruling: Ruling): Promise<void> {
    const source = this.#modes.get(mode);
    if (!source?.rule) return;
    if (await source.exists(matchId)) await source.rule(matchId, ruling);
    else await this.#stored.update(matchId, (known) => known && withRulingOn(known, ruling));
  }

  /** Takes these pupils' answers and scores out of every record of the room, for good. Pass their former ids too. */
  async erase(room: Room, ids: string[]): Promise<void> {
    await this.catchUp(room);
    for (const { matchId } of room.games)
      await this.#stored.update(matchId, (known) => known && withoutPupils(known, ids));
  }

  /** Records the games that only their match knows, so that the match can go. */
  async catchUp(room: Room): Promise<void> {
    for (const game of room.games) {
      if (!isOpenHomework(game) && (await this.#stored.get(game.matchId))?.isOver) continue;
      const record = await this.#modes.get(game.mode)?.record(game.matchId);
      if (record) await this.write(game.matchId, record);
    }
  }

  async remove(matchId: string): Promise<void> {
    await this.#stored.remove(matchId);
    this.#finished.delete(matchId);
  }

  /** Retires the old records that no room lists, and passes the others to `onKept`. */
  async sweep(
    isOld: IsOld,
    isListed: (matchId: string) => boolean,
    onKept: (record: GameRecord) => void,
  ): Promise<void> {
    for await (const [matchId, record] of this.#stored.scan({ needsAll: true })) {
      if (isListed(matchId) || !isOld(record.updatedAt)) onKept(record);
      else await this.#stored.retire(matchId);
    }
  }

  #recall(matchId: string): GameRecord | undefined {
    const record = this.#finished.get(matchId);
    if (record && this.#finished.delete(matchId)) this.#finished.set(matchId, record);
    return record;
  }

  async #read(game: RoomGame): Promise<GameRecord | undefined> {
    const writes = this.#writes;
    const stored = await this.#stored.get(game.matchId);
    const record = stored?.isOver ? stored : await this.#fromMatch(game);
    // A write meanwhile may have outdated what was read.
    if (record?.isOver && writes === this.#writes) this.#finished.set(game.matchId, record);
    for (const matchId of this.#finished.keys()) {
      if (this.#finished.size <= MOST_IN_MEMORY) break;
      this.#finished.delete(matchId);
    }
    return record;
  }

  async #fromMatch({ mode, matchId }: RoomGame): Promise<GameRecord | undefined> {
    const source = this.#modes.get(mode);
    if (await source?.exists(matchId)) return source?.record(matchId);
    // A game whose match has gone will not go on.
    const stored = await this.#stored.get(matchId);
    return stored && !stored.isOver ? { ...stored, isOver: true } : stored;
  }
}

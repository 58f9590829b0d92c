import type { IsOld } from '../../lib/days.js';
import { Refusal } from '../../lib/refusal.js';
import { WriteError } from '../../store/errors.js';
import { ListedCollection } from '../../store/listed-collection.js';
import type { Store } from '../../store/store.js';
import type { Codes } from '../players/codes.js';
import type { Settings } from '../settings/settings.js';
import { banksOn } from './banks-on.js';
import type { MountedMode } from './class-mode.js';
import { closeHomework, type Homework, hasPassed, homeworkIn, openHomeworkIn } from './homework/closing.js';
import { allIdsOf } from './homework/follow-room.js';
import { Records } from './records.js';
import type { MountedReview } from './review.js';
import { close, currentGame, hasOpenHomework, type Room, type RoomGame, roomSchema } from './room.js';

/** A room that has changed, or had its teacher's attention, this lately is taken to be in a lesson. */
const LESSON_MS = 2 * 60 * 60 * 1000;

export type RoomSummary = Pick<Room, 'id' | 'ownerId' | 'name' | 'updatedAt' | 'code' | 'homeworkCode'> & {
  pupils: number;
  /** The banks of its open homework, and of the game on screen while it is open, which may be over. */
  banks: string[];
  homework: Homework[];
};

function summarise(room: Room): RoomSummary {
  const { id, ownerId, name, updatedAt, code, homeworkCode, seats } = room;
  const pupils = seats.filter((member) => !member.isRemoved).length;
  return {
    id,
    ownerId,
    name,
    updatedAt,
    code,
    homeworkCode,
    pupils,
    banks: banksOn(room, code !== null),
    homework: openHomeworkIn(room),
  };
}

export function roomPath(id: string): string {
  return `/room/${id}`;
}

export function roomIdIn(path: string): string | undefined {
  return /^\/room\/(\w+)$/.exec(path)?.[1];
}

/** All rooms, and the class modes that they play. */
export class Rooms {
  readonly modes = new Map<string, MountedMode>();
  readonly records: Records;
  review: MountedReview | null = null;
  readonly #codes: Codes;
  readonly #settings: Settings;
  readonly #stored: ListedCollection<Room, RoomSummary>;
  readonly #attendedAt = new Map<string, number>();

  constructor(store: Store, codes: Codes, settings: Settings) {
    this.records = new Records(store, this.modes);
    this.#codes = codes;
    this.#settings = settings;
    this.#stored = new ListedCollection(store, 'rooms', { schema: roomSchema }, summarise);
    settings.onSwitchOff(async () => {
      for (const { id } of await this.list()) {
        const room = await this.get(id);
        if (room && this.switchedOffMode(currentGame(room))) await this.toLobby(room);
        const isOff = (game: RoomGame): boolean => this.switchedOffMode(game) !== undefined;
        if (room && openHomeworkIn(room).some(isOff))
          await this.change(id, (now) => closeHomework(now, Date.now(), isOff));
      }
    });
  }

  /** The modes of the games that the school has left on. */
  offeredModes(): MountedMode[] {
    return [...this.modes.values()].filter((mode) => !mode.oneScreenOf && this.#settings.isOn(mode.section.id));
  }

  /** The mode of one of a room's games, if the school has since switched it off. */
  switchedOffMode(game: RoomGame | undefined): MountedMode | undefined {
    const mode = this.modes.get(game?.mode ?? '');
    return mode && !this.#settings.isOn(mode.section.id) ? mode : undefined;
  }

  get(id: string): Promise<Room | undefined> {
    return this.#stored.documents.get(id);
  }

  /** The room, once any homework that is past its last day has been closed. */
  async getToday(id: string): Promise<Room | undefined> {
    const room = await this.get(id);
    const time = Date.now();
    const isDue = ({ closes }: Homework): boolean => hasPassed(closes, time);
    if (!room || !openHomeworkIn(room).some(isDue)) return room;
    // On a full disk the teacher must still reach the marks. The homework closes once there is room.
    await this.change(id, (now) => closeHomework(now, time, isDue)).catch((error: unknown) => {
      if (!(error instanceof WriteError)) throw error;
    });
    return this.get(id);
  }

  /** Closes the homework that is past its last day, in every room. */
  async closeDueHomework(): Promise<void> {
    for (const { id, homework } of await this.list()) {
      if (homework.some(({ closes }) => hasPassed(closes, Date.now()))) await this.getToday(id);
    }
  }

  /** The latest first. */
  async list(): Promise<RoomSummary[]> {
    return (await this.#stored.list()).sort((one, other) => other.updatedAt - one.updatedAt);
  }

  /** Every room, one at a time. An unreadable one is an error, since the sweep deletes what no room mentions. */
  async *scan(): AsyncGenerator<Room> {
    for await (const [, room] of this.#stored.documents.scan({ needsAll: true })) yield room;
  }

  async ownedBy(teacherId: string): Promise<RoomSummary[]> {
    return (await this.list()).filter(({ ownerId }) => ownerId === teacherId);
  }

  /** Its teacher has asked for one of its pages. A room left open since last week has no other sign of a lesson. */
  attend({ id }: Room): void {
    this.#attendedAt.set(id, Date.now());
  }

  /** Whether pupils may be trying to get in. */
  isInUse(room: Room): boolean {
    const times = [room.updatedAt, this.#attendedAt.get(room.id) ?? 0];
    return hasOpenHomework(room) || times.some((time) => Math.abs(Date.now() - time) < LESSON_MS);
  }

  /** Whether any class is in the middle of a game or homework from this bank. */
  async arePlaying(bankId: string): Promise<boolean> {
    for (const { id, banks } of await this.#stored.list()) {
      const room = banks.includes(bankId) ? await this.get(id) : undefined;
      if (room && banksOn(room, room.code !== null && !!(await this.modeUnderWay(room))).includes(bankId)) return true;
    }
    return false;
  }

  async handOver(id: string, ownerId: string): Promise<void> {
    await this.change(id, (room) => ({ ...room, ownerId }));
  }

  watch(id: string, listener: () => void): () => void {
    return this.#stored.documents.watch(id, listener);
  }

  async create(id: string, ownerId: string, name: string): Promise<void> {
    const blank = { code: null, isLocked: false, teams: 0, seats: [], games: [], currentId: null };
    await this.#stored.documents.update(
      id,
      (room) => room ?? { id, ownerId, name, updatedAt: Date.now(), revision: 1, ...blank },
    );
    await this.open(id);
  }

  /** The changed room, a refusal, or undefined if it is gone. The game on screen and the homework follow the change. */
  async change(id: string, change: (room: Room) => Room | Refusal): Promise<Room | Refusal | undefined> {
    const { before, after, result } = await this.#stored.documents.transact(id, (room) => {
      const changed = room && change(room);
      if (changed instanceof Refusal) return { next: room, result: changed };
      const isNew = changed && changed !== room;
      return {
        next: isNew ? { ...changed, revision: changed.revision + 1, updatedAt: Date.now() } : room,
        result: null,
      };
    });
    if (after && !result) await this.onCurrent(after, (mode, matchId) => mode.followRoom(matchId, after));
    if (before && after && !result) {
      const wasOpen = new Set(openHomeworkIn(before).map(({ matchId }) => matchId));
      for (const { mode, matchId, hasClosed } of homeworkIn(after)) {
        if (!hasClosed || wasOpen.has(matchId)) await this.modes.get(mode)?.followRoom(matchId, after);
      }
    }
    return result ?? after;
  }

  async onCurrent(room: Room, act: (mode: MountedMode, matchId: string) => Promise<void>): Promise<void> {
    const game = currentGame(room);
    const mode = this.modes.get(game?.mode ?? '');
    if (game && mode) await act(mode, game.matchId);
  }

  /** Ends the game on screen, which keeps its results, and takes everyone back to the lobby. */
  async toLobby(room: Room): Promise<void> {
    await this.onCurrent(room, (mode, matchId) => mode.end(matchId));
    await this.change(room.id, (now) =>
      now.currentId === room.currentId ? { ...now, currentId: null, reviewCall: undefined } : now,
    );
  }

  /** False if the game on screen has been switched off, or its match swept while the room lived on. */
  async canGoOn(room: Room): Promise<boolean> {
    const game = currentGame(room);
    if (!game || this.switchedOffMode(game)) return false;
    return (await this.modes.get(game.mode)?.exists(game.matchId)) ?? false;
  }

  /** The mode of the game on screen, unless that game is over. */
  async modeUnderWay(room: Room): Promise<MountedMode | undefined> {
    const game = currentGame(room);
    const mode = this.modes.get(game?.mode ?? '');
    return game && mode && !(await mode.isOver(game.matchId)) ? mode : undefined;
  }

  /**
   * A lesson begins in the lobby, and not on the ending of the last one. While homework is open, the room keeps the
   * code that its pupils took home.
   */
  async open(id: string): Promise<void> {
    const closed = await this.get(id);
    if (closed?.code !== null) return;
    if (closed.currentId !== null && !(await this.modeUnderWay(closed))) await this.toLobby(closed);
    const kept = hasOpenHomework(closed) ? closed.homeworkCode : undefined;
    const code = kept ?? (await this.#codes.issue('join', roomPath(id)));
    await this.change(id, (room) => (room.code === null ? { ...room, code, homeworkCode: undefined } : room));
    await this.#revokeUnused(id, [code, closed.homeworkCode]);
  }

  /** Homework that is set, or opened again, in a closed room needs a code to reach it by. */
  async issueHomeworkCode(id: string): Promise<void> {
    const needsCode = (room: Room): boolean => room.code === null && !room.homeworkCode && hasOpenHomework(room);
    const known = await this.get(id);
    if (!known || !needsCode(known)) return;
    const homeworkCode = await this.#codes.issue('join', roomPath(id));
    await this.change(id, (room) => (needsCode(room) ? { ...room, homeworkCode } : room));
    await this.#revokeUnused(id, [homeworkCode]);
  }

  async #revokeUnused(id: string, codes: (string | null | undefined)[]): Promise<void> {
    const room = await this.get(id);
    for (const code of codes)
      if (code && code !== room?.code && code !== room?.homeworkCode) await this.#codes.revoke(code);
  }

  /** The game on screen is paused, so that it can go on next week. */
  async close(room: Room): Promise<void> {
    await this.onCurrent(room, (mode, matchId) => mode.pause(matchId));
    await this.change(room.id, close);
    await this.#revokeUnused(room.id, [room.code, room.homeworkCode]);
  }

  /**
   * Retires the old rooms. Moves do not change a room, so one is kept while any of its games is. A room is not closed
   * first, since that would make it new again if the sweep were cut short.
   */
  async sweep(isOld: IsOld, isKept: (matchId: string) => boolean): Promise<void> {
    const isWanted = (room: Room): boolean =>
      !isOld(room.updatedAt) || room.games.some(({ matchId }) => isKept(matchId));
    for (const { id, updatedAt } of await this.list()) {
      if (isOld(updatedAt)) await this.#stored.documents.retire(id, (room) => (isWanted(room) ? room : undefined));
    }
  }

  /** The room itself goes last, so that a deletion cut short can be done again. */
  async delete(room: Room): Promise<void> {
    await this.close(room);
    await this.#codes.revoke((await this.get(room.id))?.homeworkCode ?? '');
    for (const { mode, matchId } of (await this.get(room.id))?.games ?? []) {
      await this.modes.get(mode)?.remove(matchId);
      await this.records.remove(matchId);
    }
    await this.review?.forget(room.id, room.seats.flatMap(allIdsOf));
    await this.#stored.documents.remove(room.id);
  }
}

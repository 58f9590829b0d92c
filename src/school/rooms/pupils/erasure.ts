import { NO_NAME, withNames } from '../../../engine/people.js';
import type { Swept } from '../../../store/swept.js';
import { asPupil, changeMember, type Room, type RoomGame } from '../room.js';
import type { Rooms } from '../rooms.js';
import { withoutMembers } from './merging.js';

function isAnswerLog(value: object): value is { questions: unknown[]; answers: Record<string, unknown> } {
  return 'questions' in value && 'answers' in value && typeof value.answers === 'object' && value.answers !== null;
}

/** A stored game as JSON, with everyone named as `room` names them now, and none of the answers of `erasedIds`. */
function scrubbed(json: string, room: Room, erasedIds: string[]): string {
  const names = new Map(
    room.seats.flatMap((member) =>
      [member.personId, ...(member.formerIds ?? [])].map((id): [string, string] => [id, asPupil(member).name]),
    ),
  );
  const named = withNames((personId) => names.get(personId) ?? NO_NAME);
  const withoutErased = (byId: object): object =>
    Object.fromEntries(Object.entries(byId).filter(([id]) => !erasedIds.includes(id)));
  return JSON.stringify(JSON.parse(json), (key: string, value: unknown): unknown => {
    if (typeof value !== 'object' || value === null || erasedIds.length === 0) return named(key, value);
    if (isAnswerLog(value)) return { ...value, answers: withoutErased(value.answers) };
    // Beside its log, the climb keeps the answer that each pupil has on their screen.
    return key === 'climbers' ? withoutErased(value) : named(key, value);
  });
}

/** Takes names that a room no longer has out of all its stored games. */
export class Erasure {
  readonly #rooms: Rooms;
  readonly #swept: Swept;

  constructor(rooms: Rooms, swept: Swept) {
    this.#rooms = rooms;
    this.#swept = swept;
  }

  /** After a renaming or a merge. It checks every name, so it also finishes an earlier call that was cut short. */
  updateNames(room: Room, games: RoomGame[] = room.games): Promise<void> {
    return this.#scrub(room, games, []);
  }

  /** The pupils stay in the room, as removed, until the rest is gone, so an erasure that is cut short can be done again. */
  async erase(roomId: string, personIds: string[]): Promise<void> {
    await this.#rooms.change(roomId, (room) =>
      personIds.reduce((next, personId) => changeMember(next, personId, { isRemoved: true }), room),
    );
    const room = await this.#rooms.get(roomId);
    if (!room) return;
    const erasedIds = room.seats
      .filter(({ personId }) => personIds.includes(personId))
      .flatMap(({ personId, formerIds = [] }) => [personId, ...formerIds]);
    await this.#rooms.records.erase(room, erasedIds);
    await this.#rooms.review?.forget(roomId, erasedIds);
    await this.#scrub(withoutMembers(room, personIds), room.games, erasedIds);
    await this.#rooms.change(roomId, (current) => withoutMembers(current, personIds));
  }

  async #scrub(room: Room, games: RoomGame[], erasedIds: string[]): Promise<void> {
    const scrub = (json: string): string => scrubbed(json, room, erasedIds);
    for (const { mode, matchId } of games) {
      await this.#rooms.modes.get(mode)?.rewrite(matchId, scrub);
      await this.#swept.rewrite(mode, matchId, scrub);
    }
  }
}

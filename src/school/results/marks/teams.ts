import { type GameRecord, withoutPupils } from '../../rooms/game-record.js';
import type { RecordedGame } from '../../rooms/records.js';
import type { Room } from '../../rooms/room.js';

/** What is worked out from a list or a record is remembered by its identity, so each is stripped only once. */
const strippedLists = new WeakMap<RecordedGame[], RecordedGame[]>();
const strippedRecords = new WeakMap<GameRecord, GameRecord>();

/** The games without what was answered on teams' shared devices, which is no pupil's mark and no part of the class's. */
export function withoutTeams(room: Room, games: RecordedGame[]): RecordedGame[] {
  const ids = room.seats.filter(({ ownTeam }) => ownTeam !== undefined).map(({ personId }) => personId);
  if (ids.length === 0) return games;
  const strip = (played: RecordedGame): RecordedGame => {
    const record = strippedRecords.get(played.record) ?? withoutPupils(played.record, ids);
    strippedRecords.set(played.record, record);
    return { ...played, record };
  };
  const stripped = strippedLists.get(games) ?? games.map(strip);
  strippedLists.set(games, stripped);
  return stripped;
}

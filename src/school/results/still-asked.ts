import type { RecordedGame } from '../rooms/records.js';
import { isOpenHomework } from '../rooms/room.js';

/**
 * The keys of the questions that an own-pace game or open homework may yet ask. Pages count their answers already, but do
 * not say which is right, since they are often on the projector.
 */
export function stillAsked(games: RecordedGame[]): Set<string> {
  const keysOf = ({ game, record }: RecordedGame): string[] => {
    if (isOpenHomework(game)) return record.log.questions.map(({ key }) => key);
    return record.isOver ? [] : (record.stillAsked ?? []);
  };
  return new Set(games.flatMap(keysOf));
}

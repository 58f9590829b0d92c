import { isDeepStrictEqual } from 'node:util';
import type { Context } from '../../../engine/game.js';
import { attendanceOf, type Participant } from '../attendance.js';
import type { ClassRules, ClassState } from '../class-game.js';
import { asPupil, type Member, type Room } from '../room.js';

/** A merged pupil may have begun under any of these. */
export function allIdsOf({ personId, formerIds = [] }: Member): string[] {
  return [personId, ...formerIds];
}

/** Homework holds the members who have opened it, whether or not they are in the classroom. */
function pupilsOf(room: Room, isDealtIn: (id: string) => boolean): Participant[] {
  return room.seats.flatMap((member) => {
    const { isRemoved } = member;
    return allIdsOf(member)
      .filter(isDealtIn)
      .map((personId) => ({
        ...asPupil(member),
        personId,
        team: null,
        ...(isRemoved && { isAway: isRemoved, isRemoved }),
      }));
  });
}

export interface RoomNews {
  room: Room;
  hasClosed: boolean;
  /** A pupil who is opening the homework. */
  opener?: string;
}

/**
 * The change that brings a homework's match into line with its room, or null if it needs none. The room alone says
 * whether it is open, so closing and extending cannot cross.
 */
export function followingRoom<Play>(
  rules: Pick<ClassRules<never, Play, never, unknown>, 'isOver' | 'end' | 'pupilsChanged' | 'homework'>,
  state: ClassState<Play>,
  { room, hasClosed, opener }: RoomNews,
): ((context: Context) => ClassState<Play>) | null {
  const known = new Set(state.pupils.map(({ personId }) => personId));
  const pupils = pupilsOf(room, (id) => known.has(id) || id === opener);
  const wasOver = rules.isOver(state.play);
  if (room.revision < state.roomRevision) return null;
  if (wasOver === hasClosed && isDeepStrictEqual(pupils, state.pupils)) return null;
  const playFor = (context: Context): Play => {
    const { present } = attendanceOf(pupils);
    if (hasClosed) return wasOver ? state.play : rules.end(state.play, present, context);
    const open = (wasOver && rules.homework?.reopen(state.play)) || state.play;
    return rules.pupilsChanged?.(open, present, context) ?? open;
  };
  return (context) => ({ ...state, pupils, roomRevision: room.revision, play: playFor(context) });
}

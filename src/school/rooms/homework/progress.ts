import type { HomeworkProgress } from '../class-game.js';
import type { MountedMode } from '../class-mode.js';
import { isOfTheClass, type Member, type Room } from '../room.js';
import type { Rooms } from '../rooms.js';
import type { Homework } from './closing.js';
import { allIdsOf } from './follow-room.js';

const STAGES = ['notBegun', 'underWay', 'finished'] as const;
export type Stage = (typeof STAGES)[number];

/** `playsAs` is the member's own id, unless they got further under one that was merged into it. */
export type Standing = HomeworkProgress & { playsAs: string };

export interface FollowedHomework {
  homework: Homework;
  mode: MountedMode;
  revision: number;
  standingOf(member: Member): Standing;
}

/** Undefined once its match has been swept away. */
export async function followHomework(
  rooms: Rooms,
  room: Room,
  homework: Homework,
): Promise<FollowedHomework | undefined> {
  const mode = rooms.modes.get(homework.mode);
  // This does nothing unless a crash came between writing the room and writing its match.
  await mode?.followRoom(homework.matchId, room);
  const match = await mode?.homework?.read(homework.matchId);
  if (!mode || !match) return undefined;
  const under = (playsAs: string): Standing => ({ ...match.progressOf(playsAs), playsAs });
  const isFurther = (one: Standing, other: Standing): boolean =>
    (STAGES.indexOf(one.stage) - STAGES.indexOf(other.stage) || one.done - other.done) > 0;
  const standingOf = (member: Member): Standing =>
    allIdsOf(member)
      .map(under)
      .reduce((best, next) => (isFurther(next, best) ? next : best));
  return { homework, mode, revision: match.revision, standingOf };
}

/** The members who are set it, by how far they are, and then by name. */
export function byStage(
  room: Room,
  { standingOf }: FollowedHomework,
): { stage: Stage; pupils: (Member & Standing)[] }[] {
  const pupils = room.seats
    .filter((member) => !member.isRemoved && member.ownTeam === undefined)
    .map((member) => ({ ...member, ...standingOf(member) }))
    .filter((pupil) => pupil.stage !== 'notBegun' || isOfTheClass(room, pupil))
    .sort((one, other) => one.name.localeCompare(other.name));
  return STAGES.map((stage) => ({ stage, pupils: pupils.filter((pupil) => pupil.stage === stage) }));
}

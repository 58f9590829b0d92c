import * as z from 'zod';
import type { Context } from '../../engine/game.js';
import { memoised } from '../../lib/memoised.js';
import { asPupil, isPresent, type Pupil, pupilSchema, type Room } from './room.js';

/** Someone who has been present at some time during a game. One who has been removed is also away. */
export const participantSchema = pupilSchema.extend({
  isAway: z.literal(true).optional(),
  isRemoved: z.literal(true).optional(),
});
export type Participant = z.infer<typeof participantSchema>;

/**
 * Those of the room who are `known` to the game, as they are now, and with `admitsNew` all others who are present. One
 * who has been merged into another stays as if removed, so that the game still reports their answers.
 */
export function participantsOf(room: Room, known: Participant[], admitsNew: boolean): Participant[] {
  const knownIds = new Set(known.map(({ personId }) => personId));
  return room.seats.flatMap((member): Participant[] => {
    const { personId, isRemoved, formerIds = [] } = member;
    const merged = known
      .filter((participant) => formerIds.includes(participant.personId))
      .map(
        (participant): Participant => ({ ...participant, name: asPupil(member).name, isAway: true, isRemoved: true }),
      );
    if (!knownIds.has(personId) && !(admitsNew && isPresent(member))) return merged;
    return [
      { ...asPupil(member), ...(!isPresent(member) && { isAway: true }), ...(isRemoved && { isRemoved }) },
      ...merged,
    ];
  });
}

/** A game that is over keeps its teams and who was there at its end, and follows only names and removals. */
export function participantsAfterEnd(room: Room, known: Participant[]): Participant[] {
  const before = new Map(known.map((participant) => [participant.personId, participant]));
  return participantsOf(room, known, false).map(({ isAway: _isAway, ...participant }) => {
    const { team, isAway } = before.get(participant.personId) ?? { ...participant, isAway: undefined };
    return { ...participant, team, ...(isAway && { isAway }) };
  });
}

interface Attendance {
  present: Pupil[];
  /** The absent too, but nobody who has been removed. */
  everyone: Pupil[];
}

/** Every open screen asks after every move, and the list changes only when the room does. */
export const attendanceOf: (participants: Participant[]) => Attendance = memoised((participants) => {
  const everyone = participants.filter(({ isRemoved }) => !isRemoved);
  return { everyone, present: everyone.filter(({ isAway }) => !isAway) };
});

/** Those whose silence counts as no answer. During a pause nobody can answer, so it counts for nobody. */
export function ableToAnswer(present: Pupil[], { isPaused }: Context): Pupil[] {
  return isPaused ? [] : present;
}

import { allIdsOf } from './homework/follow-room.js';
import type { Member, Room } from './room.js';

/** What rooms need of the review, which a game supplies. */
export interface MountedReview {
  /** False while its game is switched off. */
  isOn(): boolean;
  /** Deletes what these pupils have reviewed. */
  forget(roomId: string, personIds: string[]): Promise<void>;
}

/** A pupil has one lasting match for all their reviews. It is not among the room's games, so it makes no mark. */
export function reviewId(roomId: string, personId: string): string {
  return `${roomId}-${personId}`;
}

/** The member's own comes first, and then those of the pupils merged into them. */
export function reviewIdsOf(room: Room, member: Member): string[] {
  return allIdsOf(member).map((personId) => reviewId(room.id, personId));
}

/** The page on which a pupil starts a review and sees what they have mastered. */
export function masteryPath(roomId: string): string {
  return `/room/${roomId}/review`;
}

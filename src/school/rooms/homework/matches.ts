import type { Matches } from '../../../engine/matches.js';
import type { ClassRules, ClassState, HomeworkProgress } from '../class-game.js';
import type { Room } from '../room.js';
import { findHomework } from './closing.js';
import { followingRoom } from './follow-room.js';

/** The matches of one mode that are homework. */
export interface HomeworkMatches {
  /** Ends, reopens or renames as the room says, and deals in the pupil who is opening it. */
  follow(matchId: string, room: Room, opener?: string): Promise<void>;
  read(matchId: string): Promise<{ revision: number; progressOf(pupilId: string): HomeworkProgress } | undefined>;
  watch(matchId: string, listener: () => void): () => void;
}

/** Null for a mode that cannot be homework. */
export function homeworkMatches<Play>(
  rules: Pick<ClassRules<never, Play, never, unknown>, 'isOver' | 'end' | 'pupilsChanged' | 'homework'>,
  matches: Pick<Matches<unknown, ClassState<Play>, unknown, unknown>, 'read' | 'amend' | 'watch'>,
): HomeworkMatches | null {
  const { homework } = rules;
  if (!homework) return null;
  return {
    async follow(matchId: string, room: Room, opener?: string): Promise<void> {
      const news = { room, hasClosed: findHomework(room, matchId)?.hasClosed ?? false, opener };
      const match = await matches.read(matchId);
      if (match && followingRoom(rules, match.state, news))
        await matches.amend(matchId, (state, context) => followingRoom(rules, state, news)?.(context) ?? state);
    },
    read: async (matchId) => {
      const match = await matches.read(matchId);
      return match && { revision: match.revision, progressOf: (id) => homework.progress(match.state.play, id) };
    },
    watch: (matchId, listener) => matches.watch(matchId, listener),
  };
}

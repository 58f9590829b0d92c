import type { Actor } from '../../../../../engine/game.js';
import type { Pupil } from '../../../../../school/rooms/room.js';
import { type Purse, purseOf } from './money.js';
import { type Leaders, leadersOf, rankingOf, type Standing, standingsIn } from './ranking.js';
import type { Play } from './state.js';
import { type Target, targetOf } from './target.js';

/** What the game is played for, as one viewer may see it. It counts only the questions that have been revealed. */
export interface Stakes {
  /** A pupil's own. */
  purse: Purse | null;
  /** Null while they think about a question. */
  standing: Standing | null;
  /** For the teacher and the projector. */
  leaders: Leaders | null;
  /** Only when the class plays together. A pupil gets it once there is something to count. */
  target: Target | null;
  isTogether: boolean;
}

export function isRanked({ withoutRanking, target }: Play): boolean {
  return !withoutRanking && target === undefined;
}

export function stakesOf(play: Play, revealed: number, viewer: Actor, pupils: Pupil[], everyone: Pupil[]): Stakes {
  const isPupil = viewer.role === 'player';
  const isPlaced = isRanked(play) && (!isPupil || revealed === play.number);
  const ranking = isPlaced ? rankingOf(play, everyone, revealed) : null;
  const percent = isPupil && revealed === 0 ? undefined : play.target;
  return {
    purse: isPupil ? purseOf(play, viewer.id, revealed) : null,
    standing: isPupil && ranking ? (standingsIn(ranking).get(viewer.id) ?? null) : null,
    leaders: !isPupil && ranking ? leadersOf(ranking) : null,
    target: percent === undefined ? null : targetOf(play.log, revealed, percent, pupils.length),
    isTogether: play.target !== undefined,
  };
}

import type { Score } from '../../../../../quiz/answer-log.js';
import type { Pupil } from '../../../../../school/rooms/room.js';
import { drawsFrom } from './reshuffle.js';

const MOST_LEADERS = 5;

/** Where one pupil is. */
export interface Position {
  pupil: Pupil;
  rung: number;
  solved: number;
  count: number;
  score: Score;
  /** Orders those at the top, the lowest first. It is null for the rest. */
  arrival: number | null;
  movedAt: number;
}

/** A class on the ladder, as everyone may see it. */
export interface Race {
  rungs: number;
  /** `place` is that of a leader. */
  lanes: { rung: number; place: number | null }[];
  leaders: Pupil[];
}

/** The only pupils whom a projector names, the highest first. Nobody can then be found last by who is missing. */
export function upperHalf(positions: Position[]): Position[] {
  return positions
    .filter(({ rung }) => rung > 0)
    .sort(
      (one, other) =>
        other.rung - one.rung || (one.arrival ?? 0) - (other.arrival ?? 0) || other.score.right - one.score.right,
    )
    .slice(0, Math.ceil(positions.length / 2));
}

/** `seed` orders the lanes, so that a lane does not tell whose it is. */
export function raceOf(positions: Position[], rungs: number, seed: number): Race {
  const leaders = upperHalf(positions).slice(0, MOST_LEADERS);
  const draw = drawsFrom(seed);
  const lanes = positions
    .map((position) => ({ position, lot: draw(2 ** 30) }))
    .sort((one, other) => one.lot - other.lot)
    .map(({ position }) => ({ rung: position.rung, place: leaders.indexOf(position) + 1 || null }));
  return { rungs, lanes, leaders: leaders.map(({ pupil }) => pupil) };
}

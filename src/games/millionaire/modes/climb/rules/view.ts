import type { Actor } from '../../../../../engine/game.js';
import { answersBy, type Score, scoreOf } from '../../../../../quiz/answer-log.js';
import type { BankLanguage } from '../../../../../quiz/details.js';
import type { Pupil } from '../../../../../school/rooms/room.js';
import { countSolved, rungOf, rungsOf } from './climber.js';
import { type ClimberView, viewClimber } from './climber-view.js';
import { drawsFrom } from './reshuffle.js';
import { ascentOf, type Cheer, type Play } from './state.js';

const MOST_LEADERS = 5;

/** Where one pupil is. */
export interface Position {
  pupil: Pupil;
  rung: number;
  solved: number;
  score: Score;
  /** Their place among those at the top, from 1. */
  arrival: number | null;
  movedAt: number;
}

/** The class on the ladder. It names only those who are doing well. */
export interface Race {
  step: 'race';
  count: number;
  rungs: number;
  /** `place` is that of a leader. */
  lanes: { rung: number; place: number | null }[];
  leaders: { name: string; rung: number }[];
  cheers: (Cheer & { name: string })[];
  /** For the teacher alone. */
  positions: Position[] | null;
}

export interface Climbing {
  step: 'climbing';
  language: BankLanguage;
  own: ClimberView;
}

export interface Over {
  step: 'over';
  own: ClimberView | null;
  standings: (Score & { name: string; arrival: number | null })[];
}

export type View = Race | Climbing | Over;

function positionOf(play: Play, pupil: Pupil): Position {
  const ascent = ascentOf(play, pupil.personId);
  return {
    pupil,
    rung: rungOf(ascent),
    solved: countSolved(ascent),
    score: scoreOf(answersBy(play.log, pupil.personId)),
    arrival: play.arrivals.indexOf(pupil.personId) + 1 || null,
    movedAt: play.movedAt[pupil.personId] ?? 0,
  };
}

/** At most half of the class, so that nobody can be found last by who is missing. */
function leadersAmong(positions: Position[]): Position[] {
  return positions
    .filter(({ rung }) => rung > 0)
    .sort(
      (one, other) =>
        other.rung - one.rung || (one.arrival ?? 0) - (other.arrival ?? 0) || other.score.right - one.score.right,
    )
    .slice(0, Math.min(MOST_LEADERS, Math.ceil(positions.length / 2)));
}

function viewRace(play: Play, { role }: Actor, pupils: Pupil[]): Race {
  const positions = pupils.map((pupil) => positionOf(play, pupil));
  const leaders = leadersAmong(positions);
  const draw = drawsFrom(play.laneSeed);
  const lanes = positions
    .map((position) => ({ position, lot: draw(2 ** 30) }))
    .sort((one, other) => one.lot - other.lot)
    .map(({ position }) => ({ rung: position.rung, place: leaders.indexOf(position) + 1 || null }));
  return {
    step: 'race',
    count: play.log.questions.length,
    rungs: rungsOf(play.log),
    lanes,
    leaders: leaders.map(({ pupil, rung }) => ({ name: pupil.name, rung })),
    cheers: play.cheers.flatMap((cheer) =>
      pupils.filter(({ personId }) => personId === cheer.id).map(({ name }) => ({ ...cheer, name })),
    ),
    positions: role === 'host' ? positions : null,
  };
}

export function viewPlay(play: Play, viewer: Actor, pupils: Pupil[]): View {
  const own = viewer.role === 'player' ? viewClimber(ascentOf(play, viewer.id)) : null;
  if (!play.isOver) return own ? { step: 'climbing', language: play.language, own } : viewRace(play, viewer, pupils);
  const standings = pupils.map((pupil) => {
    const { score, arrival } = positionOf(play, pupil);
    return { name: pupil.name, arrival, ...score };
  });
  return { step: 'over', own: own && { ...own, turn: null }, standings };
}

import type { Actor } from '../../../../../engine/game.js';
import { answersBy, type Score, scoreOf } from '../../../../../quiz/answer-log.js';
import type { Pupil } from '../../../../../school/rooms/room.js';
import { countSolved, rungOf, rungsOf } from './climber.js';
import { type ClimberView, viewClimber } from './climber-view.js';
import { type Position, type Race, raceOf, upperHalf } from './race.js';
import { ascentOf, type Cheer, type Play } from './state.js';

export interface Racing {
  step: 'racing';
  race: Race;
  cheers: (Cheer & { name: string })[];
  /** For the teacher alone. */
  positions: Position[] | null;
}

export interface Climbing {
  step: 'climbing';
  own: ClimberView;
}

export interface Over {
  step: 'over';
  own: ClimberView | null;
  standings: (Score & Pupil & { arrival: number | null })[];
}

export type View = Racing | Climbing | Over;

function positionOf(play: Play, pupil: Pupil): Position {
  const ascent = ascentOf(play, pupil.personId);
  return {
    pupil,
    rung: rungOf(ascent),
    solved: countSolved(ascent),
    count: play.log.questions.length,
    score: scoreOf(answersBy(play.log, pupil.personId)),
    arrival: play.arrivals.indexOf(pupil.personId) + 1 || null,
    movedAt: play.movedAt[pupil.personId] ?? 0,
  };
}

function viewRace(play: Play, { role }: Actor, pupils: Pupil[]): Racing {
  const positions = pupils.map((pupil) => positionOf(play, pupil));
  const named = upperHalf(positions).map(({ pupil }) => pupil);
  return {
    step: 'racing',
    race: raceOf(positions, rungsOf(play.log), play.laneSeed),
    cheers: play.cheers.flatMap((cheer) =>
      named.filter(({ personId }) => personId === cheer.id).map(({ name }) => ({ ...cheer, name })),
    ),
    positions: role === 'host' ? positions : null,
  };
}

export function viewPlay(play: Play, viewer: Actor, pupils: Pupil[], everyone: Pupil[]): View {
  const own = viewer.role === 'player' ? viewClimber(ascentOf(play, viewer.id)) : null;
  if (!play.isOver) return own ? { step: 'climbing', own } : viewRace(play, viewer, pupils);
  const standings = everyone.map((pupil) => {
    const { score, arrival } = positionOf(play, pupil);
    return { ...pupil, arrival, ...score };
  });
  return { step: 'over', own: own && { ...own, turn: null }, standings };
}

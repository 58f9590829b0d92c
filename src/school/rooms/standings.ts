import type { HasAvatar } from '../../web/render/avatars.js';
import type { Renderable } from '../../web/render/context.js';
import { type PodiumPlace, type RosterLine, views } from './views.js';

/** A pupil who has had something to do for this long, and has not done it, may need help. */
export const STUCK_AFTER_MS = 45_000;
const MOST_STEPS = 6;
const MOST_NAMES_ON_A_STEP = 36;
const MOST_AVATARS_ON_A_STEP = 10;

/** The teacher's list of who is done, busy or stuck. Those who may need help come first. */
export function rosterOf(lines: RosterLine[]): Renderable {
  const order = ['stuck', 'busy', 'done'];
  return views.template(
    'roster',
    lines.toSorted((one, other) => order.indexOf(one.status) - order.indexOf(other.status)),
  );
}

/** Puts everyone of one rank on the same step, for when there are too many ties to give each their own. */
function shareSteps(places: PodiumPlace[]): PodiumPlace[] {
  return [1, 2, 3].flatMap((rank) => {
    const tied = places.filter((place) => place.rank === rank);
    const names = tied.slice(0, MOST_NAMES_ON_A_STEP).map(({ name }) => name);
    if (tied.length > names.length) names.push(`+${tied.length - names.length}`);
    const pupils = tied.slice(0, MOST_AVATARS_ON_A_STEP).flatMap((place) => place.pupils);
    const sharing = tied.length > MOST_AVATARS_ON_A_STEP ? 'shared crowded' : tied.length > 1 ? 'shared' : undefined;
    return tied.slice(0, 1).map((place) => ({ ...place, pupils, name: names.join(', '), sharing }));
  });
}

/** A pupil or a team, at the end of a game. With a pupil's `personId` and `avatar`, their drawing stands on the step. */
export interface PodiumEntry extends Partial<HasAvatar> {
  name: string;
  points: number;
  score: string;
  /** A team's pupils, whose drawings stand on its step. */
  members?: HasAvatar[];
}

/** The first three ranks, and nobody who scored nothing: a projector never shows who came last. */
export function podiumOf(entries: PodiumEntry[]): Renderable {
  const ranked = entries
    .map((entry) => ({ ...entry, rank: 1 + entries.filter((other) => other.points > entry.points).length }))
    .filter(({ rank, points }) => rank <= 3 && points > 0)
    .sort((one, other) => one.rank - other.rank);
  const places = ranked.map(({ name, score, rank, personId, avatar, members = [] }) => ({
    name,
    score,
    rank,
    pupils: personId === undefined ? members : [{ personId, avatar }],
    turn: new Set(ranked.map((other) => other.rank).filter((other) => other > rank)).size,
  }));
  const podium = views.template('podium', places.length > MOST_STEPS ? shareSteps(places) : places);
  return (context) => {
    if (places.length > 0) context.styles.add('school/podium');
    return podium(context);
  };
}

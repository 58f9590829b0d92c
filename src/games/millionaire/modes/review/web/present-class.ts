import { formatNumber, formatPercent } from '../../../../../lib/i18n/format.js';
import type { Language } from '../../../../../lib/i18n/language.js';
import { range, total } from '../../../../../lib/lists.js';
import type { Pupil } from '../../../../../school/rooms/room.js';
import type { RosterLine } from '../../../../../school/rooms/views.js';
import type { ScreenBody } from '../../../../../web/render/screen.js';
import { type Position, raceOf, upperHalf } from '../../climb/rules/race.js';
import { presentRace, rosterLineOf } from '../../climb/web/present-race.js';
import type { CheerModel } from '../../climb/web/views.js';
import type { RoundView } from '../rules/game.js';
import { messages } from '../rules/messages.js';

/** Rounds differ in length, so the wall shows how much of their own each pupil has climbed. */
const STEPS = 10;

/** A pupil who is present while the class reviews. */
export interface Reviewer {
  pupil: Pupil;
  /** Null for one who has been dealt nothing. */
  round: RoundView | null;
  /** Their screen has come to the review. */
  hasCome: boolean;
  movedAt: number;
}

type Climbing = Position & Pick<RoundView, 'mastered' | 'newlyMastered'>;

function positionOf({ pupil, round, movedAt }: Reviewer): Climbing[] {
  if (!round) return [];
  const { own, mastered, newlyMastered } = round;
  const { solved, count, score } = own;
  const rung = Math.floor((own.rung * STEPS) / own.rungs);
  const arrival = solved === count ? movedAt : null;
  return [{ pupil, rung, solved, count, score, arrival, movedAt, mastered, newlyMastered }];
}

function cheersOf(positions: Climbing[]): CheerModel[] {
  const named = upperHalf(positions);
  return positions
    .filter((position) => position.newlyMastered > 0 && named.includes(position))
    .sort((one, other) => other.movedAt - one.movedAt)
    .map(({ pupil, newlyMastered }) => ({
      id: `cheer-${pupil.personId}-${newlyMastered}`,
      name: pupil.name,
      news: messages.say('hasMastered', { newlyMastered }),
    }));
}

function rosterOf(reviewers: Reviewer[], now: number, reader: Language): RosterLine[] {
  const t = messages.in(reader);
  return reviewers.map((reviewer) => {
    const { pupil, hasCome } = reviewer;
    const [position] = positionOf(reviewer);
    if (!position) return { ...pupil, status: hasCome ? 'done' : 'busy', note: t(hasCome ? 'noneDue' : 'onTheWay') };
    const line = rosterLineOf(position, now, reader);
    return { ...line, note: t('withMastered', { note: line.note, mastered: position.mastered }) };
  });
}

/** `now` is for the teacher's list, and null for the projector. */
export function presentClass(reviewers: Reviewer[], seed: number, now: number | null, reader: Language): ScreenBody {
  const positions = reviewers.flatMap(positionOf);
  const solved = total(positions.map((position) => position.solved));
  return presentRace({
    race: raceOf(positions, STEPS, seed),
    labels: range(STEPS, 1).map((step) => formatPercent(step / STEPS, reader)),
    total: { label: messages.say('putRight'), figure: formatNumber(solved, reader) },
    cheers: cheersOf(positions),
    finishPath: null,
    roster: now === null ? null : rosterOf(reviewers, now, reader),
  });
}

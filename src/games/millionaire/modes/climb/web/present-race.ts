import type { Phrase } from '../../../../../lib/i18n/catalogue.js';
import type { Language } from '../../../../../lib/i18n/language.js';
import { rosterOf, STUCK_AFTER_MS } from '../../../../../school/rooms/standings.js';
import type { RosterLine } from '../../../../../school/rooms/views.js';
import type { ScreenBody } from '../../../../../web/render/screen.js';
import { soundNamed } from '../../../../../web/render/sounds.js';
import { views as classViews } from '../../class/web/views.js';
import { messages } from '../rules/messages.js';
import type { Position, Race } from '../rules/race.js';
import { type CheerModel, views } from './views.js';

export const RACE_STYLES: string[] = ['games/millionaire/modes/climb/race'];
const CHEERS_SHOWN = 3;

export interface RacePage {
  race: Race;
  /** What each rung is called, from the lowest up. */
  labels: string[];
  /** What the class has done together. */
  total: { label: Phrase; figure: string };
  /** The latest first. */
  cheers: CheerModel[];
  /** Where the button posts that shows once everyone is at the top. */
  finishPath: string | null;
  /** For the teacher alone. */
  roster: RosterLine[] | null;
}

export function rosterLineOf(position: Position, now: number, reader: Language): RosterLine {
  const { pupil, solved, count, score, arrival, movedAt } = position;
  const t = messages.in(reader);
  return {
    ...pupil,
    status: arrival !== null ? 'done' : now - movedAt >= STUCK_AFTER_MS ? 'stuck' : 'busy',
    note: score.asked === 0 ? t('notBegun') : t('position', { solved, count, missed: score.asked - score.right }),
  };
}

export function presentRace({ race, labels, total, cheers, finishPath, roster }: RacePage): ScreenBody {
  const { rungs, lanes, leaders } = race;
  const turnout = { arrived: lanes.filter(({ rung }) => rung === rungs).length, climbers: lanes.length };
  const { arrived, climbers } = turnout;
  const studio = views.template('race', {
    labels,
    lanes: lanes.map((lane, number) => ({ ...lane, number })),
    totals: { ...total, ...turnout, finishPath: arrived > 0 && arrived === climbers ? finishPath : null },
    leaders,
    cheers: cheers.slice(0, CHEERS_SHOWN),
  });
  return {
    stage: classViews.template('hall', { studio, roster: roster && rosterOf(roster) }),
    announcement: messages.say('arrived', turnout),
    sound: arrived > 0 ? soundNamed('applause', String(arrived)) : undefined,
  };
}

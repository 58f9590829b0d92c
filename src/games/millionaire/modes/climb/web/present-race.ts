import type { Language } from '../../../../../lib/i18n/language.js';
import { total } from '../../../../../lib/lists.js';
import { rosterOf, STUCK_AFTER_MS } from '../../../../../school/rooms/standings.js';
import type { MatchView } from '../../../../../web/matches/match-view.js';
import type { Renderable } from '../../../../../web/render/context.js';
import type { ScreenBody } from '../../../../../web/render/screen.js';
import { PRIZES, prizeAt } from '../../../rules/ladder.js';
import { soundNamed } from '../../../web/present-news.js';
import { views as classViews } from '../../class/web/views.js';
import { messages } from '../rules/messages.js';
import type { Position, Race } from '../rules/view.js';
import { views } from './views.js';

export const RACE_STYLES: string[] = ['games/millionaire/modes/climb/race'];

function roster(positions: Position[], count: number, now: number, reader: Language): Renderable {
  const t = messages.in(reader);
  return rosterOf(
    positions.map(({ pupil, solved, score, arrival, movedAt }) => ({
      ...pupil,
      status: arrival ? 'done' : now - movedAt >= STUCK_AFTER_MS ? 'stuck' : 'busy',
      note: score.asked === 0 ? t('notBegun') : t('position', { solved, count, missed: score.asked - score.right }),
    })),
  );
}

export function presentRace({ path, now }: MatchView<unknown>, race: Race, reader: Language): ScreenBody {
  const { count, rungs, lanes, leaders, cheers, positions } = race;
  const arrived = lanes.filter(({ rung }) => rung === rungs).length;
  const studio = views.template('race', {
    prizes: PRIZES.slice(0, rungs),
    lanes: lanes.map((lane, number) => ({ ...lane, number })),
    totals: {
      won: total(lanes.map(({ rung }) => prizeAt(rung))),
      arrived,
      climbers: lanes.length,
      finishPath: arrived > 0 && arrived === lanes.length ? `${path}/finish` : null,
    },
    leaders: leaders.map(({ name, rung }) => ({ name, prize: prizeAt(rung) })),
    cheers: cheers.map(({ id, turn, name, kind, streak }) => ({
      id: `cheer-${id}-${turn}`,
      name,
      news: messages.say(kind, { streak }),
    })),
  });
  return {
    stage: classViews.template('hall', { studio, roster: positions && roster(positions, count, now, reader) }),
    announcement: messages.say('arrived', { arrived, climbers: lanes.length }),
    sound: arrived > 0 ? soundNamed('applause', String(arrived)) : undefined,
  };
}

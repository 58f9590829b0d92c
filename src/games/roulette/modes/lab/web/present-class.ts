import type { Phrase } from '../../../../../lib/i18n/catalogue.js';
import type { Language } from '../../../../../lib/i18n/language.js';
import { podiumOf, rosterOf, STUCK_AFTER_MS } from '../../../../../school/rooms/standings.js';
import type { RosterLine } from '../../../../../school/rooms/views.js';
import type { MatchView } from '../../../../../web/matches/match-view.js';
import type { Renderable } from '../../../../../web/render/context.js';
import type { ScreenBody } from '../../../../../web/render/screen.js';
import { soundNamed } from '../../../../../web/render/sounds.js';
import { messages as tableMessages } from '../../../rules/messages.js';
import { staked } from '../../../rules/seats.js';
import { announceResult, presentResult } from '../../../web/present-result.js';
import { messages } from '../rules/messages.js';
import { TABS, type Tab } from '../rules/state.js';
import { NO_BETS, sumOf } from '../rules/totals.js';
import type { Bettor, ClassView } from '../rules/view.js';
import { lastNumbersOf, presentOpenRound } from './present-betting.js';
import {
  classHistogram,
  presentClassTotal,
  presentKinds,
  presentNumbers,
  presentSimulation,
} from './present-charts.js';
import { views } from './views.js';

export function lastNet({ spins }: ClassView): Phrase {
  const { bets, net } = spins.at(-1) ?? NO_BETS;
  if (bets === 0) return messages.say('nobodyBet');
  if (net === 0) return messages.say('classEven');
  return messages.say(net > 0 ? 'classWon' : 'classLost', { count: Math.abs(net) });
}

function presentRound(view: ClassView, path: string, language: Language): Renderable {
  const { result, round, pupils, spins, unit } = view;
  if (result) {
    const last = spins.at(-1) ?? NO_BETS;
    const next = views.template('class-outcome', {
      path,
      round,
      last,
      all: sumOf(spins),
      luckiest: pupils.filter(({ gain }) => gain > 0).sort((one, other) => other.gain - one.gain)[0] ?? null,
      lastNumbers: lastNumbersOf(view),
    });
    return presentResult(result, language, { unit, net: lastNet(view), next });
  }
  const figures = views.template('turnout', {
    pupils: pupils.length,
    betting: pupils.filter((pupil) => pupil.staked > 0).length,
    ready: pupils.filter((pupil) => pupil.isReady).length,
    staked: staked(view.bets),
  });
  return presentOpenRound(view, path, language, { controls: views.template('spin', { path, round }), figures });
}

const TAB_PRESENTERS: Record<Tab, (view: ClassView, path: string, language: Language) => Renderable> = {
  table: presentRound,
  numbers: presentNumbers,
  kinds: (view, _path, language) => presentKinds(view, language),
  class: (view, _path, language) => presentClassTotal(view, language),
  simulation: presentSimulation,
};

function rosterLineOf(pupil: Bettor, { view, now }: MatchView<ClassView>, language: Language): RosterLine {
  const note = messages.in(language)('holding', { points: pupil.points, staked: pupil.staked });
  if (pupil.isReady || view.result || view.isOver) return { ...pupil, note, status: 'done' };
  return { ...pupil, note, status: pupil.staked === 0 && now - view.openedAt >= STUCK_AFTER_MS ? 'stuck' : 'busy' };
}

function presentEnding(view: ClassView, language: Language): Renderable {
  const gains = view.pupils.map(({ points, ...pupil }) => ({
    ...pupil,
    points: points - view.startingPoints,
    score: tableMessages.in(language)('pointsCount', { count: points }),
  }));
  return views.template('ending', {
    pupils: gains.length,
    ahead: gains.filter(({ points }) => points > 0).length,
    podium: podiumOf(gains),
    total: presentClassTotal(view, language),
    histogram: classHistogram(view),
  });
}

/** The projector's screen. The teacher's is the same, with the list of pupils below. */
export function forClass(match: MatchView<ClassView>, language: Language): ScreenBody {
  const { view, path, viewer } = match;
  const { board, isOver, result } = view;
  const roster =
    viewer.role === 'host' ? rosterOf(view.pupils.map((pupil) => rosterLineOf(pupil, match, language))) : null;
  const tabs = isOver ? null : { path, boards: TABS, shown: board };
  const body = isOver ? presentEnding(view, language) : TAB_PRESENTERS[board](view, path, language);
  const isSpun = result && !isOver && board === 'table';
  return {
    stage: views.template('class', { tabs, body, roster }),
    announcement: isSpun ? announceResult(result, lastNet(view), language) : undefined,
    sound: isOver ? soundNamed('win', 'end') : isSpun ? soundNamed('spin', view.round) : undefined,
  };
}

import type { Phrase } from '../../../lib/i18n/catalogue.js';
import type { Language } from '../../../lib/i18n/language.js';
import type { ArchivePage } from '../../../store/archive.js';
import type { Visit } from '../../../web/http/visit.js';
import type { MatchView } from '../../../web/matches/match-view.js';
import type { Renderable } from '../../../web/render/context.js';
import type { Screen } from '../../../web/render/screen.js';
import { soundNamed } from '../../../web/render/sounds.js';
import { messages } from '../rules/messages.js';
import { isAbandoned } from '../rules/seats.js';
import { BET_KINDS, chanceOf, expectedGain, ODDS, type OddsName, typicalSpot, winningNumbers } from '../rules/spots.js';
import type { HistoryEntry } from '../rules/state.js';
import type { TableView } from '../rules/view.js';
import { clothOf, labelOf } from './present-cloth.js';
import { announceResult, ballOf, netOf, presentResult } from './present-result.js';
import { section, views } from './views.js';
import { colourOf } from './wheel.js';

export function joinScreen({ rules, activeDates, departure }: TableView, name: string): Screen {
  const inUse = activeDates.filter((date) => !isAbandoned(date, Date.now()));
  const free = Math.max(0, rules.seats - inUse.length);
  const stage = views.template('join', { name, free, seats: rules.seats, mostMoney: rules.mostMoney, departure });
  return { title: section.title, section, stage };
}

function announceLastBet({ bets }: TableView, language: Language): Phrase | undefined {
  const last = bets.at(-1);
  return last && messages.say('betPlaced', { name: last.name, chips: last.chips, spot: labelOf(last, language) });
}

function presentBetting({ view, path, now }: MatchView<TableView>, language: Language): Renderable {
  const { round, rules, spinAt, seats, bank } = view;
  return views.template('betting', {
    croupier: { path, round, countdownSeconds: rules.countdownSeconds, leftMs: spinAt && Math.max(0, spinAt - now) },
    seats: { seats, bank },
    lastNumbers: view.lastNumbers.map(ballOf),
    cloth: clothOf(view, path, language),
  });
}

export function presentTable(match: MatchView<TableView>, { language }: Visit): Screen {
  const { view, path } = match;
  const { me, unit } = view;
  if (!me) return joinScreen(view, view.departure?.name ?? '');
  const { result } = me;
  const next =
    result && views.template('keep-betting', { path, round: result.round, lastNumbers: view.lastNumbers.map(ballOf) });
  return {
    title: section.title,
    section,
    stage: views.template('table', {
      path,
      me,
      felt: next
        ? presentResult(result, language, { unit, net: netOf(result, unit, language), next })
        : presentBetting(match, language),
    }),
    announcement: result
      ? announceResult(result, netOf(result, unit, language), language)
      : announceLastBet(view, language),
    sound: result ? soundNamed('spin', result.round) : undefined,
    live: true,
  };
}

export function historyScreen({ entries, page, pages }: ArchivePage<HistoryEntry>, language: Language): Screen {
  const stage = views.template('history', {
    entries: entries.map((entry) => ({
      ...entry,
      label: entry.type === 'bet' ? labelOf(entry, language) : '',
      colour: colourOf(entry.type === 'bet' ? entry.number : 0),
    })),
    pager: { path: '/roulette/history', page, pages },
  });
  return { title: messages.say('historyTitle'), section, stage };
}

export function rulesScreen(oddsName: OddsName, nextOdds: OddsName): Screen {
  const odds = BET_KINDS.map((kind) => {
    const spot = typicalSpot(kind);
    const wins = winningNumbers(spot).length;
    return { kind, pays: ODDS[oddsName][kind], wins, chance: chanceOf(kind), gain: expectedGain(spot, oddsName) };
  });
  return {
    title: messages.say('rulesTitle'),
    section,
    stage: views.template('rules', { odds, isReal: oddsName === 'real', willChange: nextOdds !== oddsName }),
  };
}

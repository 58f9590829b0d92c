import { formatEuros } from '../../../../../lib/i18n/format.js';
import type { Language } from '../../../../../lib/i18n/language.js';
import { total } from '../../../../../lib/lists.js';
import { podiumOf } from '../../../../../school/rooms/standings.js';
import type { Visit } from '../../../../../web/http/visit.js';
import type { MatchView } from '../../../../../web/matches/match-view.js';
import type { Screen, ScreenBody } from '../../../../../web/render/screen.js';
import { soundNamed } from '../../../../../web/render/sounds.js';
import { PRIZES, prizeAt } from '../../../rules/ladder.js';
import { section } from '../../../web/views.js';
import { views as classViews } from '../../class/web/views.js';
import { messages } from '../rules/messages.js';
import type { Over, Racing, View } from '../rules/view.js';
import { CLIMBER_STYLES, presentEnding, presentTurn } from './present-climber.js';
import { presentRace, RACE_STYLES, rosterLineOf } from './present-race.js';

/** Guessing is the quickest way up, so first answers rank, and reaching the top sooner only breaks a tie. */
function pointsOf({ right, arrival }: Over['standings'][number]): number {
  return right > 0 && arrival !== null ? right + 1 / (arrival + 1) : right;
}

function over({ own, standings }: Over, reader: Language): ScreenBody {
  const t = messages.in(reader);
  const podium = podiumOf(
    standings.map((one) => ({
      ...one,
      points: pointsOf(one),
      score: t('score', { right: one.right, asked: one.asked }),
    })),
  );
  if (own) return presentEnding(own, podium);
  const line = messages.say('classTotal', {
    arrived: standings.filter(({ arrival }) => arrival !== null).length,
    right: total(standings.map(({ right }) => right)),
    asked: total(standings.map(({ asked }) => asked)),
  });
  return {
    stage: classViews.template('podium', { podium, line, marks: [] }),
    announcement: line,
    sound: soundNamed('win', 'end'),
  };
}

function racing({ path, now }: MatchView<View>, { race, cheers, positions }: Racing, reader: Language): ScreenBody {
  const won = total(race.lanes.map(({ rung }) => prizeAt(rung)));
  return presentRace({
    race,
    labels: PRIZES.slice(0, race.rungs).map((prize) => formatEuros(prize, reader)),
    total: { label: messages.say('together'), figure: formatEuros(won, reader) },
    cheers: cheers.map(({ id, turn, name, kind, streak }) => ({
      id: `cheer-${id}-${turn}`,
      name,
      news: messages.say(kind, { streak }),
    })),
    finishPath: `${path}/finish`,
    roster: positions?.map((position) => rosterLineOf(position, now, reader)) ?? null,
  });
}

function bodyOf(match: MatchView<View>, reader: Language): ScreenBody {
  const { view, path } = match;
  if (view.step === 'over') return over(view, reader);
  if (view.step === 'racing') return racing(match, view, reader);
  const { own } = view;
  if (!own.turn) return presentEnding(own, null);
  return presentTurn({ own, path, title: messages.say('name') }, own.turn, reader);
}

export function present(match: MatchView<View>, { language }: Visit): Screen {
  const styles = match.viewer.role === 'player' ? CLIMBER_STYLES : RACE_STYLES;
  return { title: section.title, section, styles, ...bodyOf(match, language) };
}

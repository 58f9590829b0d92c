import type { Language } from '../../../../../lib/i18n/language.js';
import type { Visit } from '../../../../../web/http/visit.js';
import type { MatchView } from '../../../../../web/matches/match-view.js';
import type { Screen, ScreenBody } from '../../../../../web/render/screen.js';
import { staked } from '../../../rules/seats.js';
import { labelOf } from '../../../web/present-cloth.js';
import { announceResult, netOf, presentResult } from '../../../web/present-result.js';
import { section } from '../../../web/views.js';
import { messages } from '../rules/messages.js';
import type { LabView, PupilView } from '../rules/view.js';
import { lastNumbersOf, presentOpenRound } from './present-betting.js';
import { forClass } from './present-class.js';
import { views } from './views.js';

function forPupil(view: PupilView, path: string, language: Language): ScreenBody {
  const { points, result, round, isReady, unit, me, bets } = view;
  if (view.isOver) return { stage: views.template('finished', { points, start: view.startingPoints }) };
  if (result) {
    const net = netOf(result, unit, language);
    const next = views.template('own-outcome', { points, lastNumbers: lastNumbersOf(view) });
    const stage = views.template('pupil', presentResult(result, language, { unit, net, next }));
    return { stage, announcement: announceResult(result, net, language) };
  }
  const status = me ? 'betting' : isReady ? 'ready' : 'broke';
  const controls = views.template('ready', { path, round, status });
  const figures = views.template('purse', { points, staked: staked(bets) });
  const last = me && bets.at(-1);
  return {
    stage: views.template('pupil', presentOpenRound(view, path, language, { controls, figures })),
    announcement: last
      ? messages.say('betPlaced', { count: last.chips, spot: labelOf(last, language) })
      : messages.say(status, { round }),
  };
}

export function present(match: MatchView<LabView>, { language }: Visit): Screen {
  const { view, path } = match;
  const body = view.for === 'pupil' ? forPupil(view, path, language) : forClass({ ...match, view }, language);
  return { title: messages.say('title'), section, styles: ['games/roulette/modes/lab/mode'], ...body };
}

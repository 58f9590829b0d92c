import type { Phrase } from '../../../../../lib/i18n/catalogue.js';
import { masteryPath } from '../../../../../school/rooms/review.js';
import { notFound } from '../../../../../web/http/problem.js';
import type { Visit } from '../../../../../web/http/visit.js';
import type { MatchView } from '../../../../../web/matches/match-view.js';
import type { Screen } from '../../../../../web/render/screen.js';
import { section } from '../../../web/views.js';
import { CLIMBER_STYLES, presentEnding, presentTurn } from '../../climb/web/present-climber.js';
import type { RoundView } from '../rules/game.js';
import { messages } from '../rules/messages.js';
import { WAITS } from '../rules/schedule.js';
import { views } from './views.js';

function praiseFor(stars: number): Phrase {
  const days = WAITS[stars];
  return days === undefined ? messages.say('justMastered') : messages.say('starWon', { stars, days });
}

export function presentRound({ view, path }: MatchView<RoundView | null>, visit: Visit): Screen {
  if (!view) throw notFound();
  const { own, stars, ...counts } = view;
  const title = messages.say('title');
  const praise = stars === null ? undefined : praiseFor(stars);
  const body = own.turn
    ? presentTurn({ own, title, path, praise }, own.turn, visit.language)
    : presentEnding(own, views.template('afterwards', { ...counts, masteryPath: masteryPath(visit.param('room')) }));
  return { title, section, styles: CLIMBER_STYLES, ...body };
}

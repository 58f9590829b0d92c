import type { Language } from '../../../../../lib/i18n/language.js';
import { total } from '../../../../../lib/lists.js';
import { leadersOf } from '../../../../../school/rooms/leaders.js';
import { podiumOf, STUCK_AFTER_MS } from '../../../../../school/rooms/standings.js';
import type { Visit } from '../../../../../web/http/visit.js';
import type { MatchView } from '../../../../../web/matches/match-view.js';
import type { Renderable } from '../../../../../web/render/context.js';
import type { Screen } from '../../../../../web/render/screen.js';
import { soundNamed } from '../../../../../web/render/sounds.js';
import { section } from '../../../web/views.js';
import { nameOf } from '../rules/contender.js';
import { messages } from '../rules/messages.js';
import type { View } from '../rules/view.js';
import type { ClassView, Lane } from '../rules/view-class.js';
import { pupilScreen } from './present-pupil.js';
import { type LaneModel, views } from './views.js';

/** Crafts sunk decide. Fewer shots break a tie, or every winner of a duel would come first. */
function finalPodium(standings: ClassView['standings'], language: Language): Renderable {
  const entries = standings
    .filter(({ sunk }) => sunk > 0)
    .map(({ sunk, shots, ...pupil }) => ({
      ...pupil,
      points: sunk + 1 / (shots + 1),
      score: messages.in(language)('score', { sunk, shots }),
    }));
  return views.template('podium', entries.length > 0 ? podiumOf(entries) : null);
}

function duelsOf({ path, viewer, now }: MatchView<View>, view: ClassView, language: Language): Renderable {
  const laneOf = ({ awaited, ...lane }: Lane): LaneModel => ({
    ...lane,
    name: nameOf(lane, view.bot, language),
    crafts: view.crafts,
    percent: Math.round((100 * lane.hits) / view.squares),
    awaited: awaited && { ...awaited, isStuck: now - awaited.since >= STUCK_AFTER_MS },
  });
  const isWall = viewer.role !== 'host';
  const duels = view.duels.map(({ lanes, ...duel }) => ({ ...duel, lanes: lanes.map(laneOf), isWall }));
  const entries = view.standings.map((standing) => ({ ...standing, points: standing.sunk }));
  const stuck = duels.flatMap(({ lanes }) => lanes).filter(({ awaited }) => awaited?.isStuck).length;
  return views.template('duels', {
    standIn: viewer.role === 'host' ? `${path}/stand-in` : null,
    summary: { ...view.firstDuels, stuck },
    leaders: isWall ? leadersOf(messages.say('leaders'), entries) : null,
    duels,
  });
}

export function present(match: MatchView<View>, visit: Visit): Screen {
  const { view } = match;
  const page = { title: section.title, section };
  if (view.for === 'pupil')
    return { ...page, styles: ['games/battleship/modes/class/pupil'], ...pupilScreen(match.path, view, visit) };
  const stage = view.isOver ? finalPodium(view.standings, visit.language) : duelsOf(match, view, visit.language);
  const sunk = total(view.standings.map((standing) => standing.sunk));
  // A pupil who comes during a pause has no duel until it ends, and their page keeps its sheet.
  return {
    ...page,
    styles: [`games/battleship/modes/class/${match.viewer.role === 'player' ? 'pupil' : 'mode'}`],
    stage,
    sound: view.isOver ? soundNamed('win', 'end') : sunk > 0 ? soundNamed('sunk', sunk) : undefined,
  };
}

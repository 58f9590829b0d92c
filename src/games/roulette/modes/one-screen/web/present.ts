import type { Language } from '../../../../../lib/i18n/language.js';
import { mention, outcomeOf } from '../../../../../school/rooms/one-screen/outcome.js';
import { type ShowLook, type ShowMatch, teamName } from '../../../../../school/rooms/one-screen/present.js';
import type { Visit } from '../../../../../web/http/visit.js';
import type { Renderable } from '../../../../../web/render/context.js';
import type { ScreenBody } from '../../../../../web/render/screen.js';
import type { Modal } from '../../../../../web/render/views.js';
import { staked } from '../../../rules/seats.js';
import type { TableView } from '../../../rules/view.js';
import { betModal } from '../../../web/present-cloth.js';
import { announceResult, presentResult } from '../../../web/present-result.js';
import { section } from '../../../web/views.js';
import { TABS } from '../../lab/rules/state.js';
import { presentOpenRound } from '../../lab/web/present-betting.js';
import { forClass, lastNet } from '../../lab/web/present-class.js';
import { views as labViews } from '../../lab/web/views.js';
import { teamLab, type View } from '../rules/game.js';
import { messages } from '../rules/messages.js';
import { views } from './views.js';

/** The bet form starts with this share of what each team began with, so that a clicker can bet without typing. */
const USUAL_STAKE = 0.1;

function tableOf({ view: { game, teams } }: ShowMatch<View>, language: Language): TableView {
  const nameOf = (name: string): string => (teams === 1 ? '' : messages.in(language)('short', { team: name }));
  return { ...game.table, bets: game.table.bets.map((bet) => ({ ...bet, name: nameOf(bet.name) })) };
}

function betting(match: ShowMatch<View>, language: Language): Renderable {
  const { path, view } = match;
  const { teams } = view;
  const turn = view.turn ?? 0;
  const table = tableOf(match, language);
  const next = teams === 1 ? null : ((turn + 1) % teams) + 1;
  return presentOpenRound(table, path, language, {
    controls: views.template('controls', { path, round: table.round, ...mention(turn, teams), next }),
    figures: labViews.template('purse', {
      points: table.me?.chips ?? 0,
      staked: staked(table.bets.filter(({ isMine }) => isMine)),
    }),
  });
}

/** The lab's own screens, with the teams for its pupils. */
function charts(match: ShowMatch<View>, language: Language): ScreenBody {
  const { game, teams } = match.view;
  const pupils = game.lab.pupils.map((seat, team) => ({ ...seat, name: teamName(team, teams, language) }));
  return forClass({ ...match, view: { ...game.lab, pupils }, viewer: { id: '', role: 'spectator' } }, language);
}

function present(match: ShowMatch<View>, language: Language): ScreenBody {
  const { path, view } = match;
  const { lab, nets } = view.game;
  const { board, result, round, unit } = lab;
  if (board !== 'table') return charts(match, language);
  const inTabs = (body: Renderable): Renderable =>
    labViews.template('class', { tabs: { path, boards: TABS, shown: board }, body, roster: null });
  if (!result) {
    const announcement = messages.say('turn', mention(view.turn ?? 0, view.teams));
    return { stage: inTabs(betting(match, language)), announcement };
  }
  const teams = nets.map((net, index) => ({ index, net, name: teamName(index, view.teams, language) }));
  const next = views.template('nets', { path, round, teams: view.teams > 1 ? teams : [] });
  return {
    stage: inTabs(presentResult(result, language, { unit, net: lastNet(lab), next })),
    announcement: announceResult(result, lastNet(lab), language),
  };
}

export function teamBetModal(match: ShowMatch<View>, visit: Visit): Modal | null {
  if (match.viewer.role === 'player') return null;
  const view = tableOf(match, visit.language);
  const usual = Math.min(view.me?.chips ?? 0, Math.ceil(match.view.game.lab.startingPoints * USUAL_STAKE));
  return betModal({ ...match, view }, visit, String(usual || ''));
}

export const look: ShowLook<View> = {
  section: { ...section, style: 'games/roulette/modes/one-screen/mode' },
  rules: teamLab,
  present,
  presentEnd: (match, language) => ({ ...charts(match, language), announcement: outcomeOf(match.view, teamLab.score) }),
};

import { nicknameFor } from '../../../school/players/suggested-name.js';
import type { Explanation } from '../../../web/http/problem.js';
import type { Visit } from '../../../web/http/visit.js';
import type { MatchView } from '../../../web/matches/match-view.js';
import { invitationTo } from '../../../web/matches/new-match.js';
import type { Renderable } from '../../../web/render/context.js';
import type { Screen } from '../../../web/render/screen.js';
import type { Modal } from '../../../web/render/views.js';
import { messages } from '../rules/messages.js';
import type { Side } from '../rules/sides.js';
import { awaitedSide, type State } from '../rules/state.js';
import type { View } from '../rules/view.js';
import { type Addresses, addressesOf } from './addresses.js';
import { presentDuel } from './present-duel.js';
import { namesOf } from './present-names.js';
import { downloadsOf, replayScreen } from './present-replay.js';
import { section, views } from './views.js';

export function addresses({ path, view }: MatchView<View>, visit: Visit): Addresses {
  return addressesOf(path, view.duel.space, visit);
}

export function whyClosed(state: State): Explanation | null {
  if (awaitedSide(state) !== null && state.duel.ending) {
    return { title: messages.say('calledOff'), text: messages.say('calledOffText') };
  }
  const isBetweenFriends = state.seats[1].kind === 'person' && !state.follows;
  return isBetweenFriends
    ? { title: messages.say('invitationTaken'), text: messages.say('invitationTakenText') }
    : null;
}

function lobbyScreen({ path, view }: MatchView<View>, visit: Visit, awaited: Side): Screen {
  const { side, space, ending } = view.duel;
  const page = { title: section.title, section };
  if (ending) return { ...page, stage: views.template('called-off', null) };
  if (side === null) {
    const host = namesOf(view, visit.language)[0];
    return {
      ...page,
      stage: views.template('join', { action: `${path}/join`, host, space, nickname: nicknameFor(visit, path) }),
    };
  }
  const rival = view.commanders[awaited];
  const stage = views.template('lobby', {
    invitation: rival.kind === 'open' ? invitationTo(visit, rival.code) : null,
    rival: namesOf(view, visit.language)[awaited],
    cancel: `${path}/resign`,
  });
  return { ...page, stage, live: true };
}

function asideOf(match: MatchView<View>, { pathTo }: Addresses): Renderable {
  const { duel, finishedDuel, rematch } = match.view;
  if (!duel.ending) return views.template('resign-link', { href: pathTo('/resign') });
  return views.template('ending', {
    path: match.path,
    rematch,
    downloads: finishedDuel && downloadsOf(match.path, finishedDuel),
  });
}

export function presentGame(match: MatchView<View>, visit: Visit): Screen {
  const { duel, commanders, awaited, finishedDuel } = match.view;
  if (awaited !== null) return lobbyScreen(match, visit, awaited);
  if (finishedDuel && duel.side === null) return replayScreen(match, finishedDuel, visit);
  const at = addresses(match, visit);
  const screen = presentDuel(duel, {
    language: visit.language,
    form: visit.form,
    names: namesOf(match.view, visit.language),
    ...at,
    aside: asideOf(match, at),
  });
  // A bot answers within the same request, so there is nothing to wait for.
  const live = commanders[1].kind !== 'bot';
  return { ...screen, title: section.title, section, path: at.pathTo(), hasNewPath: at.hasTurned, live };
}

export function resignModal(match: MatchView<View>, visit: Visit): Modal | null {
  const { ending, side } = match.view.duel;
  if (ending || side === null || match.view.awaited !== null) return null;
  const { pathTo } = addresses(match, visit);
  const closePath = pathTo();
  const body = views.template('resign', { action: pathTo('/resign'), closePath });
  return { title: messages.say('resignTitle'), body, closePath };
}

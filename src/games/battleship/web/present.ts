import { nicknameFor } from '../../../school/players/suggested-name.js';
import type { Visit } from '../../../web/http/visit.js';
import type { Seen } from '../../../web/matches/match-view.js';
import { invitationTo } from '../../../web/matches/new-match.js';
import type { Drawing } from '../../../web/render/context.js';
import type { Screen } from '../../../web/render/screen.js';
import type { Modal } from '../../../web/render/views.js';
import type { View } from '../rules/game.js';
import { messages } from '../rules/messages.js';
import { type Addresses, addressesOf } from './duel/addresses.js';
import { presentDuel } from './duel/present.js';
import { namesOf } from './present-names.js';
import { downloadsOf, replayScreen } from './present-replay.js';
import { section, views } from './views.js';

export function addresses({ path, view }: Seen<View>, { query }: Visit): Addresses {
  return addressesOf(path, view.duel.space, query);
}

function lobbyScreen({ path, view }: Seen<View>, visit: Visit, code: string): Screen {
  const { side, space, ending } = view.duel;
  const page = { title: section.title, section };
  if (ending) return { ...page, stage: views.draw('called-off', null) };
  if (side === null) {
    const host = namesOf(view, visit.language)[0];
    return {
      ...page,
      stage: views.draw('join', { action: `${path}/join`, host, space, nickname: nicknameFor(visit, path) }),
    };
  }
  const stage = views.draw('lobby', { invitation: invitationTo(visit, code), cancel: `${path}/resign` });
  return { ...page, stage, live: 'waiting' };
}

function asideOf(seen: Seen<View>, { pathTo }: Addresses): Drawing {
  const { duel, record, rematch } = seen.view;
  if (!duel.ending) return views.draw('resign-link', { href: pathTo('/resign') });
  return views.draw('ending', { path: seen.path, rematch, downloads: record && downloadsOf(seen.path, record) });
}

export function presentGame(seen: Seen<View>, visit: Visit): Screen {
  const { duel, seats, record } = seen.view;
  if (seats[1].kind === 'open') return lobbyScreen(seen, visit, seats[1].code);
  if (record && duel.side === null) return replayScreen(seen, record, visit);
  const at = addresses(seen, visit);
  const screen = presentDuel(duel, {
    language: visit.language,
    form: visit.form,
    names: namesOf(seen.view, visit.language),
    ...at,
    aside: asideOf(seen, at),
  });
  // A bot answers within the same request, so there is nothing to wait for.
  const live = seats[1].kind === 'bot' ? undefined : screen.live;
  return { ...screen, title: section.title, section, path: at.pathTo(), live };
}

export function resignModal(seen: Seen<View>, visit: Visit): Modal | null {
  const { ending, side } = seen.view.duel;
  if (ending || side === null || seen.view.seats[1].kind === 'open') return null;
  const { pathTo } = addresses(seen, visit);
  const closePath = pathTo();
  const body = views.draw('resign', { action: pathTo('/resign'), closePath });
  return { title: messages.say('resignTitle'), body, closePath };
}

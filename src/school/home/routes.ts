import { Router } from 'express';
import type { PlayerId } from '../../engine/game.js';
import { show } from '../../web/http/reply.js';
import { route } from '../../web/http/visit.js';
import type { Section } from '../../web/render/screen.js';
import type { Unfinished } from '../games/game-module.js';
import type { InstalledGame } from '../games/installed-game.js';
import type { MatchRef, Players } from '../players/players.js';
import type { Membership } from '../rooms/membership.js';
import { FREE_PLAY } from '../settings/setting.js';
import type { Settings } from '../settings/settings.js';
import { messages } from './messages.js';
import { views } from './views.js';

const MOST_UNFINISHED_SHOWN = 12;

async function unfinishedGames(
  players: Players,
  games: InstalledGame[],
  playerId: PlayerId,
): Promise<(Unfinished & { section: Section })[]> {
  const found: (Unfinished & { section: Section })[] = [];
  const done: MatchRef[] = [];
  for (const ref of (await players.get(playerId)).matches) {
    const game = games.find(({ section }) => section.id === ref.game);
    if (ref.done || !game) continue;
    // One match that cannot be read must not take the home page with it.
    const unfinished = await game.mounted.unfinished(ref.id, playerId).catch(() => undefined);
    if (unfinished === null) done.push(ref);
    if (unfinished) found.push({ ...unfinished, section: game.section });
    if (found.length === MOST_UNFINISHED_SHOWN) break;
  }
  await players.markDone(playerId, done).catch(() => undefined);
  return found;
}

interface HomeServices {
  players: Players;
  settings: Settings;
  membership: Membership;
}

export function homeRoutes(installed: InstalledGame[], { players, settings, membership }: HomeServices): Router {
  return Router().get(
    '/',
    route(async (visit) => {
      const games = settings.get(FREE_PLAY) === 'on' ? installed.filter((game) => settings.isOn(game.section.id)) : [];
      show(visit, {
        title: messages.say('title'),
        styles: ['school/home'],
        stage: views.template('home', {
          games,
          unfinished: visit.playerId ? await unfinishedGames(players, games, visit.playerId) : [],
          isKnown: visit.playerId !== undefined,
          roomLink: await membership.linkBack(visit),
          name: (await players.get(visit.playerId)).people[0]?.name,
        }),
      });
    }),
  );
}

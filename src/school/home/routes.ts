import { Router } from 'express';
import { show } from '../../web/http/reply.js';
import { route } from '../../web/http/visit.js';
import { type InstalledGame, offeredGames } from '../games/installed-game.js';
import type { Players } from '../players/players.js';
import type { Membership } from '../rooms/membership.js';
import type { Settings } from '../settings/settings.js';
import { messages } from './messages.js';
import { unfinishedGames } from './unfinished.js';
import { views } from './views.js';

const MOST_UNFINISHED_SHOWN = 12;

interface HomeServices {
  players: Players;
  settings: Settings;
  membership: Membership;
}

export function homeRoutes(installed: InstalledGame[], { players, settings, membership }: HomeServices): Router {
  return Router().get(
    '/',
    route(async (visit) => {
      const games = offeredGames(installed, settings);
      show(visit, {
        title: messages.say('title'),
        styles: ['school/home'],
        stage: views.template('home', {
          games,
          unfinished: await unfinishedGames(players, games, visit.playerId, MOST_UNFINISHED_SHOWN),
          isKnown: visit.playerId !== undefined,
          roomLink: await membership.linkBack(visit),
          name: (await players.get(visit.playerId)).people[0]?.name,
        }),
      });
    }),
  );
}

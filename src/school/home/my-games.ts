import { Router } from 'express';
import { redirect, show } from '../../web/http/reply.js';
import { route, type Visit } from '../../web/http/visit.js';
import { pageOf } from '../../web/render/paging.js';
import { type InstalledGame, offeredGames } from '../games/installed-game.js';
import type { Players } from '../players/players.js';
import type { Settings } from '../settings/settings.js';
import { messages } from './messages.js';
import { unfinishedGames } from './unfinished.js';
import { views } from './views.js';

const PATH = '/me/games';
const GAMES_A_PAGE = 12;

interface MyGamesServices {
  players: Players;
  settings: Settings;
}

/** The list of all a player's unfinished games, where each can be given up. */
export function myGamesRoutes(installed: InstalledGame[], { players, settings }: MyGamesServices): Router {
  const list = async (visit: Visit): Promise<void> => {
    const all = await unfinishedGames(players, offeredGames(installed, settings), visit.playerId);
    const { items, pager } = pageOf(all, GAMES_A_PAGE, visit.query, PATH);
    const stage = views.template('my-games', { games: items, pager, wasGivenUp: visit.query.has('given-up') });
    show(visit, { title: messages.say('myGames'), styles: ['school/my-games'], stage });
  };

  const giveUp = async (visit: Visit): Promise<void> => {
    const { form, playerId = '' } = visit;
    const { matches } = await players.get(playerId);
    const ref = matches.find(({ game, id }) => game === form.text('game') && id === form.text('match'));
    const game = installed.find(({ section }) => section.id === ref?.game);
    // A form sent twice finds nothing left to give up.
    if (ref && game) {
      await (await game.mounted.unfinished(ref.id, playerId))?.giveUp();
      await players.markDone(playerId, [ref]);
    }
    redirect(visit, `${PATH}?given-up&page=${form.wholeNumber('page', 1) ?? 1}`);
  };

  return Router().get(PATH, route(list)).post(PATH, route(giveUp));
}

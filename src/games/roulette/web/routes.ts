import { isDeepStrictEqual } from 'node:util';
import { Router } from 'express';
import { HOST, type PlayerId } from '../../../engine/game.js';
import type { GameServices, MountedGame, Unfinished } from '../../../school/games/game-module.js';
import { suggestedName } from '../../../school/players/suggested-name.js';
import { show } from '../../../web/http/reply.js';
import { gate, route, type Visit } from '../../../web/http/visit.js';
import type { MatchLocation } from '../../../web/matches/match-view.js';
import { roulette } from '../rules/game.js';
import { messages } from '../rules/messages.js';
import { vacate } from '../rules/seats.js';
import { addBetRoutes } from './bet-routes.js';
import { readBuy, readJoin } from './forms.js';
import { History } from './history.js';
import { historyScreen, joinScreen, presentTable, rulesScreen } from './present.js';
import { TABLE_SETTINGS, tableRules } from './settings.js';

type Services = Pick<GameServices, 'engine' | 'matchService' | 'store' | 'settings' | 'players' | 'random'>;

const TABLE: MatchLocation = { id: 'table', path: '/roulette' };

export function mount({ engine, matchService, store, settings, players, random }: Services): MountedGame {
  const history = new History(store);
  const matches = engine.open(roulette, history);

  /** Makes the table if there is none, and brings it in line with the site's settings. */
  const prepareTable = async (): Promise<MatchLocation> => {
    const rules = tableRules(settings);
    const table = (await matches.read(TABLE.id))?.state;
    if (!table) await matches.start(TABLE.id, 'en', { rules, archived: await history.lastSerial() });
    else if (!isDeepStrictEqual(rules, table.round.bets.length > 0 ? (table.nextRules ?? table.rules) : table.rules)) {
      await matches.play(TABLE.id, HOST, { type: 'configure', rules });
    }
    return TABLE;
  };
  settings.offer(...TABLE_SETTINGS);

  const welcomeNewcomer = async (visit: Visit): Promise<void> => {
    const { view } = await pages.viewOf(visit);
    if (!view.me && !visit.query.has('live'))
      show(visit, joinScreen(view, await suggestedName(visit, players, random)));
  };

  const router = Router()
    .get('/roulette', gate(welcomeNewcomer))
    .get(
      '/roulette/rules',
      route(async (visit) => {
        const table = (await matches.read(TABLE.id))?.state;
        const { odds } = tableRules(settings);
        // Bets that are on the cloth are paid at the odds under which they were placed.
        show(visit, rulesScreen(table?.round.bets.length ? table.rules.odds : odds, odds));
      }),
    )
    .get(
      '/roulette/history',
      route(async (visit) => {
        show(visit, historyScreen(await history.page(visit.query.wholeNumber('page') ?? 1), visit.language));
      }),
    );

  const pages = matchService.pages(router, matches, {
    pattern: TABLE.path,
    present: presentTable,
    locate: prepareTable,
  });
  addBetRoutes(router, TABLE.path, pages);
  pages
    .action('join', async (visit) => readJoin(visit, players, await history.lastSerial()))
    .action('buy', readBuy)
    .action('spin', ({ form }) => ({ type: 'spin', round: form.wholeNumber('round') }))
    .action('continue', async ({ form }) => ({
      type: 'continue',
      round: form.wholeNumber('round'),
      archived: await history.lastSerial(),
    }))
    .action('leave', () => ({ type: 'leave' }));

  return {
    router,
    vacateSeat: (player, heir) => matches.amend(TABLE.id, (table) => vacate(table, player, heir)),
    renamePerson: (personId, name) => history.renamePerson(personId, name),
    async unfinished(id: string, player: PlayerId): Promise<Unfinished | null> {
      const me = (await pages.unfinished(id, player))?.view.me;
      if (!me) return null;
      return {
        path: TABLE.path,
        summary: messages.say('summary', { chips: me.chips }),
        givingUp: messages.say('givingUp'),
        giveUp: () => matches.play(id, { id: player, role: 'player' }, { type: 'leave' }),
      };
    },
  };
}

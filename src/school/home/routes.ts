import { Router } from 'express';
import type { Site } from '../../app/services.js';
import type { PlayerId } from '../../engine/game.js';
import { show } from '../../web/http/reply.js';
import { route } from '../../web/http/visit.js';
import type { Section } from '../../web/render/screen.js';
import type { Unfinished } from '../games/game-module.js';
import type { InstalledGame } from '../games/installed-game.js';
import type { MatchRef } from '../players/players.js';
import { FREE_PLAY } from '../settings/setting.js';
import type { RoomDoor } from './join.js';
import { messages } from './messages.js';
import { views } from './views.js';

const MOST_UNFINISHED_SHOWN = 12;

async function unfinishedGames(
  site: Site,
  games: InstalledGame[],
  playerId: PlayerId,
): Promise<(Unfinished & { section: Section })[]> {
  const found: (Unfinished & { section: Section })[] = [];
  const done: MatchRef[] = [];
  for (const ref of (await site.players.get(playerId)).matches) {
    const game = games.find(({ section }) => section.id === ref.game);
    if (ref.done || !game) continue;
    // One match that cannot be read must not take the home page with it.
    const unfinished = await game.mounted.unfinished(ref.id, playerId).catch(() => undefined);
    if (unfinished === null) done.push(ref);
    if (unfinished) found.push({ ...unfinished, section: game.section });
    if (found.length === MOST_UNFINISHED_SHOWN) break;
  }
  await site.players.markDone(playerId, done).catch(() => undefined);
  return found;
}

export function homeRoutes(site: Site, installed: InstalledGame[], door: RoomDoor): Router {
  return Router().get(
    '/',
    route(async (visit) => {
      const games =
        site.settings.get(FREE_PLAY) === 'on' ? installed.filter((game) => site.settings.isOn(game.section.id)) : [];
      show(visit, {
        title: messages.say('title'),
        styles: ['school/home'],
        stage: views.template('home', {
          games,
          unfinished: visit.playerId ? await unfinishedGames(site, games, visit.playerId) : [],
          isKnown: visit.playerId !== undefined,
          seat: await door.seatOf(visit),
          name: (await site.players.get(visit.playerId)).people[0]?.name,
        }),
      });
    }),
  );
}

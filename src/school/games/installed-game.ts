import type { RequestHandler } from 'express';
import type { Site } from '../../app/services.js';
import { Problem } from '../../web/http/problem.js';
import { messages } from '../home/messages.js';
import { FREE_PLAY } from '../settings/setting.js';
import type { GameModule, MountedGame } from './game-module.js';

/** A game on this site, which the school can switch off. */
export interface InstalledGame extends GameModule {
  mounted: MountedGame;
}

export async function installGame(site: Site, game: GameModule): Promise<InstalledGame> {
  const { id } = game.section;
  const mounted = await game.mount(site);
  const router: RequestHandler = (request, response, next) => {
    if (!request.path.toLowerCase().startsWith(`/${id}`)) return next();
    if (!site.settings.isOn(id)) throw new Problem(404, messages.say('switchedOff'));
    const isRules = request.path === game.section.rulesPath;
    if (site.settings.get(FREE_PLAY) === 'off' && !isRules) throw new Problem(404, messages.say('onlyInRooms'));
    mounted.router(request, response, next);
  };
  return { ...game, mounted: { ...mounted, router } };
}

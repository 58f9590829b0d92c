import type { RequestHandler } from 'express';
import { DeadEnd } from '../../web/http/problem.js';
import { messages } from '../settings/messages.js';
import { FREE_PLAY } from '../settings/setting.js';
import type { Settings } from '../settings/settings.js';
import type { GameModule, GameServices, MountedGame } from './game-module.js';

/** A game on this site, which the school can switch off. */
export interface InstalledGame extends GameModule {
  mounted: MountedGame;
}

export async function installGame(game: GameModule, services: GameServices): Promise<InstalledGame> {
  const { id } = game.section;
  const { settings } = services;
  const mounted = await game.mount(services);
  const router: RequestHandler = (request, response, next) => {
    if (!request.path.toLowerCase().startsWith(`/${id}`)) return next();
    const { title } = game.section;
    if (!settings.isOn(id)) throw new DeadEnd(`/${id}`, { title, text: messages.say('switchedOff') });
    const isRules = request.path === game.section.rulesPath;
    if (settings.get(FREE_PLAY) === 'off' && !isRules) {
      const next = { path: '/join', label: messages.say('joinRoom') };
      throw new DeadEnd(`/${id}`, { title, text: messages.say('onlyInRooms'), next });
    }
    mounted.router(request, response, next);
  };
  return { ...game, mounted: { ...mounted, router } };
}

/** The games that can be played outside a room just now. */
export function offeredGames(installed: InstalledGame[], settings: Settings): InstalledGame[] {
  return settings.get(FREE_PLAY) === 'on' ? installed.filter((game) => settings.isOn(game.section.id)) : [];
}

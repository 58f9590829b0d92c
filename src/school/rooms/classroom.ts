import { type RequestHandler, Router } from 'express';
import type { Site } from '../../app/services.js';
import { resultsRoutes } from '../results/routes.js';
import type { ClassMode } from './class-mode.js';
import { consoleRoutes } from './console-routes.js';
import { locateInRoom } from './game-frame.js';
import { gameRoutes } from './game-routes.js';
import { lobbyRoutes } from './lobby-routes.js';
import { Rooms } from './rooms.js';

export function openClassroom(
  site: Site,
  modes: ClassMode[],
): { rooms: Rooms; modeRouter: RequestHandler; router: Router } {
  const rooms = new Rooms(site);
  for (const { mount } of modes) {
    const mode = mount(site, (visit) => locateInRoom(visit, rooms));
    rooms.modes.set(mode.id, mode);
  }
  const modeRouter: RequestHandler = (request, response, next) => {
    const [, first, , , modeId = ''] = request.path.split('/');
    const mode = first === 'room' ? rooms.modes.get(modeId) : undefined;
    if (mode) mode.router(request, response, next);
    else next();
  };
  const router = Router().use(lobbyRoutes(rooms), consoleRoutes(rooms), gameRoutes(rooms), resultsRoutes(rooms));
  return { rooms, modeRouter, router };
}

import type { RequestHandler } from 'express';
import type { RoomAccess } from './access.js';
import type { ClassMode, ModeServices } from './class-mode.js';
import { locateInRoom } from './match-location.js';
import type { Rooms } from './rooms.js';

/** Mounts every class mode, and returns the handler that passes a /room/ROOM/SCREEN/MODE request to its mode. */
export function mountModes(
  modes: ClassMode[],
  rooms: Rooms,
  access: RoomAccess,
  services: ModeServices,
): RequestHandler {
  for (const { id, mount } of modes)
    rooms.modes.set(
      id,
      mount(services, (visit) => locateInRoom(visit, rooms, access)),
    );
  return (request, response, next) => {
    const [, first, , , modeId = ''] = request.path.split('/');
    const mode = first === 'room' ? rooms.modes.get(modeId) : undefined;
    if (mode) mode.router(request, response, next);
    else next();
  };
}

import type { Visit } from '../../web/http/visit.js';
import type { Room } from '../rooms/room.js';

/** A download that is named after its room. */
export function sendFile({ response }: Visit, room: Room, name: string, type: string, bytes: Buffer): void {
  response.attachment(`${room.name.replace(/[^\p{L}\p{N}]+/gu, '-')}-${name}`);
  response.set({ 'Content-Type': type, 'Cache-Control': 'no-store' }).end(bytes);
}

import type { Phrase } from '../../lib/i18n/catalogue.js';
import { Refusal } from '../../lib/refusal.js';
import type { Visit } from '../../web/http/visit.js';
import { readName } from '../players/person.js';
import { messages } from './messages.js';
import { changeMember, join, memberHeldBy } from './room.js';
import { type Rooms, roomPath } from './rooms.js';
import { holderOf } from './viewer.js';

export interface RoomLink {
  path: string;
  label: Phrase;
}

/** Joins a visitor's browser to a room, and takes it out again. */
export class Membership {
  readonly #rooms: Rooms;

  constructor(rooms: Rooms) {
    this.#rooms = rooms;
  }

  /** Joins the room under the name in the visit's form. */
  async join(visit: Visit, roomId: string): Promise<Refusal | null> {
    const name = readName(visit.form.text('name'));
    if (name instanceof Refusal) return name;
    const room = await this.#rooms.change(roomId, (current) => join(current, holderOf(visit), name));
    if (!room || room instanceof Refusal) return room ?? new Refusal(messages.say('roomIsClosed'), 'code');
    if (visit.session.roomId !== roomId) await visit.updateSession((session) => ({ ...session, roomId }));
    return null;
  }

  /** Frees the visitor's name in the room, by default the one last joined, so that another browser can take it. */
  async leave(visit: Visit, roomId: string = visit.session.roomId ?? ''): Promise<void> {
    const known = await this.#rooms.get(roomId);
    if (!known || !memberHeldBy(known, holderOf(visit))) return;
    await this.#rooms.change(roomId, (room) => {
      const member = memberHeldBy(room, holderOf(visit));
      return member && !member.isRemoved ? changeMember(room, member.personId, { holder: null }) : room;
    });
    if (visit.session.roomId === roomId) await visit.updateSession((session) => ({ ...session, roomId: undefined }));
  }

  /** Why the visitor is out of the room last joined, unless they left it themselves. */
  async whyOut(visit: Visit): Promise<Phrase | null> {
    if (!visit.session.roomId) return null;
    const room = await this.#rooms.get(visit.session.roomId);
    if (!room?.code) return messages.say('lastRoomClosed');
    return memberHeldBy(room, holderOf(visit)) ? null : messages.say('nameFreed');
  }

  /** The link back to the room last joined, while the visitor is still a member of it. */
  async linkBack(visit: Visit): Promise<RoomLink | null> {
    const room = await this.#rooms.get(visit.session.roomId ?? '');
    const member = room && memberHeldBy(room, holderOf(visit));
    if (!room || !member) return null;
    return { path: roomPath(room.id), label: messages.say('backToRoom', { room: room.name, name: member.name }) };
  }
}

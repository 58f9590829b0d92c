import { Allowances } from '../../lib/allowance.js';
import type { Phrase } from '../../lib/i18n/catalogue.js';
import { Refusal } from '../../lib/refusal.js';
import type { Visit } from '../../web/http/visit.js';
import { readName } from '../players/person.js';
import type { Activity } from './class-mode.js';
import { join, leave, memberNamed, needsPin, oldSlips } from './joining.js';
import { messages } from './messages.js';
import type { Erasure } from './pupils/erasure.js';
import { withoutMembers } from './pupils/merging.js';
import { LONGEST_FULL_NAME } from './pupils/names.js';
import { PinCheck } from './pupils/pins.js';
import {
  asPupil,
  changeMember,
  gamesOn,
  hasOpenHomework,
  idsOf,
  type Member,
  memberHeldBy,
  type Room,
  type Tie,
} from './room.js';
import { type Rooms, roomPath } from './rooms.js';
import { browserOf, holderOf } from './viewer.js';

export interface RoomLink {
  path: string;
  label: Phrase;
}

/** Joins a visitor's browser to a room, and takes it out again. */
export class Membership {
  readonly #rooms: Rooms;
  readonly #erasure: Erasure;
  readonly #pins = new PinCheck();
  /** A game deals in every name, so a browser can take back only a few while one is on. */
  readonly #slips = new Allowances({ burst: 3, perSecond: 1 / 600 });

  constructor(rooms: Rooms, erasure: Erasure) {
    this.#rooms = rooms;
    this.#erasure = erasure;
  }

  /** Joins the room under the name in the visit's form. */
  async join(visit: Visit, known: Room): Promise<Refusal | null> {
    const name = readName(visit.form.text('name'), 'name', LONGEST_FULL_NAME);
    if (name instanceof Refusal) return name;
    const [holder, browser, wanted] = [holderOf(visit), browserOf(visit), memberNamed(known, name)];
    const isPinDue = wanted && needsPin(known, wanted) && !wanted.isRemoved && !memberHeldBy(known, holder);
    const wrongPin = isPinDue && (await this.#pins.refuse(known, wanted, visit.form.text('pin'), browser));
    if (wrongPin) return wrongPin;
    const isTied = known.ties?.some((tie) => tie.browser === browser) ?? false;
    const isGameUnderWay = isTied && (await this.#activityOf(known, known.currentId))?.isOver === false;
    const joiner = { holder, browser, name, isGameUnderWay, provenId: isPinDue ? wanted.personId : undefined };
    const roomId = known.id;
    const room = await this.#rooms.change(roomId, (current) => join(current, joiner));
    if (!room || room instanceof Refusal) return room ?? new Refusal(messages.say('lastRoomClosed'), 'code');
    if (visit.session.roomId !== roomId) await visit.updateSession((session) => ({ ...session, roomId }));
    return null;
  }

  /**
   * Frees the visitor's name in the room, by default the one last joined, so that another browser can take it. A name
   * that was only just made up, and has played nothing, is a slip, which the room soon drops.
   */
  async leave(visit: Visit, roomId: string = visit.session.roomId ?? ''): Promise<void> {
    const [holder, browser] = [holderOf(visit), browserOf(visit)];
    const known = await this.#rooms.get(roomId);
    const member = known && memberHeldBy(known, holder);
    if (!known || !member) return;
    const ties = await this.#tiesOf(known, member, holder, browser);
    const isSlip = ties.length === 0 && (await this.#hasPlayedNothing(known, member));
    // The mark is stored first, since it must outlast the session if the ties do.
    if (ties.length > 0) await visit.updateSession((session) => ({ ...session, browser }));
    let dropped: Member[] = [];
    const room = await this.#rooms.change(roomId, (current) => {
      const left = leave(current, holder, ties);
      const isUnchanged = memberHeldBy(current, holder) === member && current.games.length === known.games.length;
      if (!isSlip || !isUnchanged) return left;
      const marked = changeMember(left, member.personId, { isSlip });
      dropped = oldSlips(marked);
      return withoutMembers(marked, idsOf(dropped));
    });
    if (room && !(room instanceof Refusal)) {
      const wasIn = (matchId: string): boolean =>
        dropped.some(({ arrival }) => arrival?.during.includes(matchId) ?? true);
      await this.#erasure.updateNames(
        room,
        room.games.filter(({ matchId }) => wasIn(matchId)),
      );
    }
    if (visit.session.roomId === roomId) await visit.updateSession((session) => ({ ...session, roomId: undefined }));
  }

  /** Why the visitor is out of the room last joined, unless they left it themselves. */
  async whyOut(visit: Visit): Promise<Phrase | null> {
    if (!visit.session.roomId) return null;
    const room = await this.#rooms.get(visit.session.roomId);
    if (room && memberHeldBy(room, holderOf(visit))) return null;
    if (room?.code) return messages.say('nameFreed');
    return messages.say(room?.homeworkCode && hasOpenHomework(room) ? 'closedWithHomework' : 'lastRoomClosed');
  }

  /** The link back to the room last joined, while the visitor is still a member of it. */
  async linkBack(visit: Visit): Promise<RoomLink | null> {
    const room = await this.#rooms.get(visit.session.roomId ?? '');
    const member = room && memberHeldBy(room, holderOf(visit));
    if (!room || !member) return null;
    const label = messages.say('backToRoom', { room: room.name, name: asPupil(member).name });
    return { path: roomPath(room.id), label };
  }

  async #activityOf({ games }: Room, matchId: string | null): Promise<Activity | undefined> {
    const game = games.find((one) => one.matchId === matchId);
    return game && this.#rooms.modes.get(game.mode)?.activity(game.matchId);
  }

  /** A latecomer who has pressed the wrong name, and nothing since, is tied to nothing. */
  async #tiesOf(room: Room, member: Member, holder: string, browser: string): Promise<Tie[]> {
    const { personId, arrival } = member;
    if (member.isRemoved) return [{ browser, personId, matchId: null }];
    const ties: Tie[] = [];
    for (const matchId of gamesOn(room)) {
      const isLive = matchId === room.currentId;
      const activity = isLive && member.holder !== holder ? undefined : await this.#activityOf(room, matchId);
      if (!activity || activity.isOver) continue;
      const isTied =
        activity.movers.includes(personId) ||
        (isLive && !arrival?.during.includes(matchId)) ||
        ((isLive || arrival?.isFirst) && !this.#slips.of(`${browser} ${matchId}`).take());
      if (isTied) ties.push({ browser, personId, matchId });
    }
    return ties;
  }

  async #hasPlayedNothing(room: Room, { personId, arrival, isListed }: Member): Promise<boolean> {
    if (!arrival?.isFirst || isListed || arrival.games !== room.games.length) return false;
    const games = await Promise.all(arrival.during.map((matchId) => this.#activityOf(room, matchId)));
    return games.every((activity) => activity && !activity.movers.includes(personId));
  }
}

import { Refusal } from '../../lib/refusal.js';
import { LONGEST_NAME, readName, refuseTakenName, sameName, sameWords } from '../players/person.js';
import { messages } from './messages.js';
import {
  addMember,
  asPupil,
  changeMember,
  gamesOn,
  hasOpenHomework,
  isOnOffer,
  type Member,
  MOST_PUPILS,
  memberHeldBy,
  type Room,
  smallestTeam,
  type Tie,
} from './room.js';

/** A pupil's homework stays open on this many computers. The one used longest ago gives way. */
const MOST_HOME_HOLDERS = 3;
/** A pupil may only be changing computers, and must then find their seat even in a locked room. */
const SLIPS_KEPT = 5;
const MOST_TIES = 2 * MOST_PUPILS;

/** Someone who asks to join. */
export interface Joiner {
  holder: string;
  /** Like `holder`, but it outlasts "Not me". */
  browser: string;
  name: string;
  /** The member whose PIN they have typed. */
  provenId: string | undefined;
  /** Whether the game on screen has yet to end. */
  isGameUnderWay: boolean;
}

/** A name on the list may be typed in any order, with or without its comma, or as the games show it. */
export function memberNamed({ seats }: Room, name: string): Member | undefined {
  const exact = seats.find((member) => sameName(member.name, name));
  if (exact) return exact;
  const alike = seats.filter(
    (member) => (member.isListed && sameWords(member.name, name)) || sameName(member.shownName ?? '', name),
  );
  return alike.length === 1 ? alike[0] : undefined;
}

export function needsPin({ list }: Room, member: Member): boolean {
  return list?.hasPins === true && member.pin !== undefined;
}

export function takesOtherNames({ list }: Room): boolean {
  return list?.allowsOthers ?? true;
}

export function takesNewNames(room: Room): boolean {
  return takesOtherNames(room) && !room.isLocked;
}

function mayComeIn(room: Room, member: Member): boolean {
  return member.ownTeam === undefined ? member.isListed === true || takesOtherNames(room) : isOnOffer(room, member);
}

/** The members whose names a room offers: all who may come in, whether or not they are here already. */
export function admitted(room: Room): Member[] {
  return room.seats.filter((member) => !member.isRemoved && !member.isSlip && mayComeIn(room, member));
}

function hasHomework(room: Room, { ownTeam }: Member): boolean {
  return ownTeam === undefined && hasOpenHomework(room);
}

/** A name that is in use still opens to its PIN, and to anyone for homework. */
export function canBeTaken(room: Room, member: Member): boolean {
  return member.holder === null || needsPin(room, member) || hasHomework(room, member);
}

function refuseSecondName(room: Room, joiner: Joiner, wanted: Member | undefined): Refusal | null {
  const on = gamesOn(room);
  for (const { browser, personId, matchId } of room.ties ?? []) {
    const first = room.seats.find((member) => member.personId === personId);
    if (browser !== joiner.browser || !first) continue;
    if (first.isRemoved) return new Refusal(messages.say('youWereRemoved'));
    if (first === wanted || !on.includes(matchId ?? '')) continue;
    // Classmates may do their homework in turn at one computer, so there only a made-up name is refused.
    if (matchId === room.currentId ? joiner.isGameUnderWay : !wanted)
      return new Refusal(messages.say('onePlayerAComputer', { name: first.name }));
  }
  return null;
}

function seat(room: Room, member: Member, holder: string, isFirst: boolean): Room {
  return changeMember(room, member.personId, {
    holder,
    homeHolders: member.homeHolders?.filter((other) => other !== holder),
    team: member.team ?? smallestTeam(room),
    arrival: { games: room.games.length, during: gamesOn(room), isFirst },
    isUnused: undefined,
    isSlip: undefined,
  });
}

function admitToHomework(room: Room, member: Member, holder: string, isFirst: boolean): Room {
  return changeMember(room, member.personId, {
    homeHolders: [...new Set([...(member.homeHolders ?? []), holder])].slice(-MOST_HOME_HOLDERS),
    arrival: isFirst ? { games: room.games.length, during: gamesOn(room), isFirst } : undefined,
    isUnused: undefined,
    isSlip: undefined,
  });
}

function comeBack(room: Room, member: Member, { holder, provenId }: Joiner): Room | Refusal {
  const { name, personId } = member;
  if (member.isRemoved) return new Refusal(messages.say('nameRemoved', { name }), 'name');
  if (!mayComeIn(room, member))
    return new Refusal(messages.say(member.ownTeam === undefined ? 'notOnList' : 'teamHasNoSeat'), 'name');
  const isProven = provenId === personId || member.homeHolders?.includes(holder);
  if (needsPin(room, member) && !isProven) return new Refusal(messages.say('pinMissing'), 'pin');
  const isFirst = member.isSlip === true;
  if (room.code === null) return admitToHomework(room, member, holder, isFirst);
  if (member.holder === null || (needsPin(room, member) && isProven)) return seat(room, member, holder, isFirst);
  if (hasHomework(room, member)) return admitToHomework(room, member, holder, false);
  return new Refusal(messages.say('seatTaken', { name }), 'name');
}

function comeNew(room: Room, { holder, name }: Joiner): Room | Refusal {
  if (!takesOtherNames(room)) return new Refusal(messages.say('notOnList'), 'name');
  const short = readName(name, 'name', LONGEST_NAME);
  const refusal = short instanceof Refusal ? short : refuseTakenName(name, [...room.seats, ...room.seats.map(asPupil)]);
  if (refusal) return refusal;
  if (room.isLocked) return new Refusal(messages.say('lockedOut'), 'code');
  if (room.seats.length >= MOST_PUPILS) return new Refusal(messages.say('roomFull', { most: MOST_PUPILS }), 'code');
  const [larger, member] = addMember(room, name);
  return (room.code === null ? admitToHomework : seat)(larger, member, holder, true);
}

/** A browser that has already joined stays the same member, so joining twice is harmless and a removed pupil stays removed. */
export function join(room: Room, joiner: Joiner): Room | Refusal {
  if (room.code === null && !hasOpenHomework(room)) return new Refusal(messages.say('lastRoomClosed'), 'code');
  const wanted = memberNamed(room, joiner.name);
  const held = memberHeldBy(room, joiner.holder);
  if (held?.isRemoved || (held && held === wanted && held.holder === joiner.holder)) return room;
  if (held && held !== wanted) return new Refusal(messages.say('computerTaken', { name: held.name }), 'name');
  return refuseSecondName(room, joiner, wanted) ?? (wanted ? comeBack(room, wanted, joiner) : comeNew(room, joiner));
}

/** Takes a browser out of the room, and remembers the games in which it may not take a second name. */
export function leave(room: Room, holder: string, ties: Tie[]): Room {
  const member = memberHeldBy(room, holder);
  if (!member) return room;
  const isRepeated = (old: Tie): boolean =>
    ties.some((tie) => tie.browser === old.browser && tie.personId === old.personId);
  return {
    ...changeMember(room, member.personId, {
      holder: member.holder === holder ? null : member.holder,
      homeHolders: member.homeHolders?.filter((other) => other !== holder),
    }),
    ties: [...(room.ties ?? []).filter((old) => !isRepeated(old)), ...ties].slice(-MOST_TIES),
  };
}

/** The slips that must go, so that names which are made up and given back never fill a room. */
export function oldSlips({ seats }: Room): Member[] {
  return seats.filter(({ isSlip }) => isSlip).slice(0, -SLIPS_KEPT);
}

/** Whether a computer that this member has left is still kept from taking another name. */
export function hasTiedComputer(room: Room, { personId, isRemoved }: Member): boolean {
  const on = gamesOn(room);
  return room.ties?.some((tie) => tie.personId === personId && (isRemoved || on.includes(tie.matchId ?? ''))) ?? false;
}

export function untie(room: Room, personId: string): Room {
  return { ...room, ties: room.ties?.filter((tie) => tie.personId !== personId) };
}

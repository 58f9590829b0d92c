import { z } from 'zod';
import { type Random, shuffle } from '../../engine/random.js';
import { Refusal } from '../../lib/refusal.js';
import { refuseTakenName, sameName } from '../players/person.js';
import { messages } from './messages.js';

export const MOST_PUPILS = 200;
export const MOST_TEAMS = 6;

/** A pupil as a game knows them. `personId` is also their `Actor` id, whichever computer they sit at. */
export const pupilSchema = z.object({ personId: z.string(), name: z.string(), team: z.int().nullable() });
export type Pupil = z.infer<typeof pupilSchema>;

/** A pupil on the room's list. `holder` is their browser session; while it is null, anyone may join under the name. */
const memberSchema = pupilSchema.extend({
  holder: z.string().nullable(),
  isRemoved: z.boolean(),
  /** The pupils who were merged into this one. What they answered counts as this pupil's. */
  formerIds: z.array(z.string()).optional(),
});
export type Member = z.infer<typeof memberSchema>;

const roomGameSchema = z.object({
  mode: z.string(),
  matchId: z.string(),
  startedAt: z.number(),
  /** The edition that it was dealt from, and that edition's language. Games of format 1 have neither. */
  edition: z.string().optional(),
  language: z.string().optional(),
  /** Only homework has one: its last day, as YYYY-MM-DD in the server's time zone. */
  closes: z.iso.date().optional(),
  /** The homework has passed its last day or been ended. A clock that is set back does not open it again. */
  hasClosed: z.boolean().optional(),
});
export type RoomGame = z.infer<typeof roomGameSchema>;

export const roomSchema = z.object({
  id: z.string(),
  ownerId: z.string(),
  name: z.string(),
  updatedAt: z.number(),
  revision: z.int(),
  /** Null while the room is closed. */
  code: z.string().nullable(),
  isLocked: z.boolean(),
  /** How many there are, numbered from 0; none is 0. */
  teams: z.int(),
  /** The members. Stored rooms have them under this name. */
  seats: z.array(memberSchema),
  games: z.array(roomGameSchema),
  /** The match on everyone's screen. */
  currentId: z.string().nullable(),
});
export type Room = z.infer<typeof roomSchema>;

export function idsOf(pupils: Pupil[]): string[] {
  return pupils.map(({ personId }) => personId);
}

export function currentGame(room: Room): RoomGame | undefined {
  return room.games.find(({ matchId }) => matchId === room.currentId);
}

export function isOpenHomework({ closes, hasClosed }: RoomGame): boolean {
  return closes !== undefined && !hasClosed;
}

export function memberHeldBy(room: Room, holder: string): Member | undefined {
  return room.seats.find((member) => member.holder === holder);
}

export function isPresent(member: Member): boolean {
  return member.holder !== null && !member.isRemoved;
}

export function changeMember(room: Room, personId: string, change: Partial<Member>): Room {
  return {
    ...room,
    seats: room.seats.map((member) => (member.personId === personId ? { ...member, ...change } : member)),
  };
}

function smallestTeam({ teams, seats }: Room): number | null {
  const sizes = Array.from(
    { length: teams },
    (_, team) => seats.filter((member) => isPresent(member) && member.team === team).length,
  );
  return teams === 0 ? null : sizes.indexOf(Math.min(...sizes));
}

/** A browser that has already joined stays the same member, so joining twice is harmless and a removed pupil stays removed. */
export function join(room: Room, holder: string, name: string): Room | Refusal {
  if (room.code === null) return new Refusal(messages.say('lockedOut'), 'code');
  const held = memberHeldBy(room, holder);
  if (held) {
    const isSame = held.isRemoved || sameName(held.name, name);
    return isSame ? room : new Refusal(messages.say('computerTaken', { name: held.name }), 'name');
  }
  const namesake = room.seats.find((member) => sameName(member.name, name));
  if (namesake?.isRemoved) return new Refusal(messages.say('nameRemoved', { name: namesake.name }), 'name');
  if (namesake?.holder) return new Refusal(messages.say('seatTaken', { name: namesake.name }), 'name');
  if (namesake) return changeMember(room, namesake.personId, { holder, team: namesake.team ?? smallestTeam(room) });
  const lookAlike = refuseTakenName(name, room.seats);
  if (lookAlike) return lookAlike;
  if (room.isLocked) return new Refusal(messages.say('lockedOut'), 'code');
  if (room.seats.length >= MOST_PUPILS) return new Refusal(messages.say('roomFull', { most: MOST_PUPILS }), 'code');
  const member = { personId: `p${room.seats.length + 1}`, name, team: smallestTeam(room), holder, isRemoved: false };
  return { ...room, seats: [...room.seats, member] };
}

export function rename(room: Room, personId: string, name: string): Room | Refusal {
  const others = room.seats.filter((member) => member.personId !== personId);
  return refuseTakenName(name, others) ?? changeMember(room, personId, { name });
}

export function readmit(room: Room, { personId, team }: Member): Room {
  return changeMember(room, personId, { isRemoved: false, team: team ?? smallestTeam(room) });
}

/** Deals those present into even teams at random. The rest join the smallest team when they come. */
export function makeTeams(room: Room, teams: number, random: Random): Room {
  const order = shuffle(room.seats.filter(isPresent), random);
  const teamOf = (member: Member): number | null =>
    teams > 0 && isPresent(member) ? order.indexOf(member) % teams : null;
  return { ...room, teams, seats: room.seats.map((member) => ({ ...member, team: teamOf(member) })) };
}

export function close(room: Room): Room {
  return { ...room, code: null, isLocked: false, seats: room.seats.map((member) => ({ ...member, holder: null })) };
}

import * as z from 'zod';
import { type Random, shuffle } from '../../engine/random.js';
import { memoised } from '../../lib/memoised.js';

export const MOST_PUPILS = 200;
export const MOST_TEAMS = 6;

/** A pupil as a game knows them. `personId` is also their `Actor` id, whichever computer they sit at. */
export const pupilSchema = z.object({
  personId: z.string(),
  name: z.string(),
  team: z.int().nullable(),
  /** Missing until they choose one. */
  avatar: z.string().optional(),
});
export type Pupil = z.infer<typeof pupilSchema>;

/** A pupil on the room's list. `holder` is their browser session; while it is null, anyone may join under the name. */
const memberSchema = pupilSchema.extend({
  holder: z.string().nullable(),
  isRemoved: z.boolean(),
  /** The pupils who were merged into this one. What they answered counts as this pupil's. */
  formerIds: z.array(z.string()).optional(),
  /** How many games the room had when the pupil was added. Homework among those is not held against them. */
  gamesBefore: z.int().optional(),
  /** The sessions that hold the name only for homework, and so do not make the pupil present. */
  homeHolders: z.array(z.string()).optional(),
  /** When the name was last taken: how many games the room had, which were on, and whether that made the member. */
  arrival: z.object({ games: z.int(), during: z.array(z.string()), isFirst: z.boolean() }).optional(),
  /** What the games call a pupil whose name is long, or begins with the surname. */
  shownName: z.string().optional(),
  isListed: z.boolean().optional(),
  /** A digest of the name as the class list gave it. */
  listedAs: z.string().optional(),
  /** The name came from the class list, and nobody has ever joined under it. */
  isUnused: z.boolean().optional(),
  /** The name was made up and given back before it had played anything. A room keeps only the last few such. */
  isSlip: z.boolean().optional(),
  /** This is no pupil, but the seat of that team's shared device. */
  ownTeam: z.int().optional(),
  /** The long PIN, which begins with the short one. It is kept as it is, since a card can be printed again. */
  pin: z.string().optional(),
});
export type Member = z.infer<typeof memberSchema>;

/** What is left of a member once every browser has been signed out of their name. */
export const SIGNED_OUT: Partial<Member> = { holder: null, homeHolders: undefined, arrival: undefined };

const classListSchema = z.object({ hasPins: z.boolean(), allowsOthers: z.boolean() });
export type ClassList = z.infer<typeof classListSchema>;

/** A browser that has left a name: in the middle of that match, or with none, after being removed. */
const tieSchema = z.object({ browser: z.string(), personId: z.string(), matchId: z.string().nullable() });
export type Tie = z.infer<typeof tieSchema>;

const roomGameSchema = z.object({
  mode: z.string(),
  matchId: z.string(),
  startedAt: z.number(),
  /** The set-up's `bank` field. */
  bank: z.string().optional(),
  /** The edition that it was dealt from, and that edition's language. Games of format 1 have neither. */
  edition: z.string().optional(),
  language: z.string().optional(),
  /** What the teacher calls it in the marks. */
  name: z.string().optional(),
  /** Whether it counts towards the overall mark, once the teacher has said. */
  isCounted: z.boolean().optional(),
  /** Only homework has one: its last day, as YYYY-MM-DD in the server's time zone. */
  closes: z.iso.date().optional(),
  /** The homework has passed its last day or been ended. A clock that is set back does not open it again. */
  hasClosed: z.boolean().optional(),
  /** The name of the bank or category that it was drawn from, which tells one game from another. */
  topic: z.string().optional(),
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
  /** The code that a closed room keeps for its homework. */
  homeworkCode: z.string().optional(),
  isLocked: z.boolean(),
  /** Only a room with a class list has one. Its names are the members who are listed. */
  list: classListSchema.optional(),
  /** How many teams have a seat for a shared device in this lesson. */
  teamSeats: z.int().optional(),
  ties: z.array(tieSchema).optional(),
  /** How many members there have ever been. Until one has gone, it may be missing. */
  pupilsMade: z.int().optional(),
  /** How many there are, numbered from 0; none is 0. */
  teams: z.int(),
  /** The members. Stored rooms have them under this name. */
  seats: z.array(memberSchema),
  games: z.array(roomGameSchema),
  /** How marks are given, once the teacher has said. Homework that was never begun is blank unless `zeroesUndone`. */
  marking: z.object({ outOf: z.literal([10, 100]), zeroesUndone: z.boolean() }).optional(),
  /** The match on everyone's screen. */
  currentId: z.string().nullable(),
  /** Set, to a number that is new each time, while the class is reviewing. A game on screen comes before it. */
  reviewCall: z.int().optional(),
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

export function hasOpenHomework(room: Room): boolean {
  return room.games.some(isOpenHomework);
}

/** The ids of the match on screen and of the open homework. */
export function gamesOn({ games, currentId }: Room): string[] {
  return games.filter((game) => game.matchId === currentId || isOpenHomework(game)).map(({ matchId }) => matchId);
}

export function asPupil({ personId, name, shownName, team, avatar }: Member): Pupil {
  return { personId, name: shownName ?? name, team, ...(avatar && { avatar }) };
}

/** Every move asks, and the members seldom change. Of two with the same holder, the first is kept. */
const byHolder = memoised((members: Member[]): Map<string | null, Member> => {
  const held = members.flatMap((member) =>
    [member.holder, ...(member.homeHolders ?? [])].map((holder) => [holder, member] as const),
  );
  return new Map(held.reverse());
});

/** The member whose name this session holds, in the lesson or only for homework. */
export function memberHeldBy(room: Room, holder: string): Member | undefined {
  return byHolder(room.seats).get(holder);
}

export function isPresent(member: Member): boolean {
  return member.holder !== null && !member.isRemoved;
}

/** A pupil who is expected to do the class's work. One who has been dropped from its list is not. */
export function isOfTheClass({ list }: Room, { isRemoved, isSlip, isListed, ownTeam }: Member): boolean {
  return !isRemoved && !isSlip && ownTeam === undefined && (!list || isListed === true || list.allowsOthers);
}

/** False for a team's seat that is not on offer in this lesson. */
export function isOnOffer({ teamSeats = 0 }: Room, { ownTeam }: Member): boolean {
  return ownTeam === undefined || ownTeam < teamSeats;
}

export function changeMember(room: Room, personId: string, change: Partial<Member>): Room {
  return {
    ...room,
    seats: room.seats.map((member) => (member.personId === personId ? { ...member, ...change } : member)),
  };
}

export function smallestTeam({ teams, seats }: Room): number | null {
  const sizes = Array.from(
    { length: teams },
    (_, team) => seats.filter((member) => isPresent(member) && member.team === team).length,
  );
  return teams === 0 ? null : sizes.indexOf(Math.min(...sizes));
}

/** The room with one more member, who is not present yet, and that member. */
export function addMember(room: Room, name: string): [Room, Member] {
  const pupilsMade = (room.pupilsMade ?? room.seats.length) + 1;
  const gamesBefore = room.games.length || undefined;
  const member = { personId: `p${pupilsMade}`, name, team: null, holder: null, isRemoved: false, gamesBefore };
  return [{ ...room, pupilsMade, seats: [...room.seats, member] }, member];
}

export function readmit(room: Room, { personId, team }: Member): Room {
  return changeMember(room, personId, { isRemoved: false, team: team ?? smallestTeam(room) });
}

/** Deals those present into even teams at random. The rest join the smallest team when they come. */
export function makeTeams(room: Room, teams: number, random: Random): Room {
  const order = shuffle(
    room.seats.filter((member) => isPresent(member) && member.ownTeam === undefined),
    random,
  );
  const teamOf = (member: Member): number | null => {
    const place = member.ownTeam ?? order.indexOf(member);
    return teams > 0 && place >= 0 ? place % teams : null;
  };
  return { ...room, teams, seats: room.seats.map((member) => ({ ...member, team: teamOf(member) })) };
}

/** A slip that no game has seen, or a team's seat that nobody took. */
function isLeftOver({ isSlip, arrival, ownTeam, isUnused }: Member): boolean {
  return ownTeam === undefined ? isSlip === true && arrival?.during.length === 0 : isUnused === true;
}

/** Open homework keeps the code, and those who are doing it from elsewhere stay signed in. */
export function close(room: Room): Room {
  const keepsCode = hasOpenHomework(room);
  const signOut = (member: Member): Member => ({
    ...member,
    ...SIGNED_OUT,
    homeHolders: keepsCode ? member.homeHolders : undefined,
  });
  const homeworkCode = keepsCode ? (room.code ?? room.homeworkCode) : undefined;
  return {
    ...room,
    code: null,
    homeworkCode,
    reviewCall: undefined,
    isLocked: false,
    teamSeats: undefined,
    ties: undefined,
    pupilsMade: room.pupilsMade ?? room.seats.length,
    seats: room.seats.filter((member) => !isLeftOver(member)).map(signOut),
  };
}

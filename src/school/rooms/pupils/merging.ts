import { changeMember, type Member, type Room } from '../room.js';
import { withShownNames } from './names.js';

/** The room without these members. Their ids are never given out again. */
export function withoutMembers(room: Room, personIds: string[]): Room {
  return {
    ...room,
    pupilsMade: room.pupilsMade ?? room.seats.length,
    seats: room.seats.filter(({ personId }) => !personIds.includes(personId)),
    ties: room.ties?.filter(({ personId }) => !personIds.includes(personId)),
  };
}

/** `kept` takes over the results of `double`, and their computer and place on the list if it has none of its own. */
export function merge(room: Room, double: Member, kept: Member): Room {
  const merged = changeMember(room, kept.personId, {
    formerIds: [...(kept.formerIds ?? []), double.personId, ...(double.formerIds ?? [])],
    gamesBefore: Math.min(kept.gamesBefore ?? 0, double.gamesBefore ?? 0) || undefined,
    holder: kept.holder ?? (double.isRemoved ? null : double.holder),
    homeHolders: kept.homeHolders ?? double.homeHolders,
    team: kept.team ?? double.team,
    isListed: kept.isListed ?? double.isListed,
    // A name that is new on the list is how the school spells it now.
    listedAs: (double.isListed && !kept.isListed ? double : kept).listedAs,
    pin: kept.pin ?? double.pin,
    avatar: kept.avatar ?? double.avatar,
    arrival: undefined,
    isSlip: undefined,
    isUnused: kept.isUnused && double.isUnused,
  });
  return withShownNames(withoutMembers(merged, [double.personId]));
}

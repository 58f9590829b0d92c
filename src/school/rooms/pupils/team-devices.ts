import { sameName } from '../../players/person.js';
import { addMember, changeMember, type Room, SIGNED_OUT } from '../room.js';
import { withoutMembers } from './merging.js';

/**
 * Gives each of the first teams a seat of its own, named in `names`, which one shared device takes as a pupil takes a
 * name. With no names, the devices are signed out, and the seats stay only for their results.
 */
export function withTeamSeats(room: Room, names: string[]): Room {
  const spare = room.seats.filter(({ ownTeam }) => ownTeam !== undefined && ownTeam >= names.length);
  let next = withoutMembers(
    spare.reduce((changed, { personId }) => changeMember(changed, personId, SIGNED_OUT), room),
    spare.filter(({ isUnused }) => isUnused).map(({ personId }) => personId),
  );
  for (const [team, name] of names.entries()) {
    let seat = next.seats.find(({ ownTeam }) => ownTeam === team) ?? next.seats.find((one) => sameName(one.name, name));
    const isUnused = seat ? seat.isUnused : true;
    if (!seat) [next, seat] = addMember(next, name);
    next = changeMember(next, seat.personId, { ownTeam: team, team, isUnused, isRemoved: false });
  }
  return { ...next, teamSeats: names.length || undefined };
}

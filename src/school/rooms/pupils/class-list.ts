import { hash } from 'node:crypto';
import { fold } from '../../../lib/i18n/text.js';
import { Refusal } from '../../../lib/refusal.js';
import { isPartOfName, shapesOf, wordsOf } from '../../players/person.js';
import { needsPin, takesOtherNames } from '../joining.js';
import { messages } from '../messages.js';
import { addMember, type ClassList, changeMember, idsOf, type Member, MOST_PUPILS, type Room } from '../room.js';
import { withShownNames } from './names.js';
import { newPin } from './pins.js';

/** By this a pupil whom the teacher has renamed is still found in next month's list, though the old name is gone. */
function digestOf(room: Room, name: string): string {
  return hash('sha256', `${room.id} ${wordsOf(name).join(' ')}`).slice(0, 12);
}

/** Which member each name stands for. The surest ways of telling go first, and none of them guesses between two. */
function whoIsWho(room: Room, names: string[]): Map<string, Member> {
  const found = new Map<string, Member>();
  const pair = <Key>(
    keyOfName: (name: string) => Key,
    keyOfMember: (member: Member) => Key,
    fit: (name: Key, member: Key) => boolean = Object.is,
  ): void => {
    const taken = new Set(found.values());
    const members = room.seats.filter((one) => !taken.has(one)).map((one) => ({ one, key: keyOfMember(one) }));
    const fits = names
      .filter((name) => !found.has(name))
      .flatMap((name) => {
        const key = keyOfName(name);
        return members.filter((member) => fit(key, member.key)).map(({ one }) => ({ name, member: one }));
      });
    const counts = new Map<string | Member, number>();
    for (const side of fits.flatMap(({ name, member }) => [name, member]))
      counts.set(side, (counts.get(side) ?? 0) + 1);
    for (const { name, member } of fits)
      if (counts.get(name) === 1 && counts.get(member) === 1) found.set(name, member);
  };
  const digest = (name: string): string => digestOf(room, name);
  pair(fold, ({ name }) => fold(name));
  pair(digest, ({ name }) => digest(name));
  pair(digest, ({ listedAs }) => listedAs ?? '');
  pair(
    wordsOf,
    ({ name }) => wordsOf(name),
    (one, other) => isPartOfName(one, other) || isPartOfName(other, one),
  );
  return found;
}

/** Pupils who have gone from the list keep their results, but a name that nobody ever used is simply dropped. */
function withoutTheGone(room: Room, staying: Set<Member>): Room {
  const seats = room.seats
    .filter((member) => staying.has(member) || !member.isListed || !member.isUnused)
    .map((member) => (staying.has(member) ? member : { ...member, isListed: undefined }));
  return { ...room, pupilsMade: room.pupilsMade ?? room.seats.length, seats };
}

/** A computer elsewhere can hold a name for weeks, so it must sign in again if the new list would have stopped it. */
function withoutOldSignIns(before: Room, room: Room): Room {
  const askedForPin = new Set(idsOf(before.seats.filter((member) => needsPin(before, member))));
  const isStopped = (member: Member): boolean =>
    needsPin(room, member) ? !askedForPin.has(member.personId) : !member.isListed && !takesOtherNames(room);
  return { ...room, seats: room.seats.map((one) => (isStopped(one) ? { ...one, homeHolders: undefined } : one)) };
}

/** Makes `names` the class list. With no names, the room goes back to typed ones. */
export function setList(room: Room, names: string[], list: ClassList): Room | Refusal {
  const known = whoIsWho(room, names);
  let next = withoutTheGone(room, new Set(known.values()));
  const others = next.seats.filter(({ personId }) => ![...known.values()].some((one) => one.personId === personId));
  if (others.length + names.length > MOST_PUPILS)
    return new Refusal(messages.say('listDoesNotFit', { most: MOST_PUPILS, count: others.length }), 'names');
  const othersShapes = new Set(others.flatMap(({ name }) => shapesOf(name)));
  for (const pasted of names) {
    let member = known.get(pasted);
    const listedAs = digestOf(room, pasted);
    const keepsName = member?.listedAs === listedAs && digestOf(room, member.name) !== listedAs;
    if (!keepsName && member?.name !== pasted && shapesOf(pasted).some((shape) => othersShapes.has(shape)))
      return new Refusal(messages.say('listedNameClashes', { name: pasted }), 'names');
    const isUnused = member ? member.isUnused : true;
    if (!member) [next, member] = addMember(next, pasted);
    next = changeMember(next, member.personId, {
      name: keepsName ? member.name : pasted,
      isListed: true,
      isSlip: undefined,
      isUnused,
      // Saving the list as the page shows it must not forget how the school's own list spells a renamed pupil.
      listedAs: member.name === pasted ? (member.listedAs ?? listedAs) : listedAs,
      pin: member.pin ?? (list.hasPins ? newPin() : undefined),
    });
  }
  return withShownNames(withoutOldSignIns(room, { ...next, list: names.length > 0 ? list : undefined }));
}

import { lengthOf, tidy } from '../../../lib/i18n/text.js';
import type { Refusal } from '../../../lib/refusal.js';
import { LONGEST_NAME, refuseTakenName, sameName } from '../../players/person.js';
import { changeMember, type Member, type Room } from '../room.js';

/** A teacher gives pupils their real names, which are longer than a game has room for. */
export const LONGEST_FULL_NAME = 70;

const NUMBER_OF_NAMESAKE: RegExp = / \(\d+\)$/;

/** "García López, Ana" is said as "Ana García López". */
export function spoken(name: string): string {
  return tidy(name.replace(/^([^,]+),([^,]+?)( \(\d+\))?$/, '$2 $1$3'));
}

/** Ever shorter forms of a name: its last words become initials, and then go. */
function shortForms(name: string): string[] {
  const number = NUMBER_OF_NAMESAKE.exec(name)?.[0] ?? '';
  const words = spoken(name.replace(NUMBER_OF_NAMESAKE, '')).split(' ');
  const initialsOf = (rest: string[]): string[] =>
    rest.filter((word) => !/^\p{Ll}{1,3}$/u.test(word)).map((word) => `${[...word][0]}.`);
  const counts = words.map((_, index) => words.length - index);
  return [
    ...counts.map((count) => [...words.slice(0, count), ...initialsOf(words.slice(count))].join(' ')),
    ...counts.map((count) => words.slice(0, count).join(' ')),
    [...words.join(' ')].slice(0, LONGEST_NAME - number.length).join(''),
  ].map((form) => form + number);
}

/** Gives each member whose name is long, or begins with the surname, one for the games that nobody else has. */
export function withShownNames(room: Room): Room {
  const needsOne = ({ name, isListed }: Member): boolean =>
    lengthOf(name) > LONGEST_NAME || (isListed === true && spoken(name) !== name);
  const taken = room.seats.filter((member) => !needsOne(member)).map(({ name }) => name);
  const seats = room.seats.map((member) => {
    if (!needsOne(member)) return { ...member, shownName: undefined };
    const isFree = (form: string): boolean =>
      lengthOf(form) <= LONGEST_NAME && !taken.some((other) => sameName(other, form));
    const shownName = shortForms(member.name).find(isFree);
    if (shownName) taken.push(shownName);
    return { ...member, shownName };
  });
  return { ...room, seats };
}

export function rename(room: Room, personId: string, name: string): Room | Refusal {
  const others = room.seats.filter((member) => member.personId !== personId);

  return refuseTakenName(name, others) ?? withShownNames(changeMember(room, personId, { name }));
}

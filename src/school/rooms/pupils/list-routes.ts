import { Router } from 'express';
import type { Language } from '../../../lib/i18n/language.js';
import { Refusal } from '../../../lib/refusal.js';
import { redirect, refuse, show } from '../../../web/http/reply.js';
import type { Visit } from '../../../web/http/visit.js';
import type { Screen } from '../../../web/render/screen.js';
import { teacherScreen } from '../../teachers/views.js';
import { ROOM } from '../access.js';
import { admitted, needsPin } from '../joining.js';
import { messages } from '../messages.js';
import type { Member, Room } from '../room.js';
import { consolePath } from '../viewer.js';
import { setList } from './class-list.js';
import { spoken } from './names.js';
import { PIN_LENGTH } from './pins.js';
import type { PupilServices } from './pupil-routes.js';
import { readList } from './read-list.js';
import { views } from './views.js';

const STYLES = ['school/room', 'school/class-list'];

function inOrder(members: Member[], language: Language): Member[] {
  return members.toSorted((one, other) => one.name.localeCompare(other.name, language, { numeric: true }));
}

function listPath({ id }: Room): string {
  return `${consolePath(id)}/list`;
}

function listScreen({ language }: Visit, room: Room): Screen {
  const members = inOrder(room.seats, language);
  const listed = members.filter(({ isListed }) => isListed);
  const stage = views.template('list', {
    roomPath: consolePath(room.id),
    roomName: room.name,
    names: listed.map(({ name }) => `${name}\n`).join(''),
    pins: room.list?.hasPins ? ['on'] : [],
    others: room.list?.allowsOthers ? ['on'] : [],
    hasCards: room.list?.hasPins ?? false,
    listed,
    unlisted: members.filter(({ isListed }) => !isListed),
    hasNamesakes: listed.some(({ name }) => name.endsWith(' (2)')),
  });
  return teacherScreen('rooms', { title: messages.say('classList'), styles: STYLES, path: listPath(room), stage });
}

function cardsScreen({ language, query }: Visit, room: Room): Screen {
  const cards = inOrder(admitted(room), language)
    .filter((member) => needsPin(room, member) && [member.personId, ''].includes(query.text('pupil')))
    .map(({ name, pin = '' }) => ({
      name,
      spokenName: spoken(name),
      pin: pin.slice(0, PIN_LENGTH),
      longPin: pin.replace(/^(...)(...)(....)/, '$1 $2 $3 '),
    }));
  const stage = views.template('cards', { roomPath: consolePath(room.id), roomName: room.name, cards });
  return teacherScreen('rooms', { title: messages.say('pinCards'), styles: STYLES, stage });
}

/** A room's class list, and its PIN cards. */
export function listRoutes({ rooms, access, erasure }: PupilServices): Router {
  const save = async (visit: Visit, room: Room): Promise<void> => {
    const { form } = visit;
    const names = readList(form.text('names'));
    const list = { hasPins: form.text('pins') === 'on', allowsOthers: form.text('others') === 'on' };
    if (names instanceof Refusal) return refuse(visit, listScreen(visit, room), names);
    if (names.length === 0 && !room.list && list.hasPins)
      return refuse(visit, listScreen(visit, room), new Refusal(messages.say('listHasNoNames'), 'names'));
    const changed = await rooms.change(room.id, (current) => setList(current, names, list));
    if (changed instanceof Refusal) return refuse(visit, listScreen(visit, room), changed);
    if (changed) await erasure.updateNames(changed);
    redirect(visit, listPath(room));
  };

  const eraseTicked = async (visit: Visit, room: Room): Promise<void> => {
    const ticked = room.seats.filter(
      ({ personId, isListed }) => !isListed && visit.form.list('pupil').includes(personId),
    );
    if (ticked.length > 0)
      await erasure.erase(
        room.id,
        ticked.map(({ personId }) => personId),
      );
    redirect(visit, listPath(room));
  };

  return Router()
    .get(
      `${ROOM}/list`,
      access.route((visit, room) => show(visit, listScreen(visit, room))),
    )
    .post(`${ROOM}/list`, access.route(save))
    .post(`${ROOM}/list/erase`, access.route(eraseTicked))
    .get(
      `${ROOM}/cards`,
      access.route((visit, room) => show(visit, cardsScreen(visit, room))),
    );
}

import { Router } from 'express';
import { verbatim } from '../../../lib/i18n/catalogue.js';
import { Refusal } from '../../../lib/refusal.js';
import { notFound } from '../../../web/http/problem.js';
import { redirect, refuse, show } from '../../../web/http/reply.js';
import type { Visit } from '../../../web/http/visit.js';
import type { Screen } from '../../../web/render/screen.js';
import { readName } from '../../players/person.js';
import { ROOM, type RoomAccess } from '../access.js';
import { hasTiedComputer, needsPin, untie } from '../joining.js';
import { messages } from '../messages.js';
import { consoleScreen } from '../present-console.js';
import { changeMember, type Member, type Room, readmit, SIGNED_OUT } from '../room.js';
import type { Rooms } from '../rooms.js';
import { consolePath } from '../viewer.js';
import type { Erasure } from './erasure.js';
import { merge } from './merging.js';
import { LONGEST_FULL_NAME, rename } from './names.js';
import { newPin } from './pins.js';
import { views } from './views.js';

export interface PupilServices {
  rooms: Rooms;
  access: RoomAccess;
  erasure: Erasure;
}

function memberIn(visit: Visit, room: Room): Member {
  const member = room.seats.find(({ personId }) => personId === visit.param('pupil'));
  if (!member) throw notFound();
  return member;
}

function editPupil({ form }: Visit, room: Room, member: Member): Room | Refusal {
  const { personId } = member;
  switch (form.text('action')) {
    case 'free':
      return untie(changeMember(room, personId, SIGNED_OUT), personId);
    case 'untie':
      return untie(room, personId);
    case 'remove':
      return changeMember(room, personId, { isRemoved: true });
    case 'readmit':
      return readmit(room, member);
    case 'new-pin':
      return needsPin(room, member) ? changeMember(room, personId, { ...SIGNED_OUT, pin: newPin() }) : room;
    case 'merge': {
      const kept = room.seats.find((other) => other !== member && other.personId === form.text('into'));
      return kept ? merge(room, member, kept) : new Refusal(messages.say('chooseWhomToKeep'), 'into');
    }
    default: {
      const name = readName(form.text('name'), 'name', LONGEST_FULL_NAME);
      const team = form.wholeNumber('team', 0, room.teams - 1) ?? member.team;
      return name instanceof Refusal ? name : rename(changeMember(room, personId, { team }), personId, name);
    }
  }
}

/** What a teacher can do about one pupil, in a modal over the room's page. */
export function pupilRoutes({ rooms, access, erasure }: PupilServices): Router {
  const pupilScreen = async (visit: Visit, room: Room): Promise<Screen> => {
    const [member, path, t] = [memberIn(visit, room), consolePath(room.id), messages.in(visit.language)];
    const body = views.template('pupil', {
      path: `${path}/pupils/${member.personId}`,
      member,
      teamOptions: Array.from({ length: room.teams }, (_, value) => ({
        value,
        label: t('team', { number: value + 1 }),
      })),
      classmates: room.seats
        .filter((other) => other !== member)
        .map(({ personId, name }) => ({ value: personId, label: name }))
        .sort((one, other) => one.label.localeCompare(other.label, visit.language)),
      hasTiedComputer: hasTiedComputer(room, member),
      isMerging: visit.form.text('action') === 'merge',
      cardPath: needsPin(room, member) ? `${path}/cards?pupil=${member.personId}` : null,
    });
    return {
      ...(await consoleScreen(visit, rooms, room)),
      modal: { title: verbatim(member.name), closePath: path, body },
    };
  };

  const change = async (visit: Visit, room: Room): Promise<void> => {
    const [action, path, { personId }] = [visit.form.text('action'), consolePath(room.id), memberIn(visit, room)];
    if (action === 'erase') {
      await erasure.erase(room.id, [personId]);
      return redirect(visit, path);
    }
    const changed = await rooms.change(room.id, (current) => editPupil(visit, current, memberIn(visit, current)));
    if (changed instanceof Refusal) return refuse(visit, await pupilScreen(visit, room), changed);
    if (changed && ['merge', 'save', ''].includes(action)) await erasure.updateNames(changed);
    redirect(visit, action === 'new-pin' ? `${path}/cards?pupil=${personId}` : path);
  };

  return Router()
    .get(
      `${ROOM}/pupils/:pupil`,
      access.route(async (visit, room) => show(visit, await pupilScreen(visit, room))),
    )
    .post(`${ROOM}/pupils/:pupil`, access.route(change));
}

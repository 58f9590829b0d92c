import { Router } from 'express';
import { redirect, show } from '../../web/http/reply.js';
import type { Visit } from '../../web/http/visit.js';
import { idOfForm } from '../../web/matches/new-match.js';
import type { Banks } from '../banks/banks.js';
import type { Auth } from '../teachers/auth.js';
import type { Teacher } from '../teachers/teachers.js';
import { pictureOf } from './class-mode.js';
import { messages } from './messages.js';
import { hasNoDevices } from './one-screen/setup.js';
import { roomsTab } from './present-console.js';
import type { RoomSummary, Rooms } from './rooms.js';
import { partIn } from './setup.js';
import { consolePath } from './viewer.js';
import { views } from './views.js';

const PATH = '/teacher/play';

/** From a bank's page to a game: the teacher picks a room and a mode, and lands on its set-up with the bank chosen. */
export function fromBankRoutes({ rooms, banks, auth }: { rooms: Rooms; banks: Banks; auth: Auth }): Router {
  const roomsOf = async ({ id }: Teacher): Promise<RoomSummary[]> =>
    (await rooms.list()).filter(({ ownerId }) => ownerId === id);

  const choose = async (visit: Visit, teacher: Teacher): Promise<void> => {
    const bank = await banks.teachers.get(visit.query.text('bank'));
    if (bank?.ownerId !== teacher.id) return redirect(visit, '/teacher/banks');
    if (visit.query.has('print')) {
      const part = new URLSearchParams({ 'only-category': visit.query.text('only-category') });
      return redirect(visit, `/teacher/banks/${bank.id}/worksheet?${part}`);
    }
    const modes = rooms.offeredModes().filter((mode) => mode.bank && bank.counts[mode.bank.use] > 0);
    const stage = views.template('from-bank', {
      title: messages.say('playBank', { bank: bank.name }),
      fields: partIn(visit.query),
      bankPath: `/teacher/banks/${bank.id}`,
      rooms: (await roomsOf(teacher)).map(({ id, name }) => ({ value: id, label: name })),
      modes: modes.map((mode) => ({ ...mode, picture: pictureOf(mode) })),
    });
    show(visit, roomsTab({ title: messages.say('playBank', { bank: bank.name }), stage }));
  };

  /** A closed room is opened, and a teacher with none gets one. */
  const toSetup = async (visit: Visit, teacher: Teacher): Promise<void> => {
    const { form, language } = visit;
    const own = await roomsOf(teacher);
    const mode = rooms.offeredModes().find(({ id }) => id === form.text('mode'));
    const id = own.length === 0 ? idOfForm(visit) : (own.find((room) => room.id === form.text('room')) ?? own[0])?.id;
    if (!mode || !id) return redirect(visit, '/teacher');
    await (own.length === 0 ? rooms.create(id, teacher.id, messages.in(language)('defaultName')) : rooms.open(id));
    const query = new URLSearchParams(partIn(form).filter(([, value]) => value));
    if (hasNoDevices(form)) query.set('devices', 'none');
    redirect(visit, `${consolePath(id)}/start/${mode.id}?${query}`);
  };

  return Router().get(PATH, auth.route(choose)).post(PATH, auth.route(toSetup));
}

import { Router } from 'express';
import { Refusal } from '../../lib/refusal.js';
import { Problem } from '../../web/http/problem.js';
import { redirect, refuse, show } from '../../web/http/reply.js';
import type { Visit } from '../../web/http/visit.js';
import type { Screen } from '../../web/render/screen.js';
import type { Auth } from './auth.js';
import { messages } from './messages.js';
import { cancellableBy } from './present-staff.js';
import type { Teacher, Teachers } from './teachers.js';
import { teacherScreen, views } from './views.js';

const REMOVAL = '/teacher/staff/:teacher/remove';
const AFTER_REMOVAL = '/teacher/site?done=teacherRemoved#staff';

/** Things of one kind that teachers own. */
interface Belongings {
  ownedBy(teacherId: string): Promise<{ id: string; name: string }[]>;
  handOver(id: string, teacherId: string): Promise<void>;
}

interface StaffServices {
  auth: Auth;
  teachers: Teachers;
  rooms: Belongings;
  banks: Belongings;
}

/** Removing a teacher, and cancelling an invitation. */
export function staffRoutes({ auth, teachers, rooms, banks }: StaffServices): Router {
  const colleaguesOf = async (leaver: Teacher): Promise<Teacher[]> =>
    (await teachers.all()).filter(({ id }) => id !== leaver.id);

  /** The teacher whom the address names, or undefined once they are gone. */
  async function leaverIn(visit: Visit, asker: Teacher): Promise<Teacher | undefined> {
    if (!(await teachers.isFirst(asker))) throw new Problem(403, messages.say('firstOnly'));
    if (visit.param('teacher') === asker.id) throw new Problem(403, messages.say('firstStays'));
    return (await teachers.all()).find(({ id }) => id === visit.param('teacher'));
  }

  async function removalScreen(leaver: Teacher): Promise<Screen> {
    const stage = views.template('remove-teacher', {
      id: leaver.id,
      name: leaver.name,
      rooms: (await rooms.ownedBy(leaver.id)).map(({ name }) => name),
      banks: (await banks.ownedBy(leaver.id)).map(({ name }) => name),
      heirs: (await colleaguesOf(leaver)).map(({ id, name }) => ({ value: id, label: name })),
    });
    return teacherScreen('site', { title: messages.say('removeTeacher', { name: leaver.name }), stage });
  }

  async function confirm(visit: Visit, asker: Teacher): Promise<void> {
    const leaver = await leaverIn(visit, asker);
    if (leaver) show(visit, await removalScreen(leaver));
    else redirect(visit, '/teacher/site');
  }

  /** The account goes last, so that a removal cut short strands nothing and can be done again. */
  async function remove(visit: Visit, asker: Teacher): Promise<void> {
    const leaver = await leaverIn(visit, asker);
    if (!leaver) return redirect(visit, AFTER_REMOVAL);
    const ownerId = visit.form.text('heir') || asker.id;
    if (!(await colleaguesOf(leaver)).some(({ id }) => id === ownerId)) {
      return refuse(visit, await removalScreen(leaver), new Refusal(messages.say('heirGone'), 'heir'));
    }
    for (const belongings of [rooms, banks]) {
      for (const { id } of await belongings.ownedBy(leaver.id)) await belongings.handOver(id, ownerId);
    }
    await teachers.remove(leaver.id);
    redirect(visit, AFTER_REMOVAL);
  }

  async function cancelInvitation(visit: Visit, asker: Teacher): Promise<void> {
    const isNamed = ({ id }: { id: string }): boolean => id === visit.form.text('invitation');
    const invitation = (await cancellableBy(asker, teachers)).find(isNamed);
    if (invitation) await teachers.cancelInvitation(invitation.id);
    else if ((await teachers.invitations()).some(isNamed)) throw new Problem(403, messages.say('firstOnly'));
    redirect(visit, '/teacher/site?done=invitationEnded#staff');
  }

  return Router()
    .get(REMOVAL, auth.route(confirm))
    .post(REMOVAL, auth.route(remove))
    .post('/teacher/invite/cancel', auth.route(cancelInvitation));
}

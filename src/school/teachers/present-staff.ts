import type { Visit } from '../../web/http/visit.js';
import type { PendingInvitation, Teacher, Teachers } from './teachers.js';
import type { StaffList } from './views.js';

/** The first teacher may cancel any invitation, and the others their own. */
export async function cancellableBy(teacher: Teacher, teachers: Teachers): Promise<PendingInvitation[]> {
  const isFirst = await teachers.isFirst(teacher);
  return (await teachers.invitations()).filter(({ invitedBy }) => isFirst || invitedBy === teacher.id);
}

/** `newLink` is the invitation that this very request made. */
export async function presentStaff(
  { query }: Visit,
  viewer: Teacher,
  teachers: Teachers,
  newLink: string | null,
): Promise<StaffList> {
  const all = await teachers.all();
  const isFirst = await teachers.isFirst(viewer);
  return {
    teachers: all.map(({ id, name }) => ({ id, name, isRemovable: isFirst && id !== viewer.id })),
    invitations: (await cancellableBy(viewer, teachers)).map(({ id, until, invitedBy }) => ({
      id,
      until,
      inviter: all.find((teacher) => teacher.id === invitedBy)?.name ?? null,
    })),
    newLink,
    done: query.oneOf('done', ['teacherRemoved', 'invitationEnded']),
  };
}

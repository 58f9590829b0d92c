import { createHmac } from 'node:crypto';
import type { RequestHandler } from 'express';
import { newId } from '../../lib/ids.js';
import { SESSION_LIFE_MS } from '../../store/session-store.js';
import { Problem } from '../../web/http/problem.js';
import { redirect } from '../../web/http/reply.js';
import { route, type Visit } from '../../web/http/visit.js';
import { messages } from './messages.js';
import type { Teacher } from './teachers.js';

/** A school day, so that a sign-in left on a classroom computer is gone by the next. */
const SIGN_IN_LIFE_MS: number = 12 * 3_600_000;
const BROWSER_COOKIE = 'recreo.known';

export async function teacherOf({ facts, site }: Visit): Promise<Teacher | undefined> {
  const claim = facts.teacher;
  if (!claim || claim.until < Date.now()) return undefined;
  return (await site.teachers.all()).find(({ id, stamp }) => id === claim.id && stamp === claim.stamp);
}

/** A route for signed-in teachers. Anyone else is sent to sign in, or refused if they post. */
export function teacherRoute(handle: (visit: Visit, teacher: Teacher) => void | Promise<void>): RequestHandler {
  return route(async (visit) => {
    const teacher = await teacherOf(visit);
    if (teacher) return handle(visit, teacher);
    if (visit.request.method === 'POST') throw new Problem(403, messages.say('teachersOnly'));
    redirect(visit, '/teacher');
  });
}

function browserMark({ site }: Visit, teacher: Teacher, nonce: string): string {
  return `${nonce}-${createHmac('sha256', site.secret).update(`browser ${teacher.id} ${nonce}`).digest('hex').slice(0, 20)}`;
}

/** This browser's mark, if the teacher has signed in from it before. It grants only tries at the password. */
export function knownBrowser(visit: Visit, teacher: Teacher | undefined): string | null {
  const [, mark, nonce = ''] = /recreo\.known=((\w+)-\w+)/.exec(visit.request.headers.cookie ?? '') ?? [];
  return teacher && mark === browserMark(visit, teacher, nonce) ? mark : null;
}

export async function signIn(visit: Visit, teacher: Teacher): Promise<void> {
  const { id, stamp } = teacher;
  await visit.renewSession({ ...visit.facts, teacher: { id, stamp, until: Date.now() + SIGN_IN_LIFE_MS } });
  visit.response.cookie(BROWSER_COOKIE, browserMark(visit, teacher, newId()), {
    path: '/teacher',
    httpOnly: true,
    sameSite: 'lax',
    secure: visit.request.secure,
    maxAge: SESSION_LIFE_MS,
  });
}

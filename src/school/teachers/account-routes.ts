import { Router } from 'express';
import { lengthOf } from '../../lib/i18n/text.js';
import { Refusal } from '../../lib/refusal.js';
import { Problem } from '../../web/http/problem.js';
import { redirect, refuse, show } from '../../web/http/reply.js';
import { gate, route, type Visit } from '../../web/http/visit.js';
import type { Screen } from '../../web/render/screen.js';
import { readName } from '../players/person.js';
import type { Auth } from './auth.js';
import { messages } from './messages.js';
import { SHORTEST_PASSWORD } from './passwords.js';
import type { Teacher, Teachers } from './teachers.js';
import { section, views } from './views.js';

interface AccountServices {
  auth: Auth;
  teachers: Teachers;
}

async function signInScreen(teachers: Teachers): Promise<Screen> {
  const stage = views.template('sign-in', { hasTeachers: (await teachers.all()).length > 0 });
  return { title: messages.say('signInTitle'), section, path: '/teacher', stage };
}

/** The form behind a one-time link, and whose password it resets, if anyone's. */
async function openLink(visit: Visit, teachers: Teachers): Promise<{ screen: Screen; owner: Teacher | undefined }> {
  const purpose = await teachers.purposeOf(visit.param('token'));
  if (!purpose) throw new Problem(404, messages.say('linkSpent'));
  const owner = (await teachers.all()).find(({ id }) => purpose.kind === 'reset' && id === purpose.teacherId);
  const title = owner ? messages.say('resetTitle', { name: owner.name }) : messages.say('createAccount');
  const stage = views.template('link', {
    path: visit.request.path,
    title,
    asksName: !owner,
    shortest: SHORTEST_PASSWORD,
  });
  return { screen: { title, section, stage }, owner };
}

async function useLink(visit: Visit, { auth, teachers }: AccountServices): Promise<void> {
  const { screen, owner } = await openLink(visit, teachers);
  const name = owner?.name ?? readName(visit.form.text('name'));
  const password = visit.form.text('password');
  if (name instanceof Refusal) return refuse(visit, screen, name);
  if (lengthOf(password) < SHORTEST_PASSWORD) {
    return refuse(
      visit,
      screen,
      new Refusal(messages.say('passwordTooShort', { least: SHORTEST_PASSWORD }), 'password'),
    );
  }
  const teacher = await teachers.useLink(visit.param('token'), name, password);
  if (teacher instanceof Refusal) return refuse(visit, screen, teacher);
  await auth.signIn(visit, teacher);
  redirect(visit, '/teacher');
}

export function accountRoutes({ auth, teachers }: AccountServices): Router {
  const tryPassword = async (visit: Visit): Promise<void> => {
    const failure = await auth.tryPassword(visit, visit.form.text('name'), visit.form.text('password'));
    if (failure === 'tooManyTries') throw new Problem(429, messages.say(failure));
    if (failure) refuse(visit, await signInScreen(teachers), new Refusal(messages.say(failure), 'password'));
    else redirect(visit, '/teacher');
  };

  const askToSignIn = async (visit: Visit): Promise<void> => {
    if (!(await auth.teacherOf(visit))) show(visit, await signInScreen(teachers));
  };

  const signOut = async (visit: Visit): Promise<void> => {
    // A pupil would otherwise get a new session here, and with it a second seat.
    if (visit.session.teacher) await visit.renewSession({ ...visit.session, teacher: undefined });
    redirect(visit, '/');
  };

  return Router()
    .get('/teacher', gate(askToSignIn))
    .post('/teacher', route(tryPassword))
    .post('/teacher/sign-out', route(signOut))
    .get(
      '/teacher/link/:token',
      route(async (visit) => show(visit, (await openLink(visit, teachers)).screen)),
    )
    .post(
      '/teacher/link/:token',
      route((visit) => useLink(visit, { auth, teachers })),
    );
}

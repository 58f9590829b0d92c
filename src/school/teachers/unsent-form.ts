import type { ErrorRequestHandler, NextFunction, Request, Response } from 'express';
import { StaleForm } from '../../web/http/posts.js';
import { show } from '../../web/http/reply.js';
import type { Visit } from '../../web/http/visit.js';
import { type Auth, NotSignedIn } from './auth.js';
import { messages } from './messages.js';
import type { Teachers } from './teachers.js';
import { section, views } from './views.js';

/** The fields that this page adds to the form that it carries. */
const OWN_FIELDS: string[] = ['csrf', 'sign-in-name', 'sign-in-password', 'unsent-file'];
/** A teacher's forms, but for those that hold a password or end the sign-in. */
const TEACHERS_WORK: RegExp = /^\/teacher\/(?!link\/|sign-out)./i;

/**
 * A token goes stale when the teacher signs in or out in another tab. Such a form is offered again only if the browser
 * named its origin, which has by now been checked, so another site cannot put a form of its own here.
 */
function isWorthKeeping(error: unknown, { request, isHtmx }: Visit): boolean {
  const isOwn = error instanceof NotSignedIn || (error instanceof StaleForm && request.headers.origin !== undefined);
  return isOwn && !isHtmx && TEACHERS_WORK.test(request.path);
}

async function offerAgain(visit: Visit, isStale: boolean, auth: Auth, teachers: Teachers): Promise<void> {
  const { form, request, session } = visit;
  const isSigningIn = !isStale && form.has('sign-in-password');
  const failure = isSigningIn
    ? await auth.tryPassword(visit, form.text('sign-in-name'), form.text('sign-in-password'))
    : null;
  const isSignedIn = (await auth.teacherOf(visit)) !== undefined;
  const lapsed = (await teachers.all()).find(({ id }) => id === session.teacher?.id);
  const title = messages.say(isSignedIn ? 'readyToSend' : 'signInAgain');
  const stage = views.template('unsent-form', {
    title,
    action: request.originalUrl,
    isMultipart: Boolean(request.is('multipart')),
    fields: form.fields.filter(([name]) => !OWN_FIELDS.includes(name)),
    files: [...new Set(form.uploads.map(([name]) => name)), ...form.list('unsent-file')],
    signIn: isSignedIn
      ? null
      : { name: form.text('sign-in-name') || (lapsed?.name ?? ''), alert: failure ?? 'signInEnded' },
  });
  show(visit, { title, section, path: '/teacher', stage }, isSigningIn && isSignedIn ? 200 : 403);
}

/**
 * Answers a teacher's form that came too late with a page that carries its fields, asks for the password if need be,
 * and then offers to send it again. The server keeps nothing meanwhile, and nothing is done until that last press.
 */
export function keepUnsentForm(auth: Auth, teachers: Teachers): ErrorRequestHandler {
  return async (error: unknown, { visit }: Request, _response: Response, next: NextFunction): Promise<void> => {
    if (visit && isWorthKeeping(error, visit)) await offerAgain(visit, error instanceof StaleForm, auth, teachers);
    else next(error);
  };
}

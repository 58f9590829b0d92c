import type { ErrorRequestHandler, NextFunction, Request, Response } from 'express';
import type { Log } from '../../lib/log.js';
import { Refusal } from '../../lib/refusal.js';
import { NewerFormatError, WriteError } from '../../store/errors.js';
import { messages } from '../render/messages.js';
import { webViews } from '../render/view-folder.js';
import { DeadEnd, Problem } from './problem.js';
import { renderScreen } from './render-screen.js';
import { redirect, sendHtml, show } from './reply.js';
import { type Sessions, Visit } from './visit.js';

/** When a form that is sent twice gets one of these, it is because the first did the job. */
const GONE: number[] = [403, 404, 410];

function asProblem(error: unknown): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof URIError) return new Problem(400, messages.say('unreadable'));
  if (error instanceof WriteError) return new Problem(503, messages.say('notSaved'));
  return new Problem(500, messages.say(error instanceof NewerFormatError ? 'newerData' : 'brokenText'));
}

function pageBefore({ request }: Visit): string | null {
  const referrer = URL.parse(request.get('Referer') ?? '');
  const isOwn = referrer?.host === request.host && !referrer.pathname.startsWith('//');
  return request.method === 'POST' && isOwn ? referrer.pathname + referrer.search : null;
}

export function answerErrors(sessions: Sessions, log: Log): ErrorRequestHandler {
  return (error: unknown, request: Request, response: Response, _next: NextFunction): void => {
    const { status, text } = asProblem(error);
    if (status >= 500) log(`${request.method} ${request.path} failed`, error);
    if (response.headersSent) return void response.destroy();
    const visit = request.visit ?? new Visit(request, response, sessions);
    const title = messages.say(status === 404 ? 'notFound' : status === 500 ? 'broken' : 'notDone');
    const page = error instanceof DeadEnd ? error.explanation : { title, text, back: pageBefore(visit) };
    const screen = { title: page.title, path: '/', stage: webViews.template('problem', page) };
    if (visit.isStream && status === 404) {
      redirect(visit, '');
    } else if (visit.ledTo !== undefined && GONE.includes(status)) {
      redirect(visit, visit.ledTo);
    } else if (visit.isHtmx && error instanceof DeadEnd) {
      response.status(status);
      redirect(visit, error.path);
    } else if (visit.isHtmx) {
      const { regions } = renderScreen(visit, screen, { typed: visit.form, refusals: [new Refusal(text)] });
      sendHtml(visit, status, regions.swap('notice'));
    } else {
      show(visit, screen, status);
    }
  };
}

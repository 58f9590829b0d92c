import express, {
  type ErrorRequestHandler,
  type Express,
  type NextFunction,
  type Request,
  type RequestHandler,
  type Response,
} from 'express';
import type { Log } from '../../lib/log.js';
import { projectPath } from '../../lib/project.js';
import { assetUrl } from '../render/assets.js';
import { answerErrors } from './errors.js';
import { gatherForms } from './gathering.js';
import { formReader, type LargeForm } from './posts.js';
import { notFound } from './problem.js';
import { RecentForms } from './recent-forms.js';
import { securityHeaders } from './security-headers.js';
import { staticFiles } from './static-files.js';
import { type Sessions, Visit } from './visit.js';

/**
 * One feature of the site, whose router uses whole paths. An Express Router that passes a request on costs a turn of
 * the event loop, so the features that handle moves come first, and are plain functions that test the path.
 */
export interface Feature {
  router: RequestHandler;
  largeForms?: LargeForm[];
  /** May answer an error of any route, in place of the usual page. */
  onError?: ErrorRequestHandler;
}

interface AppOptions {
  sessions: Sessions;
  log: Log;
  trustProxy: string;
}

export function createApp(features: Feature[], { sessions, log, trustProxy }: AppOptions): Express {
  const recentForms = new RecentForms();
  const readForm = formReader(
    features.flatMap((feature) => feature.largeForms ?? []),
    recentForms,
  );
  const app = express();
  app.disable('x-powered-by').disable('etag').set('query parser', false).set('trust proxy', trustProxy);
  app.use(gatherForms(), securityHeaders());
  app.use('/static', staticFiles(projectPath('dist/public')));
  app.get('/favicon.ico', (_request: Request, response: Response) => response.redirect(assetUrl('pictures/logo.svg')));
  app.get('/health', (_request: Request, response: Response) => {
    response.set('Cache-Control', 'no-store').json({ status: 'ok' });
  });
  app.use(async (request: Request, response: Response, next: NextFunction) => {
    const visit = new Visit(request, response, sessions, await sessions.cookie.load(request, response));
    if (request.method === 'POST') await readForm(visit);
    else visit.followsForm = recentForms.takeDuePage(visit);
    if (!response.headersSent) next();
  });
  for (const { router } of features) app.use(router);
  app.use(() => {
    throw notFound();
  });
  for (const { onError } of features) if (onError) app.use(onError);
  app.use(answerErrors(sessions, log));
  return app;
}

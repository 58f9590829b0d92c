import { extname } from 'node:path';
import { Router } from 'express';
import type { Part } from '../../../web/http/app.js';
import { notFound } from '../../../web/http/problem.js';
import { route, type Visit } from '../../../web/http/visit.js';
import { teacherOf } from '../../teachers/signed-in.js';
import { MOST_BYTES, MOST_MEGABYTES } from '../import/limits.js';
import { bankRoutes } from './bank-routes.js';
import { downloadRoutes } from './download-routes.js';
import { importRoutes } from './import-routes.js';
import { messages } from './messages.js';
import { questionRoutes } from './question-routes.js';

/** For the fields that travel with a file. */
const ROOM_FOR_FIELDS = 100_000;

async function sendPicture(visit: Visit): Promise<void> {
  const file = visit.param('file');
  const bytes = await visit.site.banks.pictures.read(file);
  if (!bytes) throw notFound();
  // Private, since the reply may carry a session cookie.
  visit.response.type(extname(file)).set('Cache-Control', 'private, max-age=31536000, immutable').send(bytes);
}

/** The teachers' pages for their banks, and the pictures of their questions. */
export function bankDesk(): Part {
  return {
    router: Router()
      .get('/pictures/:file', route(sendPicture))
      .use(importRoutes(), downloadRoutes(), bankRoutes(), questionRoutes()),
    largeForms: [
      {
        path: /^\/teacher\/banks\/(import|\w+\/questions\/\w+)$/,
        bytes: MOST_BYTES + ROOM_FOR_FIELDS,
        tooLarge: messages.say('tooLarge', { most: MOST_MEGABYTES }),
        allows: async (visit) => (await teacherOf(visit)) !== undefined,
      },
    ],
  };
}

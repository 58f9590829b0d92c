import { Router } from 'express';
import type { Feature } from '../../../web/http/app.js';
import { notFound } from '../../../web/http/problem.js';
import { route, type Visit } from '../../../web/http/visit.js';
import { MOST_BYTES, MOST_MEGABYTES } from '../import/limits.js';
import type { Pictures } from '../pictures.js';
import { worksheetRoutes } from '../worksheet/routes.js';
import type { EditorServices } from './bank-route.js';
import { bankRoutes } from './bank-routes.js';
import { downloadRoutes } from './download-routes.js';
import { importRoutes } from './import-routes.js';
import { messages } from './messages.js';
import { questionRoutes } from './question-routes.js';
import { tickedRoutes } from './ticked-routes.js';

/** For the fields that travel with a file. */
const ROOM_FOR_FIELDS = 100_000;

async function sendPicture(visit: Visit, pictures: Pictures): Promise<void> {
  const picture = await pictures.serve(visit.param('file'));
  if (!picture) throw notFound();
  // Private, since the reply may carry a session cookie.
  visit.response
    .type(picture.extension)
    .set('Cache-Control', 'private, max-age=31536000, immutable')
    .send(picture.bytes);
}

/** The teachers' pages for their banks, and the pictures of their questions. */
export function bankEditor(services: EditorServices): Feature {
  return {
    router: Router()
      .get(
        '/pictures/:file',
        route((visit) => sendPicture(visit, services.banks.pictures)),
      )
      .use(
        importRoutes(services),
        downloadRoutes(services),
        bankRoutes(services),
        tickedRoutes(services),
        worksheetRoutes(services),
        questionRoutes(services),
      ),
    largeForms: [
      {
        path: /^\/teacher\/banks\/(import|\w+\/questions\/\w+)$/,
        bytes: MOST_BYTES + ROOM_FOR_FIELDS,
        tooLarge: messages.say('tooLarge', { most: MOST_MEGABYTES }),
        refusesLargeFiles: true,
        // A sign-in that has lapsed counts too, so that a long pasted text lasts until the teacher signs in again.
        allows: (visit) => visit.session.teacher !== undefined,
      },
    ],
  };
}

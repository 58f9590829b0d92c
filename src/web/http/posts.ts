import { timingSafeEqual } from 'node:crypto';
import { promisify } from 'node:util';
import express, { type Request } from 'express';
import { Form } from '../../lib/form.js';
import type { Phrase } from '../../lib/i18n/catalogue.js';
import { memoised } from '../../lib/memoised.js';
import { messages } from '../render/messages.js';
import { readMultipart } from './multipart.js';
import { Problem, statusOf } from './problem.js';
import { digestOf, type RecentForms } from './recent-forms.js';
import type { Visit } from './visit.js';

const MOST_BYTES = 64_000;
const MOST_FIELDS = 1000;

/** Lets the forms of some paths be larger than usual. */
export interface LargeForm {
  path: RegExp;
  bytes: number;
  /** What to say past the limit, in place of the number of kilobytes. */
  tooLarge?: Phrase;
  /** The routes themselves refuse an upload that `isTooLarge`, and so can send back what was typed with it. */
  refusesLargeFiles?: boolean;
  /** Checked before the body is read. */
  allows?(visit: Visit): boolean | Promise<boolean>;
}

/** The form came without this session's token: it is from an earlier session, or from another site. */
export class StaleForm extends Problem {
  constructor() {
    super(403, messages.say('staleForm'));
  }
}

type SizeLimit = Pick<LargeForm, 'bytes' | 'tooLarge'>;

function tooLargeFor({ bytes, tooLarge }: SizeLimit): Problem {
  return new Problem(413, tooLarge ?? messages.say('tooLarge', { kilobytes: Math.floor(bytes / 1000) }));
}

const USUAL_LIMIT: SizeLimit = { bytes: MOST_BYTES };

/** Every move needs a reader, so each limit's is made once. */
const rawReaderFor = memoised(({ bytes }: SizeLimit) =>
  promisify(express.raw({ limit: bytes, type: () => true, inflate: false })),
);

/** Past the limit the rest is read and discarded, so a browser shows the refusal and not a reset connection. */
async function readBody({ request, response }: Visit, limit: SizeLimit): Promise<Form> {
  const readEncoded = async (): Promise<Form> => {
    await rawReaderFor(limit)(request, response);
    return new Form(String(request.body ?? ''));
  };
  const reading = request.is('multipart') ? readMultipart(request, limit.bytes) : readEncoded();
  const form = await reading.catch((error: unknown) => {
    request.resume();
    throw statusOf(error) === 413 ? tooLargeFor(limit) : new Problem(400, messages.say('unreadable'));
  });
  if (!form) throw tooLargeFor(limit);
  if (form.fields.length > MOST_FIELDS) throw new Problem(413, messages.say('tooManyFields'));
  return form;
}

function isOwnOrigin({ headers, host }: Request): boolean {
  return headers.origin === undefined || headers.origin.replace(/^https?:\/\//, '') === host?.toLowerCase();
}

function hasCsrfToken({ form, csrfToken }: Visit): boolean {
  const sent = Buffer.from(form.text('csrf'));
  return sent.length === csrfToken.length && timingSafeEqual(sent, Buffer.from(csrfToken));
}

/**
 * Returns a function that reads a POST's form into `visit.form`. It refuses a form that is not from this site, and may
 * itself answer one that has been sent twice.
 */
export function formReader(largeForms: LargeForm[], recentForms: RecentForms): (visit: Visit) => Promise<void> {
  return async (visit) => {
    const { request } = visit;
    if (!isOwnOrigin(request)) throw new Problem(403, messages.say('foreignForm'));
    const large = largeForms.find(({ path }) => path.test(request.path));
    const limit = large && (await (large.allows?.(visit) ?? true)) ? large : USUAL_LIMIT;
    visit.form = await readBody(visit, limit);
    const canComeBack = large?.refusesLargeFiles && visit.form.has('csrf');
    if (visit.form.hasTooLargeUpload && !canComeBack) throw tooLargeFor(limit);
    const digest = digestOf(visit);
    // This comes before the token is checked, since the first of two equal forms may have ended the token's session.
    const first = recentForms.repeatedBy(visit, digest);
    if (first && (await recentForms.answerRepeat(visit, first))) return;
    if (!hasCsrfToken(visit)) throw new StaleForm();
    recentForms.remember(visit, digest);
  };
}

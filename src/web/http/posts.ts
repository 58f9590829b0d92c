import { timingSafeEqual } from 'node:crypto';
import { promisify } from 'node:util';
import express, { type Request } from 'express';
import { Form, type Upload } from '../../lib/form.js';
import type { Phrase } from '../../lib/i18n/catalogue.js';
import { messages } from '../render/messages.js';
import { Problem, statusOf } from './problem.js';
import type { Visit } from './visit.js';

const MOST_BYTES = 64_000;
const MOST_FIELDS = 1000;

/** Lets the forms of some paths be larger than usual. */
export interface LargeForm {
  path: RegExp;
  bytes: number;
  /** What to say past the limit, in place of the number of kilobytes. */
  tooLarge?: Phrase;
  /** Checked before the body is read. */
  allows?(visit: Visit): boolean | Promise<boolean>;
}

/** Past the limit Express reads and discards the rest, so a browser shows the refusal and not a reset connection. */
function bodyReader({ bytes, tooLarge }: Pick<LargeForm, 'bytes' | 'tooLarge'>): (visit: Visit) => Promise<Buffer> {
  const read = promisify(express.raw({ limit: bytes, type: () => true, inflate: false }));
  return async ({ request, response }) => {
    await read(request, response).catch((error: unknown) => {
      if (statusOf(error) !== 413) throw new Problem(400, messages.say('unreadable'));
      throw new Problem(413, tooLarge ?? messages.say('tooLarge', { kilobytes: Math.floor(bytes / 1000) }));
    });
    return request.body ?? Buffer.alloc(0);
  };
}

async function parseMultipart(body: Buffer, contentType: string): Promise<[URLSearchParams, Map<string, Upload>]> {
  const parts = await new Response(body, { headers: { 'Content-Type': contentType } }).formData().catch(() => {
    throw new Problem(400, messages.say('unreadable'));
  });
  const fields = new URLSearchParams();
  const uploads = new Map<string, Upload>();
  for (const [name, value] of parts) {
    if (typeof value === 'string') fields.append(name, value);
    else if (value.name) uploads.set(name, { name: value.name, bytes: new Uint8Array(await value.arrayBuffer()) });
  }
  return [fields, uploads];
}

function isOwnOrigin({ headers, host }: Request): boolean {
  return headers.origin === undefined || headers.origin.replace(/^https?:\/\//, '') === host?.toLowerCase();
}

function hasCsrfToken({ form, csrfToken }: Visit): boolean {
  const sent = Buffer.from(form.text('csrf'));
  return sent.length === csrfToken.length && timingSafeEqual(sent, Buffer.from(csrfToken));
}

async function parseForm(body: Buffer, contentType = ''): Promise<Form> {
  const [fields, uploads] = contentType.startsWith('multipart/')
    ? await parseMultipart(body, contentType)
    : [new URLSearchParams(body.toString()), undefined];
  if (fields.size > MOST_FIELDS) throw new Problem(413, messages.say('tooManyFields'));
  return new Form(fields, uploads);
}

/** Returns a function that reads a POST's form into `visit.form`, and refuses a form that is not from this site. */
export function formReader(largeForms: LargeForm[]): (visit: Visit) => Promise<void> {
  const readUsual = bodyReader({ bytes: MOST_BYTES });
  const largeReaders = largeForms.map((form) => ({ ...form, read: bodyReader(form) }));
  return async (visit) => {
    const { request } = visit;
    if (!isOwnOrigin(request)) throw new Problem(403, messages.say('foreignForm'));
    const large = largeReaders.find(({ path }) => path.test(request.path));
    const read = large && (await (large.allows?.(visit) ?? true)) ? large.read : readUsual;
    visit.form = await parseForm(await read(visit), request.headers['content-type']);
    if (!hasCsrfToken(visit)) throw new Problem(403, messages.say('staleForm'));
  };
}

import { timingSafeEqual } from 'node:crypto';
import type { Request } from 'express';
import { Form, type Upload } from '../../lib/form.js';
import type { Phrase } from '../../lib/i18n/catalogue.js';
import { messages } from '../render/messages.js';
import { Problem } from './problem.js';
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

/** Past the limit the rest is discarded rather than left unread, or browsers would show a reset and not the refusal. */
function readBody(request: Request, { bytes: limit, tooLarge }: Omit<LargeForm, 'path'>): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    let chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= limit) chunks.push(chunk);
      else chunks = [];
    });
    request.on('end', () => {
      if (size <= limit) resolve(Buffer.concat(chunks));
      else reject(new Problem(413, tooLarge ?? messages.say('tooLarge', { kilobytes: Math.floor(limit / 1000) })));
    });
    request.on('error', () => reject(new Problem(400, messages.say('unreadable'))));
  });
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

/** Reads the form of every POST into `visit.form`, and refuses one that this site did not draw. */
export async function admitPost(visit: Visit, largeForms: LargeForm[]): Promise<void> {
  const { request } = visit;
  if (!isOwnOrigin(request)) throw new Problem(403, messages.say('foreignForm'));
  const large = largeForms.find(({ path }) => path.test(request.path));
  const isAllowed = large && (await (large.allows?.(visit) ?? true));
  const body = await readBody(request, isAllowed ? large : { bytes: MOST_BYTES });
  const contentType = request.headers['content-type'] ?? '';
  const [fields, uploads] = contentType.startsWith('multipart/')
    ? await parseMultipart(body, contentType)
    : [new URLSearchParams(body.toString()), undefined];
  if (fields.size > MOST_FIELDS) throw new Problem(413, messages.say('tooManyFields'));
  visit.form = new Form(fields, uploads);
  if (!hasCsrfToken(visit)) throw new Problem(403, messages.say('staleForm'));
}

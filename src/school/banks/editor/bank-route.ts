import type { RequestHandler } from 'express';
import { lengthOf, tidy } from '../../../lib/i18n/text.js';
import { Refusal } from '../../../lib/refusal.js';
import { notFound } from '../../../web/http/problem.js';
import type { Visit } from '../../../web/http/visit.js';
import type { Settings } from '../../settings/settings.js';
import type { Auth } from '../../teachers/auth.js';
import type { Banks } from '../banks.js';
import type { Bank } from '../teachers-banks.js';
import { messages } from './messages.js';

export const BANKS = '/teacher/banks';
export const BANK = `${BANKS}/:bank`;
export const IMPORT = `${BANKS}/import`;
export const LONGEST_NAME = 60;

/** Empty fields are left out. */
export function withQuery(path: string, fields: Record<string, string | number>): string {
  const filled = Object.entries(fields).filter(([, value]) => value !== '');
  const query = new URLSearchParams(filled.map(([name, value]): [string, string] => [name, String(value)]));
  return query.size > 0 ? `${path}?${query}` : path;
}

export function bankPath(id: string): string {
  return `${BANKS}/${id}`;
}

export interface EditorServices {
  auth: Auth;
  banks: Banks;
  settings: Settings;
}

/** A route of one bank, for its owner. To any other teacher the bank does not exist. */
export function bankRoute(
  services: EditorServices,
  handle: (visit: Visit, bank: Bank, services: EditorServices) => void | Promise<void>,
): RequestHandler {
  return services.auth.route(async (visit, teacher) => {
    const bank = await services.banks.teachers.get(visit.param('bank'));
    if (bank?.ownerId !== teacher.id) throw notFound();
    await handle(visit, bank, services);
  });
}

export function readBankName(typed: string): string | Refusal {
  const name = tidy(typed);
  const fits = name !== '' && lengthOf(name) <= LONGEST_NAME;
  return fits ? name : new Refusal(messages.say('badName', { most: LONGEST_NAME }), 'name');
}

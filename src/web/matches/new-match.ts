import { displayCode, newId } from '../../lib/ids.js';
import type { Visit } from '../http/visit.js';
import type { Invitation } from '../render/views.js';

/** An id that is the same each time the same form arrives, so that what it creates is created once. */
export function idOfForm(visit: Visit): string {
  return visit.form.has('token') ? visit.sign(`start ${visit.form}`) : newId();
}

/** `code` is a join code, from `codes.issue('join', path)`. */
export function invitationTo(visit: Visit, code: string): Invitation {
  return { code: displayCode(code), link: `${visit.publicOrigin}/join/${code.toUpperCase()}` };
}

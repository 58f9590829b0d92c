import type { Form } from '../../../lib/form.js';
import { DeadEnd } from '../../../web/http/problem.js';
import type { Visit } from '../../../web/http/visit.js';
import type { Renderable } from '../../../web/render/context.js';
import type { MountedMode } from '../class-mode.js';
import { messages as roomMessages } from '../messages.js';
import type { Room } from '../room.js';
import type { Rooms } from '../rooms.js';
import { consolePath } from '../viewer.js';
import { messages } from './messages.js';
import { views } from './views.js';

export function hasNoDevices(form: Form): boolean {
  return form.list('devices').includes('none');
}

/** The mode that plays this one's game on one screen, if there is one. */
export function oneScreenFor({ id }: MountedMode, modes: Rooms['modes']): MountedMode | undefined {
  return [...modes.values()].find(({ oneScreenOf }) => oneScreenOf === id);
}

/** The mode that a set-up page or its form means, which `devices=none` changes to its game's on one screen. */
export function modeMeant(visit: Visit, mode: MountedMode, modes: Rooms['modes']): MountedMode {
  if (mode.oneScreenOf || ![visit.form, visit.query].some(hasNoDevices)) return mode;
  const twin = [...modes.values()].find(({ oneScreenOf, section }) => oneScreenOf && section.id === mode.section.id);
  if (twin) return twin;
  const next = { path: consolePath(visit.param('room')), label: roomMessages.say('chooseGame') };
  throw new DeadEnd(visit.request.path, { title: mode.title, text: messages.say('needsDevices'), next });
}

/** A form that names no number of teams plays with as many as the room has, or as one class. */
export function withTeamsOf({ teams }: Room, form: Form): Form {
  return ['', 'keep'].includes(form.text('teams')) ? form.with({ teams: String(teams) }) : form;
}

/** On a class mode's set-up. `part` names the bank, or the part of it, that the page was opened with. */
export function oneScreenChoice(path: string, part: [name: string, value: string][]): Renderable {
  const query = new URLSearchParams([['devices', 'none'], ...part.filter(([, value]) => value)]);
  return views.template('choice', { setupPath: `${path}?${query}` });
}

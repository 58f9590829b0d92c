import type { Person } from '../../engine/people.js';
import type { Phrase } from '../../lib/i18n/catalogue.js';
import type { Renderable } from '../../web/render/context.js';
import type { Option } from '../../web/render/fields.js';
import type { Screen, Section } from '../../web/render/screen.js';
import { models, ViewFolder } from '../../web/render/view-folder.js';
import type { Pager } from '../../web/render/views.js';
import { messages } from './messages.js';

const TABS = [
  { id: 'rooms', path: '/teacher' },
  { id: 'banks', path: '/teacher/banks' },
  { id: 'players', path: '/teacher/players' },
  { id: 'site', path: '/teacher/site' },
] as const;
export type Tab = (typeof TABS)[number]['id'];

interface Models {
  tabs: { tabs: typeof TABS; current: Tab; page: Renderable };
  'sign-in': { hasTeachers: boolean };
  link: { path: string; title: Phrase; asksName: boolean; shortest: number };
  site: {
    teachers: string[];
    invitation: string | null;
    /** Null for a teacher who may not set them. */
    settings: { key: string; label: string; value: string | number; options: Option[] | null }[] | null;
    saved: boolean;
  };
  players: { search: string; people: (Person & { activeAt: number })[]; pager: Pager };
  player: Person;
}

export const section: Section = { id: 'teacher', style: 'school/teacher', title: messages.say('section') };
export const views = new ViewFolder('school/teachers', messages, models<Models>());

/** A signed-in teacher's page, under the menu. Its template supplies the h1. */
export function teacherScreen(current: Tab, screen: Screen): Screen {
  return { ...screen, section, stage: views.template('tabs', { tabs: TABS, current, page: screen.stage }) };
}

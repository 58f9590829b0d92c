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

export interface StaffList {
  teachers: { id: string; name: string; isRemovable: boolean }[];
  invitations: { id: string; until: number; inviter: string | null }[];
  newLink: string | null;
  done: 'teacherRemoved' | 'invitationEnded' | null;
}

export interface BackupsCard {
  kept: number;
  latest: string | null;
}

interface Models {
  tabs: { tabs: typeof TABS; current: Tab; page: Renderable };
  'sign-in': { hasTeachers: boolean };
  'unsent-form': {
    title: Phrase;
    action: string;
    isMultipart: boolean;
    fields: [name: string, value: string][];
    /** The fields that held a file, which no page can carry. */
    files: string[];
    /** Null once the teacher is signed in. */
    signIn: { name: string; alert: 'signInEnded' | 'wrongPassword' | 'tooManyTries' } | null;
  };
  link: { path: string; title: Phrase; asksName: boolean; shortest: number };
  site: {
    staff: StaffList;
    /** Null for a teacher who may not set them. */
    settings: { key: string; label: string; hint: string; value: string | number; options: Option[] | null }[] | null;
    /** The options as the page first showed them, as a query string. */
    shown: string;
    saved: boolean;
    /** Null for a teacher who may not download one. */
    backups: BackupsCard | null;
  };
  backups: BackupsCard;
  staff: StaffList;
  'remove-teacher': { id: string; name: string; rooms: string[]; banks: string[]; heirs: Option[] };
  players: { search: string; people: (Person & { activeAt: number })[]; pager: Pager };
  player: Person;
}

export const section: Section = { id: 'teacher', style: 'school/teacher', title: messages.say('section') };
export const views = new ViewFolder('school/teachers', messages, models<Models>());

/** A signed-in teacher's page, under the menu. Its template supplies the h1. */
export function teacherScreen(current: Tab, screen: Screen): Screen {
  return { ...screen, section, stage: views.template('tabs', { tabs: TABS, current, page: screen.stage }) };
}

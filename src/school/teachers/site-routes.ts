import { basename } from 'node:path';
import { Router } from 'express';
import type { DailyBackups } from '../../store/daily-backups.js';
import { Problem } from '../../web/http/problem.js';
import { redirect, refuse, show } from '../../web/http/reply.js';
import type { Visit } from '../../web/http/visit.js';
import { idOfForm } from '../../web/matches/new-match.js';
import type { Screen } from '../../web/render/screen.js';
import type { Settings } from '../settings/settings.js';
import type { Auth } from './auth.js';
import { presentBackups } from './backup-routes.js';
import { messages } from './messages.js';
import { presentStaff } from './present-staff.js';
import type { Teacher, Teachers } from './teachers.js';
import { teacherScreen, views } from './views.js';

interface SiteServices {
  auth: Auth;
  teachers: Teachers;
  settings: Settings;
  backups: DailyBackups;
}

/** The page that lists the teachers, invites more and sets the site's options. */
export function siteRoutes({ auth, teachers, settings, backups }: SiteServices): Router {
  /** Each teacher's latest, for its form to show again. The store keeps only a link's digest. */
  const lastInvitations = new Map<string, { formId: string; path: string }>();

  async function siteScreen(visit: Visit, teacher: Teacher, invitation: string | null = null): Promise<Screen> {
    const { language } = visit;
    const fields = settings.all.map((setting) => ({
      key: setting.key,
      label: setting.label.in(language),
      hint: setting.hint?.in(language) ?? '',
      value: settings.get(setting),
      options: setting.options?.map(({ value, label }) => ({ value, label: label.in(language) })) ?? null,
    }));
    const isFirst = await teachers.isFirst(teacher);
    const stage = views.template('site', {
      staff: await presentStaff(visit, teacher, teachers, invitation),
      settings: isFirst ? fields : null,
      backups: isFirst ? await presentBackups(backups, language) : null,
      // A refused form comes back with its old values, so it must still be compared with those.
      shown:
        visit.form.text('shown') ||
        new URLSearchParams(fields.map(({ key, value }): [string, string] => [key, String(value)])).toString(),
      saved: visit.query.has('saved'),
    });
    return teacherScreen('site', { title: messages.say('site'), path: '/teacher/site', stage });
  }

  async function saveSettings(visit: Visit, teacher: Teacher): Promise<void> {
    if (!(await teachers.isFirst(teacher))) throw new Problem(403, messages.say('firstOnly'));
    const { form } = visit;
    // Only what was changed on the page is saved, so that a tab left open does not undo a change made elsewhere.
    const shown = new URLSearchParams(form.text('shown'));
    const sent = settings.all.filter(({ key }) => form.has(key) && form.text(key) !== shown.get(key));
    const refusals = await settings.set(new Map(sent.map(({ key }) => [key, form.text(key)])));
    if (refusals.length > 0) refuse(visit, await siteScreen(visit, teacher), refusals);
    else redirect(visit, '/teacher/site?saved');
  }

  /** The link is shown in the reply itself, so that it is in no address and no history. */
  async function invite(visit: Visit, teacher: Teacher): Promise<void> {
    const [formId, last] = [idOfForm(visit), lastInvitations.get(teacher.id)];
    const isResent = last?.formId === formId && (await teachers.purposeOf(basename(last.path))) !== undefined;
    const path = isResent ? last.path : await teachers.issueLink({ kind: 'invitation', invitedBy: teacher.id });
    lastInvitations.set(teacher.id, { formId, path });
    show(visit, await siteScreen(visit, teacher, visit.publicOrigin + path));
  }

  return Router()
    .get(
      ['/teacher/site', '/teacher/invite'],
      auth.route(async (visit, teacher) => show(visit, await siteScreen(visit, teacher))),
    )
    .post('/teacher/site', auth.route(saveSettings))
    .post('/teacher/invite', auth.route(invite));
}

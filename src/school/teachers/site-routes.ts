import { Router } from 'express';
import { Problem } from '../../web/http/problem.js';
import { redirect, refuse, show } from '../../web/http/reply.js';
import type { Visit } from '../../web/http/visit.js';
import type { Screen } from '../../web/render/screen.js';
import { messages } from './messages.js';
import { teacherRoute } from './signed-in.js';
import type { Teacher } from './teachers.js';
import { deskScreen, views } from './views.js';

async function isFirst({ site }: Visit, teacher: Teacher): Promise<boolean> {
  return (await site.teachers.all())[0]?.id === teacher.id;
}

async function siteScreen(visit: Visit, teacher: Teacher, invitation: string | null = null): Promise<Screen> {
  const { site, language } = visit;
  const settings = site.settings.all.map((setting) => ({
    key: setting.key,
    label: setting.label.in(language),
    value: site.settings.get(setting),
    options: setting.options?.map(({ value, label }) => ({ value, label: label.in(language) })) ?? null,
  }));
  const stage = views.template('site', {
    teachers: (await site.teachers.all()).map(({ name }) => name),
    invitation,
    settings: (await isFirst(visit, teacher)) ? settings : null,
    saved: visit.query.has('saved'),
  });
  return deskScreen('site', { title: messages.say('site'), path: '/teacher/site', stage });
}

async function saveSettings(visit: Visit, teacher: Teacher): Promise<void> {
  if (!(await isFirst(visit, teacher))) throw new Problem(403, messages.say('firstOnly'));
  const { form, site } = visit;
  const sent = site.settings.all.filter(({ key }) => form.has(key));
  const refusals = await site.settings.set(new Map(sent.map(({ key }) => [key, form.text(key)])));
  if (refusals.length > 0) refuse(visit, await siteScreen(visit, teacher), refusals);
  else redirect(visit, '/teacher/site?saved');
}

/** The link is shown in the reply itself, so that it is in no address and no history. */
async function invite(visit: Visit, teacher: Teacher): Promise<void> {
  const path = await visit.site.teachers.issueLink({ kind: 'invitation' });
  show(visit, await siteScreen(visit, teacher, visit.publicOrigin + path));
}

export function siteRoutes(): Router {
  return Router()
    .get(
      ['/teacher/site', '/teacher/invite'],
      teacherRoute(async (visit, teacher) => show(visit, await siteScreen(visit, teacher))),
    )
    .post('/teacher/site', teacherRoute(saveSettings))
    .post('/teacher/invite', teacherRoute(invite));
}

import { Visitor } from './visitor.js';

export const PASSWORD = 'tiza y pizarra';

/** A one-time link that makes a teacher: the site's first, or an invited one. */
export async function teacherLink({ services }) {
  return services.teachers.issueLink({ kind: (await services.teachers.all()).length === 0 ? 'first' : 'invitation' });
}

/** A new teacher, signed in, on /teacher. */
export async function newTeacher(server, name = 'Teacher', options = {}) {
  const teacher = await new Visitor(server, options).open(await teacherLink(server));
  return teacher.press('main button', { name, password: PASSWORD });
}

/** The same, in a Chromium page. */
export async function signUp(page, server, name = 'Teacher') {
  await page.goto(await teacherLink(server));
  await page.fill('[name=name]', name);
  await page.fill('[name=password]', PASSWORD);
  await page.click('main button');
  await page.waitForSelector('#sign-out');
  return page;
}

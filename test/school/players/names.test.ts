import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readName, refuseTakenName } from '../../../src/school/players/person.js';
import { openLesson } from '../../support/lesson.js';
import { startServer } from '../../support/server.js';
import { newTeacher, PASSWORD } from '../../support/teacher.js';
import { Visitor } from '../../support/visitor.js';

test.each([
  '\u3164',
  '\u115f\u1160',
  '\uffa0',
  '\u2800 \u2800',
  '\u{1d159}',
  '\ufe0f',
  '\u0301',
  '\u2065',
  '\u{e0041}',
])('the invisible name %j is refused', (typed) => expect(readName(typed).reason.key).toBe('nameMissing'));

test.each([
  ['Ana', '\u0410na'],
  ['Ana', '\u0391NA'],
  ['Ana', 'Ana\u3164'],
  ['Ana', 'A\u2065na'],
  ['Ana', '𝐀𝐧𝐚'],
  ['Ana', 'ÁNA'],
  ['Ben', '\u0412en'],
  ['Alba', 'AIba'],
  ['Coco', '\u0421\u043e\u0441\u043e'],
])('%s keeps out %j, and the other way round', (one, other) => {
  expect(refuseTakenName(other, [{ name: one }])?.reason.key).toBe('nameTaken');
  expect(refuseTakenName(one, [{ name: other }])?.reason.key).toBe('nameTaken');
});

test('real names of many scripts are kept as typed, and sit side by side', () => {
  const names =
    'Ana Ана Анна Άννα Ian Lan Ema Erna Олег Ольга Νίκος محمد أحمد حسن حسين 李明 李朋 민준 さくら דנה 🦊'.split(' ');
  for (const [index, name] of names.entries()) {
    expect([
      readName(name),
      refuseTakenName(
        name,
        names.slice(0, index).map((other) => ({ name: other })),
      ),
    ]).toEqual([name, null]);
  }
});

test("a look-alike neither joins beside a pupil nor takes the absent pupil's place", async () => {
  const lesson = await openLesson(await startServer(), ['Ana']);
  expect((await lesson.join('\u0410na')).alert).toContain('already called Ana');
  await lesson.pupils[0].press('#not-me');
  expect((await lesson.join('\u0410na')).alert).toContain('already called Ana');
  expect((await lesson.join('ana')).text('h1')).toBe('You are in, Ana!');
});

test('a stored teacher whose name looks like a colleague’s still signs in as themselves', async () => {
  const server = await startServer();
  await newTeacher(server, 'Ana');
  await newTeacher(server, 'Other');
  await server.stop();
  const file = join(server.folder, 'teachers/staff.json');
  writeFileSync(file, readFileSync(file, 'utf8').replace('Other', '\u0410na'));
  await server.start();
  const teacher = await new Visitor(server).open('/teacher');
  await teacher.press('main button', { name: '\u0410na', password: PASSWORD });
  expect((await teacher.open('/teacher/site')).text()).toContain('Ana sets the site’s options');
});

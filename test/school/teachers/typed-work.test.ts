import { expect, onTestFinished, test, vi } from 'vitest';
import { MOST_BYTES } from '../../../src/school/banks/import/limits.js';
import { PASSWORD } from '../../support/teacher.js';
import { Visitor } from '../../support/visitor.js';
import { importBank, openDesk, preview, quizCsv } from '../banks/editor/support.js';

const TYPED = { text: 'Is "lava" <hot> & ñ?', explanation: 'It melts rock.', description: 'A volcano' };

function nextMorning() {
  vi.setSystemTime(Date.now() + 13 * 3_600_000);
  onTestFinished(() => void vi.useRealTimers());
}

async function inEditor() {
  const { server, teacher } = await openDesk();
  await importBank(teacher, quizCsv(1), 'Rocks');
  await teacher.press('[href*="/questions/1"]');
  return { server, teacher };
}

const signInAgain = (teacher, password = PASSWORD) => teacher.press('#sign-in', { 'sign-in-password': password });

test('the editor comes back whole after a picture that is too large', async () => {
  const { teacher } = await inEditor();
  const picture = { name: 'photo.png', bytes: Buffer.alloc(MOST_BYTES + 1_000_000) };
  await teacher.press('#save', { ...TYPED, picture });
  expect([teacher.status, teacher.text('#field-picture-error')]).toEqual([413, expect.stringContaining('20 MB')]);
  expect(Object.fromEntries(teacher.prepare('#save').fields)).toMatchObject(TYPED);
  expect((await teacher.press('#save')).text('.shown')).toContain(TYPED.text);
});

test('a question outlasts a lapsed sign-in, a wrong password and a restart, and its file is asked for again', async () => {
  const { server, teacher } = await inEditor();
  nextMorning();
  await teacher.press('#save', { ...TYPED, picture: { name: 'photo.png', bytes: Buffer.alloc(500_000) } });
  expect([teacher.status, teacher.alert]).toEqual([403, expect.stringContaining('12 hours')]);
  expect((await signInAgain(teacher, 'not the password')).alert).toContain('do not match');
  await server.restart();
  await signInAgain(teacher);
  expect([teacher.has('[type=file][name=picture]'), teacher.reply.text.includes(PASSWORD)]).toEqual([true, false]);
  expect((await teacher.press('#send-again')).text('.shown')).toContain(TYPED.text);
});

test.each([
  ['/teacher', '#open-room', { name: 'Year 5' }, 'Year 5'],
  ['/teacher/site', '#save', { 'keep-days': '30' }, 'The options are saved'],
  ['/teacher/banks/import', '#preview', { text: quizCsv(3) + '\n'.repeat(70_000) }, '3 questions'],
])('the form of %s outlasts a lapsed sign-in', async (path, button, values, result) => {
  const { teacher } = await openDesk();
  await teacher.open(path);
  nextMorning();
  await signInAgain(await teacher.press(button, values));
  expect((await teacher.press('#send-again')).text()).toContain(result);
});

test('a form from before a sign-in in another tab is offered again, if the browser says that it is from here', async () => {
  const { server, teacher } = await inEditor();
  const { path, ...form } = teacher.prepare('#save', TYPED);
  const otherTab = Object.assign(new Visitor(server), { cookies: teacher.cookies });
  nextMorning();
  await (await otherTab.open('/teacher')).press('main button', { name: 'Teacher', password: PASSWORD });
  const offers = async (headers) => (await teacher.request(path, { ...form, headers })).text.includes('It melts rock.');
  expect([await offers({ Origin: server.url }), await offers({}), await offers({ Origin: 'null' })]).toEqual([
    true,
    false,
    false,
  ]);
  expect((await otherTab.open(path)).reply.text).not.toContain('It melts rock.');
});

test('the preview keeps the chosen bank and name from page to page, and saves nothing on the way', async () => {
  const { server, teacher } = await openDesk();
  const bank = await importBank(teacher, quizCsv(1), 'Rocks');
  await (await preview(teacher, quizCsv(120))).pressText('Next', { bank, name: 'Unit 3' });
  expect((await (await teacher.pressText('Next')).pressText('Previous')).text('.pager span')).toContain('Page 2 of');
  expect(Object.fromEntries(teacher.prepare('#save').fields)).toMatchObject({ bank, name: 'Unit 3' });
  expect((await server.services.banks.teachers.list()).map(({ counts }) => counts.questions)).toEqual([1]);
});

test('a multipart body that is cut short, or has no boundary, is refused as unreadable', async () => {
  const { server } = await openDesk();
  const part = '--b\r\nContent-Disposition: form-data; name="file"; filename="a.csv"\r\n\r\nhalf';
  for (const [type, body] of [
    ['; boundary=b', part],
    ['; boundary=b', 'no parts'],
    ['; boundary=b', ''],
    ['', part],
  ]) {
    const headers = { 'Content-Type': `multipart/form-data${type}` };
    expect((await fetch(`${server.url}/teacher/banks/import`, { method: 'POST', headers, body })).status).toBe(400);
  }
});

import { expect, test } from 'vitest';
import { nextLesson, openLesson, resultsOf, saveList } from '../../../support/lesson.js';
import { MARKUP } from '../../../support/page-checks.js';
import { startServer } from '../../../support/server.js';
import { foldersHolding, storedIn } from '../../../support/stored.js';
import { newTeacher } from '../../../support/teacher.js';
import { Visitor } from '../../../support/visitor.js';

const LONG = 'Fernández de la Torre, María del Carmen';

/** Types only the code, as a pupil who has been told to. */
async function typeCode({ teacher, code }) {
  return (await new Visitor(teacher.server).open('/join')).press('main button', { code });
}

async function joinWith({ teacher, code }, name, pin) {
  return (await new Visitor(teacher.server).open('/join')).press('main button', { code, name, pin });
}

async function solve(lesson, pupils, word) {
  await lesson.start('hangman-class', { words: word });
  for (const pupil of pupils) for (const letter of word) await pupil.press('[name=letter]', { letter });
}

test('pupils type the code and tap their name, and no other name gets in until the teacher allows it', async () => {
  const lesson = await openLesson(await startServer());
  await saveList(lesson, `${LONG}\nBen\n${MARKUP}`);
  const maria = await typeCode(lesson);
  expect([maria.status, maria.alert, maria.has('#newcomer')]).toEqual([200, '', false]);
  expect((await maria.pressText('María del Carmen Fernández de la Torre')).text('h1')).toBe(
    'You are in, María del Carmen F. T.!',
  );
  expect((await typeCode(lesson)).texts('#names [disabled] small')).toEqual(['already here']);
  expect((await lesson.join('ben')).text('h1')).toBe('You are in, Ben!');
  const stranger = await lesson.join('Stranger');
  expect([stranger.status, stranger.alert]).toEqual([422, expect.stringContaining('not on the class list')]);
  await (await lesson.teacher.open(`${lesson.consolePath}/list`)).press('#save', { others: 'on' });
  expect((await stranger.resend()).text('h1')).toBe('You are in, Stranger!');
  await lesson.start('hangman-class', { words: 'sun' });
  expect(lesson.teacher.texts('#progress b').sort()).toEqual(['Ben', 'María del Carmen F. T.', 'Stranger']);
});

test('a list that is refused comes back as it was typed, and changes nothing', async () => {
  const { teacher, consolePath } = await openLesson(await startServer());
  const names = `Ana\n${'x'.repeat(80)}`;
  await (await teacher.open(`${consolePath}/list`)).press('#save', { names });
  expect([teacher.status, teacher.find('textarea').text, teacher.text('#listed h2')]).toEqual([
    422,
    names,
    'No list yet',
  ]);
});

test("another teacher gets neither a room's list nor its cards", async () => {
  const server = await startServer();
  const lesson = await openLesson(server);
  await saveList(lesson, 'Ana', { pins: 'on' });
  const other = await newTeacher(server, 'Other');
  for (const page of ['list', 'cards']) expect((await other.open(`${lesson.consolePath}/${page}`)).status).toBe(404);
});

test('a PIN opens its own name, on any computer, until the teacher makes a new one', async () => {
  const lesson = await openLesson(await startServer());
  const { Ana } = await saveList(lesson, 'Ana\nBen', { pins: 'on' });
  const ana = await (await typeCode(lesson)).pressText('Ana');
  expect([ana.status, ana.alert, ana.reply.text.includes(Ana.pin)]).toEqual([200, '', false]);
  expect((await joinWith(lesson, 'Ben', Ana.pin)).alert).toContain('not your PIN');
  await ana.press('main button', { pin: ` ${Ana.pin.slice(0, 3)} ${Ana.pin.slice(3)}` });
  expect(ana.text('h1')).toBe('You are in, Ana!');
  const moved = await joinWith(lesson, 'Ana', Ana.pin);
  expect([moved.text('h1'), (await ana.reload()).path]).toEqual(['You are in, Ana!', '/join']);
  expect((await saveList(lesson, 'Eva\nAna')).Ana).toEqual(Ana);
  const card = (await lesson.edit('Ana', 'new-pin')).all('[data-pin]');
  expect([card.length, (await moved.reload()).path]).toEqual([1, '/join']);
  expect((await joinWith(lesson, 'Ana', Ana.long)).status).toBe(422);
  expect((await joinWith(lesson, 'Ana', card[0].getAttribute('data-pin'))).has('.waiting')).toBe(true);
});

test('guessing a PIN is slowed, and keeps out neither its owner nor a classmate', async () => {
  const lesson = await openLesson(await startServer());
  const { Ana, Ben } = await saveList(lesson, 'Ana\nBen', { pins: 'on' });
  const wrong = Ana.pin === '000000' ? '111111' : '000000';
  const guesser = await joinWith(lesson, 'Ana', wrong);
  for (let tries = 1; tries < 5; tries++) await guesser.resend();
  expect((await guesser.press('main button', { pin: Ana.pin })).alert).toContain('Too many wrong PINs');
  for (let tries = 0; tries < 6; tries++) await joinWith(lesson, 'Ana', wrong);
  expect((await joinWith(lesson, 'Ben', Ben.pin)).has('.waiting')).toBe(true);
  expect((await joinWith(lesson, 'Ana', Ana.pin)).has('.waiting')).toBe(true);
  expect((await guesser.press('main button', { pin: Ana.long })).has('.waiting')).toBe(true);
});

test("a quick room takes the suggested name at once, and next week offers last week's", async () => {
  const lesson = await openLesson(await startServer(), ['Ana Gil']);
  expect((await typeCode(lesson)).has('.waiting')).toBe(true);
  await solve(lesson, lesson.pupils, 'sun');
  await nextLesson(lesson);
  const [ana, unsure, newcomer] = [await typeCode(lesson), await lesson.join('ana'), await typeCode(lesson)];
  expect([ana, unsure].map((page) => page.all('#names button').length)).toEqual([2, 2]);
  expect((await ana.pressText('Ana Gil')).text('#badge')).toBe('Ana Gil');
  expect((await newcomer.press('#join-as-new', { name: 'Ana' })).text('#badge')).toBe('Ana');
  expect((await lesson.teacher.open(lesson.consolePath)).all('#pupils li')).toHaveLength(3);
});

test('a merge gives one pupil the results of both names, and the computer goes on under the kept one', async () => {
  const server = await startServer();
  const lesson = await openLesson(server, ['Ana']);
  await solve(lesson, lesson.pupils, 'sun');
  await nextLesson(lesson);
  const otter = await lesson.join('Zany Otter');
  await solve(lesson, [otter], 'sea');
  expect((await lesson.edit('Zany Otter', 'merge')).alert).toContain('Choose the pupil');
  await lesson.edit('Zany Otter', 'merge', { into: 'p1' });
  expect(await resultsOf(lesson)).toEqual({ Ana: { right: 2, wrong: 0, unanswered: 0 } });
  expect((await otter.reload()).text('#badge')).toBe('Ana');
  await server.restart();
  expect(foldersHolding(server.folder, /Zany/)).toEqual([]);
});

test('a renamed or erased name is gone from every file, whatever the mode, and the id is never used again', async () => {
  const server = await startServer();
  const lesson = await openLesson(server, ['Ana', 'Rudeword', 'Zacarías']);
  await solve(lesson, lesson.pupils, 'sun');
  for (const mode of server.services.rooms.modes.keys()) await lesson.start(mode, { words: 'moon' });
  const [swept] = (await server.services.rooms.get(lesson.roomId)).games;
  await server.services.engine.byGame.get(swept.mode).retire(swept.matchId);
  await server.restart();
  expect(foldersHolding(server.folder, /Zacarías/)).toEqual(expect.arrayContaining(['swept', 'roulette-lab']));

  await lesson.edit('Rudeword', 'save', { name: 'Ben' });
  await lesson.edit('Zacarías', 'erase');
  await server.restart();
  expect(foldersHolding(server.folder, /Rudeword|Zacarías/)).toEqual([]);
  expect(foldersHolding(server.folder, /"answers":\{[^}]*"p3"/)).toEqual([]);
  await lesson.reload();
  expect([lesson.projector.status, lesson.pupils[2].path]).toEqual([200, '/join']);
  await lesson.join('Eva');
  expect((await lesson.teacher.open(lesson.consolePath)).text('#seat-p4')).toContain('Eva');
  const results = await resultsOf(lesson);
  expect([Object.keys(results), results.Ben.right, results.Eva.right]).toEqual([['Ana', 'Ben', 'Eva'], 1, 0]);
});

test("an erased pupil's review goes too", async () => {
  const server = await startServer();
  const lesson = await openLesson(server, ['Ana']);
  await lesson.start('millionaire-class');
  for (const button of ['#reveal', '#end-game']) await lesson.teacher.press(button);
  await (await lesson.teacher.open(lesson.consolePath)).press('#to-lobby');
  const ana = await (await lesson.pupils[0].reload()).press('#review');
  await ana.press('main form button');
  const reviews = () => Object.keys(storedIn(server.folder, 'millionaire-review'));
  expect(reviews()).toHaveLength(1);
  await lesson.edit('Ana', 'erase');
  expect(reviews()).toEqual([]);
});

test('the names that are not on the list can be erased together', async () => {
  const lesson = await openLesson(await startServer(), ['Ana', 'Junk', 'More junk']);
  await saveList(lesson, 'Ana');
  await (await lesson.teacher.open(`${lesson.consolePath}/list`)).press('#erase-ticked', { pupil: ['p1', 'p2', 'p3'] });
  expect((await lesson.teacher.open(lesson.consolePath)).texts('#pupils li')).toEqual(['Ana']);
});

test("a room's name can be a long one", async () => {
  const teacher = await newTeacher(await startServer());
  const name = '2º Bachillerato B - Matemáticas Aplicadas a las CC. Sociales';
  expect((await teacher.press('#open-room', { name })).text('h1')).toBe(name);
});

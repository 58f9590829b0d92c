import { expect, test } from 'vitest';
import { classNames, openLesson } from '../../support/lesson.js';
import { MARKUP } from '../../support/page-checks.js';
import { startServer } from '../../support/server.js';
import { downloadSheet } from '../../support/sheet.js';
import { foldersHolding } from '../../support/stored.js';
import { listen } from '../../support/stream.js';
import { Visitor } from '../../support/visitor.js';

const WORDS = { words: 'sun; It shines\r\n\r\nmoon', misses: 2 };

async function type(pupil, letters) {
  for (const letter of letters) await pupil.press('[name=letter]', { letter });
}

test('pupils join by a code in any case and spacing, and their names arrive live', async () => {
  const lesson = await openLesson(await startServer());
  const stream = await listen(lesson.projector);
  const pupil = await lesson.join(MARKUP, ` ${[...lesson.code.toLowerCase()].join(' ')}`);
  expect(pupil.text('h1')).toBe(`You are in, ${MARKUP}!`);
  await expect.poll(() => stream.html).toContain('id="arrivals"');
  expect((await lesson.projector.reload()).text('#arrivals li')).toBe(MARKUP);
  expect((await pupil.open('/')).text('.join')).toContain('Back to 6B');
});

test('the QR link fills in the code, and a name is taken whatever its case or accents', async () => {
  const server = await startServer();
  const lesson = await openLesson(server, ['José']);
  const pupil = await new Visitor(server).open(`/join/${lesson.code.replace(' ', '')}`);
  await pupil.press('main button', { name: ' JOSE' });
  expect([pupil.status, pupil.text('#field-name-error')]).toEqual([
    422,
    expect.stringContaining('already called José'),
  ]);
});

test('a class that keeps mistyping the code is never locked out', async () => {
  const lesson = await openLesson(await startServer());
  await Promise.all(
    classNames(35).map(async (name) => {
      const pupil = await lesson.join(name, 'CCC CCCC');
      for (let slip = 0; slip < 9; slip++) await pupil.resend();
      expect(pupil.alert).toContain('Nothing has that code');
      expect((await pupil.press('main button', { code: lesson.code })).has('.waiting')).toBe(true);
    }),
  );
});

test('screens follow the teacher from game to game, and a latecomer gets in', async () => {
  const lesson = await openLesson(await startServer(), ['Ana']);
  const stream = await listen(lesson.pupils[0]);
  await lesson.start('hangman-class', WORDS);
  const [ana] = lesson.pupils;
  await expect.poll(() => stream.events.at(-1)).toEqual({ event: 'go', path: ana.path });
  expect((await lesson.join('Ben')).text('#hint')).toBe('It shines');
  expect((await lesson.projector.reload()).reply.text).not.toContain('MOON');
  await lesson.teacher.resend();
  const stale = ana.prepare('#key-S');
  await lesson.start('hangman-class', { words: 'star' });
  await ana.send(stale);
  expect(ana.texts('#clue,#tries')).toEqual(['____', '0']);
  expect((await lesson.teacher.open(`${lesson.consolePath}/results`)).all('[name=game] option')).toHaveLength(3);
});

test("a room's page that was left open does not end a later game", async () => {
  const lesson = await openLesson(await startServer(), ['Ana']);
  const { teacher, consolePath, pupils } = lesson;
  await lesson.start('hangman-class', WORDS);
  const stale = (await teacher.open(consolePath)).prepare('#to-lobby');
  await lesson.start('hangman-class', { words: 'star' });
  await teacher.send(stale);
  expect((await pupils[0].reload()).text('#clue')).toBe('____');
  await teacher.press('#to-lobby');
  expect((await pupils[0].reload()).has('#clue')).toBe(false);
});

test.each(['#end-review', '#to-lobby'])('%s, left open from a review, does not end a later game', async (button) => {
  const lesson = await openLesson(await startServer(), ['Ana']);
  const { teacher, consolePath, pupils } = lesson;
  await (await teacher.open(consolePath)).press('#review');
  if (button === '#to-lobby') await teacher.open(consolePath);
  const stale = teacher.prepare(button);
  await lesson.start('hangman-class', { words: 'star' });
  await teacher.send(stale);
  expect((await pupils[0].reload()).text('#clue')).toBe('____');
  await (await teacher.open(consolePath)).press('#review');
  if (button === '#to-lobby') await teacher.open(consolePath);
  await teacher.press(button);
  expect([teacher.path, teacher.has('#to-game')]).toEqual([consolePath, false]);
});

test('a pause hides the game and refuses moves until it is resumed', async () => {
  const lesson = await openLesson(await startServer(), ['Ana']);
  await lesson.start('hangman-class', WORDS);
  const [ana] = lesson.pupils;
  await lesson.teacher.press('#pause');
  await ana.press('#key-S');
  expect([ana.status, ana.has('#paused'), ana.has('#clue')]).toEqual([422, true, false]);
  await lesson.teacher.press('#resume');
  await (await ana.reload()).press('#key-S');
  expect(ana.text('#clue')).toBe('S__');
});

test('the teacher locks, renames, removes, readmits and moves a seat to another computer', async () => {
  const lesson = await openLesson(await startServer(), ['Ana', 'Ben']);
  const [ana, ben] = lesson.pupils;
  await lesson.start('hangman-class', WORDS);
  await type(ana, 's');
  await (await lesson.teacher.open(lesson.consolePath)).press('#lock');
  expect((await lesson.join('Eva')).alert).toContain('locked');

  expect((await lesson.edit('Ben', 'save', { name: 'ANA' })).alert).toContain('already called Ana');
  await lesson.edit('Ben', 'save', { name: 'Benito' });
  expect([(await ben.reload()).text('#badge'), (await lesson.teacher.press('#to-game')).texts('#progress b')]).toEqual([
    'Benito',
    ['Ana', 'Benito'],
  ]);

  await lesson.edit('Benito', 'remove');
  expect((await ben.press('#key-S')).text('h1')).toContain('taken you out');
  await (await ben.open('/join')).press('main button', { code: lesson.code, name: 'Somebody else' });
  expect(ben.text('h1')).toContain('taken you out');
  await lesson.edit('Benito', 'readmit');
  expect((await ben.reload()).text('#clue')).toBe('___');

  await lesson.edit('Ana', 'free');
  expect((await lesson.join('ana')).text('#clue')).toBe('S__');
  expect((await ana.reload()).path).toBe('/join');
});

test('a removed name traps nobody in its seat once the room has been opened again', async () => {
  const lesson = await openLesson(await startServer(), ['Ana']);
  await lesson.edit('Ana', 'remove');
  await (await lesson.teacher.press('#close-room')).press('#reopen');
  expect((await lesson.join('ana', lesson.teacher.text('#room-code'))).alert).toContain('was removed');
});

test('teams are even, and a latecomer joins the smallest', async () => {
  const lesson = await openLesson(await startServer(), classNames(8));
  await (await lesson.teacher.reload()).press('#make-teams', { teams: 3 });
  await lesson.join('Late');
  await lesson.teacher.reload();
  expect([0, 1, 2].map((team) => lesson.teacher.all(`#pupils .team-${team}`).length)).toEqual([3, 3, 3]);
});

test('closing signs everyone out, and the room goes on next week', async () => {
  const server = await startServer();
  const lesson = await openLesson(server, ['Ana']);
  const [ana] = lesson.pupils;
  await lesson.start('hangman-class', WORDS);
  await type(ana, 's');
  await (await lesson.teacher.open(lesson.consolePath)).press('#close-room');
  expect([(await ana.reload()).path, (await ana.open('/')).reply.text.includes('Ana')]).toEqual(['/join', false]);
  expect((await lesson.join('Ana')).alert).toContain('Nothing has that code');
  await server.restart();
  await lesson.teacher.press('#reopen');
  const again = await lesson.join('Ana', lesson.teacher.text('#room-code'));
  await (await lesson.teacher.press('#to-game')).press('#resume');
  expect((await again.reload()).text('#clue')).toBe('S__');
});

test('the teacher sees who is stuck', async () => {
  const server = await startServer();
  const lesson = await openLesson(server, ['Ana', 'Ben']);
  await lesson.start('hangman-class', WORDS);
  server.advance(45_000);
  await type(lesson.pupils[0], 'z');
  expect((await lesson.teacher.reload()).texts('#roster li')).toEqual([
    'Ben word 1, 2 misses left stuck?',
    'Ana word 1, 1 miss left',
  ]);
});

test('a word that cannot be played is refused by its line, and nothing typed is lost', async () => {
  const { teacher, consolePath } = await openLesson(await startServer());
  await (await teacher.open(`${consolePath}/start/hangman-class`)).press('#start', { words: 'sun\n1234' });
  expect([teacher.alert, teacher.find('textarea').text]).toEqual([
    'Line 2: Type a word with at least one letter.',
    'sun\n1234',
  ]);
});

test('results go by pupil and by question, download safely, replay the missed, and are deleted with the room', async () => {
  const server = await startServer();
  const lesson = await openLesson(server, ['=1+1', 'Zacarías']);
  const { teacher, pupils } = lesson;
  await lesson.start('hangman-class', WORDS);
  for (const pupil of pupils) {
    await type(pupil, 'sun');
    await pupil.press('#continue');
  }
  await type(pupils[0], 'oxy');
  await type(pupils[1], 'm');
  await teacher.press('#end-game');
  expect((await pupils[0].reload()).text('#game-over #score')).toBe('You found 1 of 2 words.');

  await teacher.open(`${lesson.consolePath}/results`);
  expect(teacher.texts('#by-question tbody tr:first-child td')).toEqual(['MOON', '0', '1', '1', '0%', '_OO_']);
  expect((await downloadSheet(teacher, '#csv-pupils')).rows).toEqual([
    ['Pupil', 'Right', 'Wrong', 'No answer', '% right', '1. Hangman'],
    ["'=1+1", '1', '1', '0', '50', '1 of 2'],
    ['Zacarías', '1', '0', '1', '50', '1 of 2'],
  ]);
  await teacher.press('#replay-hangman-class');
  expect((await pupils[1].reload()).texts('.word-number b,#clue')).toEqual(['Word 1 of 1', '____']);

  await (await teacher.open(lesson.consolePath)).press('#delete-room');
  await server.restart();
  expect(foldersHolding(server.folder, /Zacarías|"p1"/)).toEqual([]);
  expect([teacher.has('.tiles a'), (await pupils[1].reload()).path]).toEqual([false, '/join']);
});

test("a pupil's reply stays small however much the class has moved meanwhile", async () => {
  const lesson = await openLesson(await startServer(), ['Ana', 'Ben']);
  await lesson.start('hangman-class', WORDS);
  const [ana, ben] = lesson.pupils;
  await type(ben, 'su');
  await type(ana, 's');
  expect(ana.swapped).toEqual(['word', 'counts', 'key-S', 'announcer', 'token-keys']);
});

test('a second pupil at one computer is asked before becoming the first, and "Not me" frees the seat', async () => {
  const lesson = await openLesson(await startServer(), ['Ben']);
  const [computer] = lesson.pupils;
  const enter = async (name) => (await computer.open('/join')).press('main button', { code: lesson.code, name });
  expect((await enter('Carla')).alert).toContain('already in the room as Ben');
  await computer.press('#not-me');
  expect((await enter('Carla')).text('h1')).toBe('You are in, Carla!');
  await computer.request('/me/forget', computer.prepare('#not-me'));
  expect((await lesson.join('Carla')).text('h1')).toBe('You are in, Carla!');
});

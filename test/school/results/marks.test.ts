import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { localDay } from '../../../src/lib/days.js';
import { meanOf, scaled } from '../../../src/school/results/marks/markbook.js';
import { playInClass as playTrivia } from '../../games/trivia/class-play.js';
import { nextLesson, openLesson, resultsOf } from '../../support/lesson.js';
import { addPastGames } from '../../support/long-room.js';
import { MARKUP } from '../../support/page-checks.js';
import { startServer } from '../../support/server.js';
import { downloadSheet } from '../../support/sheet.js';
import { download, importBank } from '../banks/editor/support.js';
import { marksCsv, playQuiz } from './support.js';

const BANK = [
  'Question,Right,Wrong 1,Wrong 2,Wrong 3,Category',
  'Capital of Peru?,Lima,Quito,Cusco,Arica,Places',
  'Capital of Mali?,Bamako,Dakar,Accra,Niamey,Places',
  'Twice 3?,six,five,nine,ten,Sums',
  'Twice 4?,eight,five,nine,ten,Sums',
].join('\n');

const cellsOf = (teacher) =>
  teacher.all('.grid tbody tr').map((row) => row.querySelectorAll('th,td').map((cell) => cell.text.trim()));

/** Ben misses the second of two games, and Cleo comes only to that one. */
async function twoGames(options = {}) {
  const server = await startServer();
  const lesson = await openLesson(server, ['Ana', 'Ben'], options);
  const bank = await importBank(lesson.teacher, BANK, 'Unit 1');
  await playQuiz(server, lesson, bank, { Ana: '+--?', Ben: '+++-' });
  await lesson.edit('Ben', 'free');
  lesson.pupils.pop();
  await lesson.join('Cleo');
  await playQuiz(server, lesson, bank, { Ana: '++-', Cleo: '+++' });
  await (await lesson.teacher.open(lesson.consolePath)).press('#marks');
  return { server, lesson, bank, teacher: lesson.teacher };
}

test('each game gives a mark, an absence is blank, and the overall mark is their mean', async () => {
  const { teacher } = await twoGames();
  expect(cellsOf(teacher)).toEqual([
    ['Ana', '2.5', '6.7', '4.58'],
    ['Ben', '7.5', '', '7.5'],
    ['Cleo', '', '10', '10'],
  ]);
  const titles = [1, 2].map((number) => `${number}. Unit 1 · 50x15: the whole class (${localDay(Date.now())})`);
  expect(await marksCsv(teacher)).toEqual([
    ['Pupil', ...titles, 'Overall'],
    ['Ana', '2.5', '6.67', '4.58'],
    ['Ben', '7.5', '', '7.5'],
    ['Cleo', '', '10', '10'],
  ]);
});

test('the teacher chooses the scale and the games that count, and a page left open spares a later game', async () => {
  const { server, lesson, bank, teacher } = await twoGames();
  const leftOpen = teacher.prepare('#save', { counts: ['2'], 'out-of': 100 });
  await playQuiz(server, lesson, bank, { Ana: '+', Cleo: '-' });
  await teacher.send(leftOpen);
  expect(cellsOf(teacher)).toEqual([
    ['Ana', '25', '67', '100', '83.3'],
    ['Ben', '75', '', '', ''],
    ['Cleo', '', '100', '0', '50'],
  ]);
  expect((await marksCsv(teacher))[1]).toEqual(['Ana', '66.7', '100', '83.3']);
  expect((await teacher.press('#save', { 'out-of': 7 })).alert).toBe('Choose 10 or 100.');
});

test('a Spanish teacher reads decimal commas, and downloads numbers and text as they are', async () => {
  const { lesson, teacher } = await twoGames({ language: 'es' });
  await lesson.edit('Ben', 'save', { name: '=1+1, "B"' });
  await lesson.edit('Cleo', 'save', { name: MARKUP });
  await (await teacher.open(`${lesson.consolePath}/results?game=1`)).press('#name-game', { name: `Examen ${MARKUP}` });
  expect(teacher.text('.grid .title')).toBe(`Examen ${MARKUP}`);
  expect(cellsOf(teacher).at(-1)).toEqual(['Ana', '2,5', '6,7', '4,58']);
  expect((await marksCsv(teacher)).slice(1)).toEqual(
    expect.arrayContaining([
      ['Ana', '2.5', '6.67', '4.58'],
      [`'=1+1, "B"`, '7.5', '', '7.5'],
    ]),
  );
  const files = unzipSync((await download(teacher, '#marks-xlsx')).bytes);
  const sheet = strFromU8(files['xl/worksheets/sheet1.xml']);
  expect(sheet).toMatch(/<c r="D4"(?![^>]*t=)[^>]*><v>4.58<\/v>/);
  expect(sheet).not.toContain('<f>');
  expect(strFromU8(files['xl/sharedStrings.xml'])).toContain('=1+1, "B"');
  await teacher.press('.grid tbody a');
});

test('categories go by the games that count, and a pupil’s page by what is still missed', async () => {
  const { teacher } = await twoGames();
  await teacher.press('#to-categories');
  expect(teacher.texts('.grid .title')).toEqual(['Sums', 'Places']);
  expect(cellsOf(teacher).map((row) => row.slice(0, 3))).toEqual([
    ['Ana', '0', '7.5'],
    ['Ben', '5', '10'],
    ['Cleo', '10', '10'],
  ]);
  await teacher.pressText('Ana');
  expect(teacher.texts('.missed tbody td:first-child')).toEqual(['Twice 3? six', 'Twice 4? eight']);
  expect(teacher.texts('.history')).toEqual(['✗ ✗', '–']);
  expect(teacher.text('#put-right')).toMatch(/^1 question/);
  await (await teacher.press('#to-games')).press('#save', { counts: ['2'] });
  expect(cellsOf(await teacher.press('#to-categories'))[0]).toEqual(['Ana', '0', '10', '6.67']);
});

test('a long room shows its latest games first, and every game once', async () => {
  const server = await startServer();
  const { teacher, roomId, consolePath } = await openLesson(server, ['Ana', 'Ben', 'Cleo']);
  expect((await teacher.open(`${consolePath}/marks`)).text()).toContain('no marks yet');
  expect(await marksCsv(teacher)).toEqual([['Pupil', 'Overall'], ...['Ana', 'Ben', 'Cleo'].map((name) => [name, ''])]);
  await server.stop();
  addPastGames(server.folder, roomId, 45);
  await server.start();
  const shown = () => teacher.all('[name=counts]').map((box) => Number(box.getAttribute('value')));
  await teacher.reload();
  expect([shown()[0], shown().at(-1)]).toEqual([26, 45]);
  await (await (await teacher.press('#earlier')).press('#earlier')).press('#save');
  expect(shown()).toEqual([1, 2, 3, 4, 5]);
  await teacher.press('#all-games');
  expect(shown()).toEqual(Array.from({ length: 45 }, (_, index) => index + 1));
  await teacher.press('[name=every][value=off]');
  await (await teacher.open(`${consolePath}/marks?page=3`)).press('[name=every][value=on]');
  expect((await marksCsv(teacher))[0].map((title) => title.split('.')[0])).toEqual(['Pupil', ...'12345', 'Overall']);
});

test('neither a name that was given back nor a team’s device reaches the marks', async () => {
  const { server, lesson, bank, teacher } = await twoGames();
  const before = await marksCsv(teacher);
  await nextLesson(lesson);
  await (await lesson.join('Anna Typo')).press('form[action$="/leave"] button');
  lesson.pupils.pop();
  await (await teacher.open(lesson.consolePath)).press('#make-teams', { teams: 2, shared: 'on' });
  await lesson.join('Team 1');
  await playQuiz(server, lesson, bank, { 'Team 1': '--' });
  expect(await resultsOf(lesson)).toMatchObject({ 'Team 1': { wrong: 2 } });
  expect(await marksCsv(await teacher.press('#marks'))).toEqual(before);
  expect((await teacher.press('#to-categories')).texts('.bars small')).toEqual(['6 answers', '8 answers']);
});

test('the results say where a lifeline was used', async () => {
  const server = await startServer();
  const lesson = await openLesson(server, ['Ana']);
  const { teacher, pupils } = lesson;
  await lesson.start('millionaire-class', { bank: await importBank(teacher, BANK), count: 1 });
  await (await pupils[0].press('[name=lifeline][value=fifty]')).press('[name=answer]:not([disabled])');
  await (await teacher.open(lesson.consolePath)).press('#to-lobby');
  await teacher.press('#results');
  expect(teacher.text('#by-pupil .share')).toContain('1 with a lifeline');
  expect((await downloadSheet(teacher, '#csv-answers')).rows.map((row) => row.at(-1))).toEqual([
    'Lifeline',
    'Fifty-fifty',
  ]);
});

test('Trivial’s teams and winner outlast its match', async () => {
  const server = await startServer();
  const lesson = await openLesson(server, ['Ana', 'Ben']);
  await playTrivia(lesson);
  const matchId = lesson.teacher.id;
  await (await lesson.teacher.open(lesson.consolePath)).press('#to-lobby');
  await server.services.rooms.modes.get('trivia-class').remove(matchId);
  await server.restart();
  await lesson.teacher.press('#results');
  expect(lesson.teacher.texts('.team-results td:last-child').sort()).toEqual(['Ana', 'Ben']);
  expect(lesson.teacher.texts('.team-results th')[0]).toMatch(/Team \d Winner/);
});

test('a half is rounded up, however it was added up', () => {
  expect(scaled(meanOf([0.1, 0.7, 0.35, 0.35]), { outOf: 10 }, 100)).toBe(3.8);
  expect(scaled(0.145, { outOf: 100 }, 100)).toBe(15);
});

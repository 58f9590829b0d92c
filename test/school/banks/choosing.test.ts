import { expect, test } from 'vitest';
import { openLesson } from '../../support/lesson.js';
import { startServer } from '../../support/server.js';
import { startGame } from '../../support/solo-games.js';
import { newTeacher } from '../../support/teacher.js';
import { Visitor } from '../../support/visitor.js';
import { importBank, openDesk, preview } from './editor/support.js';

const SHEET = [
  'Question,Right,Wrong,Category',
  'One?,a,b,Odd',
  'Two?,a,b,Even',
  'Three?,a,b,Odd',
  'Four is even.,True,,Even',
].join('\n');
const askedIn = ({ server, id }) => server.stateOf('millionaire-class', id).play.log.questions.map(({ text }) => text);

async function offered(teacher, source, values = {}) {
  await (await preview(teacher, source)).press('#save', { name: 'Ours', ...values });
  const bank = teacher.id;
  await teacher.press('#offer');
  return bank;
}

test('a teacher with no room starts a game from a category, and later from ticked questions in their order', async () => {
  const { teacher } = await openDesk();
  const bank = `/teacher/banks/${await importBank(teacher, SHEET)}`;
  await (await teacher.press('#play-in-room', { 'only-category': 'Odd' })).press('#mode-millionaire-class');
  expect([teacher.text('#part-of-bank'), teacher.has('[name=level]')]).toEqual(['Odd, from Ours', false]);
  expect(askedIn(await teacher.press('#start')).sort()).toEqual(['One?', 'Three?']);

  expect((await (await teacher.open(bank)).press('#play-ticked')).alert).toBe('Tick the questions to play.');
  await (await teacher.press('#play-ticked', { question: [1, 2, 4] })).press('#mode-millionaire-class');
  expect((await teacher.press('#start', { seconds: 'soon' })).text('#part-of-bank')).toBe('3 ticked questions of Ours');
  expect(teacher.has('[name=count], [name=order]')).toBe(false);
  expect(askedIn(await teacher.press('#start', { seconds: '' }))).toEqual(['One?', 'Two?', 'Four is even.']);
});

test("another teacher's ticks open nothing", async () => {
  const { server, teacher } = await openDesk();
  const bank = await importBank(teacher, SHEET);
  const lesson = await openLesson(server, [], { teacher: await newTeacher(server, 'Colleague') });
  await (await lesson.teacher.open(`${lesson.consolePath}/start/millionaire-class`)).press('#start', {
    bank,
    questions: '1',
  });
  expect(lesson.teacher.alert).toMatch(/no longer on offer/);
});

test('set-up leaves kinds out, in a room and outside one', async () => {
  const { server, teacher } = await openDesk();
  const bank = await offered(teacher, 'Pick {=a ~b}\n\nCount {#3}');
  const pupil = await new Visitor(server).open('/millionaire/new');
  expect(pupil.all('[name=without]').map((box) => box.getAttribute('value'))).toEqual(['choice', 'numeric']);
  await startGame(pupil, 'millionaire', { bank, without: 'numeric' });
  expect(server.stateOf('millionaire', pupil.id).climb.log.questions.map(({ text }) => text)).toEqual(['Pick']);
  await startGame(pupil, 'trivia', { bank, without: ['numeric', 'choice'], categories: [], listed: [] });
  expect(pupil.alert).toMatch(/has no questions/);
  await (await openLesson(server, [], { teacher })).start('millionaire-class', { bank, without: 'choice' });
  expect(askedIn(teacher)).toEqual(['Count']);
});

test('a word list plays in a quiz, and a word never stands against another with its clue', async () => {
  const { server, teacher } = await openDesk();
  const bank = await offered(teacher, 'big;not small\nlarge;not small\ncat;it purrs\ndog;it barks\nowl;it hoots');
  const pupil = await startGame(new Visitor(server), 'millionaire', { bank });
  const { questions } = server.stateOf('millionaire', pupil.id).climb.log;
  expect(questions.map(({ options, right }) => options[right]).sort()).toEqual(['big', 'cat', 'dog', 'large', 'owl']);
  for (const { text, options } of questions) {
    expect(new Set(options).size).toBe(4);
    if (text === 'not small') expect(options.filter((word) => ['big', 'large'].includes(word))).toHaveLength(1);
  }
});

test("a bank's language is its own, whoever starts the game", async () => {
  const { server, teacher } = await openDesk();
  const bank = await offered(teacher, 'Question,Right\nEl sol brilla.,True', { 'bank-language': 'es' });
  const pupil = await (await startGame(new Visitor(server), 'millionaire', { bank })).press('#continue');
  expect(pupil.texts('[name=answer] [lang=es]')).toEqual(['Verdadero', 'Falso']);
});

test.each(['cœur', 'Straße', 'θάλασσα', 'школа', 'чай', 'col·legi', 'plaça', 'MP3', 'l’été', 'Ἀθῆναι'])(
  'hangman has the keys for %s',
  async (word) => {
    const { server, teacher } = await openDesk();
    const bank = await offered(teacher, `${word};a clue`);
    const pupil = await (await new Visitor(server).open('/hangman')).press('[value=bank]', { bank, misses: 1 });
    for (const letter of word.match(/\p{L}/gu))
      if (!pupil.has('#game-over')) await pupil.press('[name=letter]', { letter });
    expect([pupil.has('#game-over'), pupil.text('#misses')]).toEqual([true, '0']);
  },
);

test('with accents counting, É has a key of its own, and "Another word" keeps the choice', async () => {
  const { server, teacher } = await openDesk();
  const bank = await offered(teacher, 'été;summer');
  const pupil = await (await new Visitor(server).open('/hangman')).press('[value=bank]', { bank, accents: 'on' });
  expect((await pupil.press('#key-E')).text('#misses')).toBe('1');
  await (await pupil.press('#key-É')).press('#key-T');
  expect((await pupil.press('[value=bank]')).has('#key-É')).toBe(true);
});

test('an English page draws a Spanish word, with its keys', async () => {
  const pupil = await startGame(new Visitor(await startServer()), 'hangman', { 'words-language': 'es' });
  expect([pupil.find('#clue').getAttribute('lang'), pupil.has('#key-Ñ')]).toEqual(['es', true]);
});

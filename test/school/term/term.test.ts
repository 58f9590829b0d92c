import { expect, onTestFinished, test, vi } from 'vitest';
import { sweep } from '../../../src/app/sweep.js';
import { LISTED_NAMES as NAMES, openLesson, saveList } from '../../support/lesson.js';
import { seeded } from '../../support/random.js';
import { startServer } from '../../support/server.js';
import { foldersHolding, storedIn } from '../../support/stored.js';
import { Visitor } from '../../support/visitor.js';
import { importBank } from '../banks/editor/support.js';
import { marksCsv, signIn } from '../results/support.js';
import { Ledger } from './ledger.js';

const WEEKS = 10;
const [DOUBLED, ERASED, NICKNAME, NEWCOMER] = [NAMES[4], NAMES[9], 'Zany Walrus', 'Nadia Late'];
const CATEGORIES = ['Odd', 'Even'];
const WORDS = { 'It shines': 'SUN', 'It is salty': 'SEA' };

/** Each week has three questions for its lesson and two for its homework. Their ids are their numbers. */
const QUESTIONS = Array.from({ length: WEEKS * 5 }, (_, index) => ({
  text: `What is twice ${index + 1}?`,
  category: CATEGORIES[index % 2],
}));
const BANK = [
  'Question,Right,Wrong 1,Wrong 2,Category',
  ...QUESTIONS.map(({ text, category }, index) => `${text},${2 * (index + 1)},one,three,${category}`),
].join('\n');

/** Days count from Monday 11 January 2027. */
const dateOf = (day) => new Date(Date.UTC(2027, 0, 11 + day)).toISOString().slice(0, 10);
const setDay = (day) => vi.setSystemTime(new Date(2027, 0, 11 + day, 10));

/** Answers the question on the screen by reading it, as a pupil does, and returns it. */
async function answer(pupil, isRight) {
  const text = pupil.text('#question');
  const right = String(2 * Number(/\d+/.exec(text)[0]));
  await pupil.press(pupil.all('[name=answer]').find((option) => option.text.trim().endsWith(isRight ? right : 'one')));
  expect(pupil.alert).toBe('');
  return QUESTIONS.find((question) => question.text === text);
}

/** A class of 30 with PINs, whose site keeps a game for only two weeks. */
async function openTerm() {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  setDay(0);
  const server = await startServer();
  await server.set({ 'keep-days': 14 });
  const lesson = await openLesson(server);
  const bank = await importBank(lesson.teacher, BANK, 'Doubles');
  const cards = await saveList(lesson, NAMES.join('\n'), { pins: 'on', others: 'on' });
  return { ...lesson, server, bank, cards, ledger: new Ledger(NAMES), random: seeded(11), today: 0, computers: {} };
}

const toRoom = (term) => term.teacher.open(term.consolePath);
const chance = (term, percent) => term.random(100) < percent;

/** The server is started and swept each morning, up to this day. */
async function goOnTo(term, day) {
  while (term.today < day) {
    setDay(++term.today);
    await term.server.restart();
    await sweep(term.server.services, Date.now());
    expect(term.server.logged.splice(0).filter((line) => !/^(Swept for|Deleted for good)/.test(line))).toEqual([]);
  }
  if (!(await term.teacher.open('/teacher')).has('#sign-out')) await signIn(term.teacher);
}

/** A pupil's browser at school or at home, in the room. `name` is who they are, and `typed` what they join as. */
async function join(term, name, place, typed = name) {
  term.computers[`${typed} ${place}`] ??= new Visitor(term.server, { htmx: name.length % 2 === 0 });
  const pupil = await term.computers[`${typed} ${place}`].open(`/room/${term.roomId}`);
  if (pupil.path === '/join')
    await pupil.press('main button', { code: term.code, name: typed, pin: term.cards[typed]?.pin ?? '' });
  expect([pupil.alert, pupil.path], `${name} joins on day ${term.today}`).toEqual([
    '',
    expect.stringMatching(/^\/room/),
  ]);
  return Object.assign(pupil, { name });
}

/** Opens the room to about nine pupils in ten. In the second and third weeks, one of them uses a nickname. */
async function takeRegister(term) {
  if ((await toRoom(term)).has('#reopen')) await term.teacher.press('#reopen');
  term.code = term.teacher.text('#room-code');
  const present = [];
  for (const name of term.ledger.names.filter((one) => one === DOUBLED || chance(term, 90))) {
    const typed = name === DOUBLED && term.today >= 7 && term.today < 21 ? NICKNAME : name;
    present.push(await join(term, name, 'school', typed));
  }
  return present;
}

/** A few pupils give no answer. */
async function askQuestion(term, game, present) {
  const { teacher, ledger } = term;
  const question = QUESTIONS.find(({ text }) => text === teacher.text('#question'));
  for (const pupil of present) {
    const [answers, isRight] = [chance(term, 92), chance(term, 65)];
    if (answers) await answer(await pupil.open(`/room/${term.roomId}`), isRight);
    ledger.note(game, pupil.name, question, answers && isRight);
  }
  if ((await teacher.reload()).has('#reveal')) await teacher.press('#reveal');
}

const ticked = (first, count) => Array.from({ length: count }, (_, index) => first + index + 1).join();

async function setUp({ teacher, consolePath, bank }, mode, questions, fields = {}) {
  await teacher.open(`${consolePath}/start/${mode}${questions ? `?bank=${bank}&questions=${questions}` : ''}`);
  expect((await teacher.press('#start', fields)).alert).toBe('');
}

/** One pupil is late. The server restarts in the third week's game, and the bell cuts the fifth week's until next day. */
async function teachLesson(term, week) {
  const { teacher, ledger } = term;
  let present = await takeRegister(term);
  const late = ledger.names.find((name) => !present.some((pupil) => pupil.name === name));
  await setUp(term, 'millionaire-class', ticked(week * 5, 3));
  const game = ledger.begin(term.today);
  for (let number = 1; number <= 3; number++) {
    await askQuestion(term, game, present);
    if (number === 1 && late) present.push(await join(term, late, 'school'));
    if (number === 1 && week === 2) await term.server.restart();
    if (number === 1 && week === 4) {
      await (await toRoom(term)).press('#close-room');
      await goOnTo(term, term.today + 1);
      present = await takeRegister(term);
      await (await (await toRoom(term)).press('#to-game')).press('#resume');
    }
    await (await teacher.reload()).press('#continue');
  }
  await (await toRoom(term)).press('#to-lobby');
  return present;
}

/** Each pupil must be dealt their own misses and nobody else's, and none of it may reach the marks. */
async function review(term, present) {
  await (await toRoom(term)).press('#review');
  let asked = 0;
  for (const pupil of present.slice(0, 8)) {
    const missed = term.ledger.missedBy(pupil.name, term.today);
    await pupil.open(`/room/${term.roomId}`);
    expect(pupil.has('#question'), `${pupil.name} has something to review`).toBe(missed.length > 0);
    for (let left = 3; left > 0 && pupil.has('#question'); left--, asked++) {
      expect(missed).toContain(pupil.text('#question'));
      if (pupil.has('#send')) await pupil.press('#send', { answer: WORDS[pupil.text('#question')] });
      else await answer(pupil, chance(term, 50));
      await pupil.press('#continue');
    }
  }
  expect(asked).toBeGreaterThan(10);
  await term.teacher.press('#end-review');
}

const HOMEWORK = {
  'millionaire-climb': {
    setUp: (week) => ({ ticks: ticked(week * 5 + 3, 2), questions: QUESTIONS.slice(week * 5 + 3, week * 5 + 5) }),
    /** A miss comes back, and is then answered right. */
    async doOne(pupil, isRight) {
      const question = await answer(pupil, isRight);
      await pupil.press('#continue');
      return question;
    },
  },
  'hangman-class': {
    setUp: () => ({
      fields: { words: 'sun;It shines\nsea;It is salty' },
      questions: Object.keys(WORDS).map((text) => ({ text })),
    }),
    async doOne(pupil, isRight) {
      const text = Object.keys(WORDS).find((hint) => pupil.text().includes(hint));
      for (const letter of isRight ? WORDS[text] : 'BCDFGHJKLM')
        if (!pupil.has('#continue')) await pupil.press(`#key-${letter}`);
      await pupil.press('#continue');
      return { text };
    },
  },
};

async function setHomework(term, week) {
  const mode = week % 4 === 3 ? 'hangman-class' : 'millionaire-climb';
  const { ticks, questions, fields } = HOMEWORK[mode].setUp(week);
  const lastDay = week * 7 + 3;
  await setUp(term, mode, ticks, { ...fields, closes: dateOf(lastDay) });
  return Object.assign(term.ledger.begin(term.today, { lastDay, questions }), { mode, path: term.teacher.path });
}

/** From home, with the room closed. A pupil takes up to `steps` questions, and the climb may ask a miss again. */
async function doHomework(term, game, name, steps) {
  const pupil = await (await join(term, name, 'home')).press('a.homework');
  for (let left = steps; left > 0 && !pupil.has('#game-over'); left--) {
    const isRight = chance(term, 65);
    term.ledger.note(game, name, await HOMEWORK[game.mode].doOne(pupil, isRight), isRight);
  }
}

/** Rows of texts, as numbers by name, must be within the rounding of the ledger's. */
function expectRows(rows, expected, rounding, label) {
  const near = (mark) =>
    mark === null ? null : { asymmetricMatch: (got) => got !== null && Math.abs(got - mark) <= rounding + 1e-9, mark };
  const read = rows.map(([name, ...cells]) => [name, cells.map((cell) => (/\d/.test(cell) ? Number(cell) : null))]);
  const wanted = Object.entries(expected).map(([name, marks]) => [name, marks.map(near)]);
  expect(Object.fromEntries(read), label).toEqual(Object.fromEntries(wanted));
}

const rowsOn = (teacher) =>
  teacher.all('.grid tbody tr').map((row) => row.querySelectorAll('th,td').map((cell) => cell.text.trim()));

async function expectMarks(term, options = {}) {
  const { teacher, ledger, today } = term;
  const [header, ...rows] = await marksCsv(await teacher.open(`${term.consolePath}/marks`));
  expect(header.slice(1, -1).map((title) => title.slice(-11, -1))).toEqual(
    ledger.counted.map(({ day }) => dateOf(day)),
  );
  const expected = ledger.marks(today, options);
  // Until the merge, this pupil's marks are under two names.
  if (rows.some(([name]) => name === NICKNAME)) delete expected[DOUBLED];
  const others = DOUBLED in expected ? rows : rows.filter(([name]) => name !== DOUBLED && name !== NICKNAME);
  expectRows(others, expected, 0.005, `marks.csv on day ${today}`);
}

async function editPupil(term, name, action, values) {
  expect((await term.edit(name, action, values)).alert).toBe('');
}

/** What the teacher sees to before a week's lesson. */
const CHORES = {
  5: async (term) => {
    term.ledger.names.push(NEWCOMER);
    term.cards = await saveList(term, term.ledger.names.join('\n'), { pins: 'on' });
  },
  6: (term) => editPupil(term, NICKNAME, 'merge', { into: `p${NAMES.indexOf(DOUBLED) + 1}` }),
  7: async (term) => {
    await editPupil(term, ERASED, 'erase');
    term.ledger.names = term.ledger.names.filter((name) => name !== ERASED);
  },
};

test('after a term of absences, homework, review, a merge, restarts and sweeps, the marks equal a ledger', async () => {
  const term = await openTerm();
  const { teacher, ledger, server } = term;
  for (let week = 0; week < WEEKS; week++) {
    await goOnTo(term, week * 7);
    await CHORES[week]?.(term);
    const present = await teachLesson(term, week);
    if (week === 6 || week === 9) await review(term, present);
    const homework = await setHomework(term, week);
    await (await toRoom(term)).press('#close-room');

    await goOnTo(term, week * 7 + 2);
    const idle = ledger.names.filter(() => chance(term, 30));
    for (const name of ledger.names.filter((one) => !idle.includes(one)))
      await doHomework(term, homework, name, chance(term, 25) ? 1 : 3);
    await expectMarks(term);

    await goOnTo(term, week * 7 + 4);
    await expectMarks(term);
    if (week === 5) {
      homework.lastDay += 2;
      await (await teacher.open(homework.path)).press('#extend', { closes: dateOf(homework.lastDay) });
      await doHomework(term, homework, idle[0], 2);
      await expectMarks(term);
    }
  }

  await goOnTo(term, WEEKS * 7);
  await expectMarks(term);
  expect(Object.keys(storedIn(server.folder, 'millionaire-class')).length, 'matches left').toBeLessThan(4);
  expect(foldersHolding(server.folder, new RegExp(`${ERASED}|${NICKNAME}`))).toEqual([]);
  const expected = ledger.marks(term.today);
  expect(
    Object.values(expected)
      .flat()
      .filter((mark) => mark === null).length,
    'blanks',
  ).toBeGreaterThan(50);
  expectRows(rowsOn(teacher), expected, 0.05, 'the page of marks');

  ledger.games[0].counts = false;
  await teacher.press('#save', { counts: ledger.games.map((_, index) => index + 1).slice(1), undone: 'zero' });
  await expectMarks(term, { zeroFor: (name, game) => name !== NEWCOMER || game.day >= 5 * 7 });
  const titles = (await teacher.press('#to-categories')).texts('.grid .title');
  const byCategory = rowsOn(teacher).map(([name, ...cells]) => [
    name,
    ...CATEGORIES.map((one) => cells[titles.indexOf(one)]),
  ]);
  expectRows(byCategory, ledger.marksIn(CATEGORIES, term.today), 0.05, 'the page of categories');
});

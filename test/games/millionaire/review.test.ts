import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { standingOf } from '../../../src/games/millionaire/modes/review/rules/schedule.js';
import { withChanged, without } from '../../../src/school/banks/contents.js';
import { answer, DAY, playQuiz, signIn, sweepAt } from '../../school/results/support.js';
import { MATHS } from '../../support/kinds.js';
import { openLesson, resultsOf } from '../../support/lesson.js';
import { startServer } from '../../support/server.js';
import { storedIn } from '../../support/stored.js';
import { listen } from '../../support/stream.js';
import { afterAGame, playRound, REVIEW, reviewQuestion, toLobby, toMastery } from './review-play.js';

/** A local time in March 2027, whose 1st is a Monday. */
const setDay = (day, hour = 10, minute = 0) => vi.setSystemTime(new Date(2027, 2, day, hour, minute));
const twice = (...numbers) => numbers.map((number) => `What is twice ${number}?`);
const begin = async (marks) => afterAGame(await startServer(), marks);
const pilesOf = (pupil) => pupil.texts('#piles b').join(' ');
const headlineOf = (pupil) => pupil.text('h1').replace('Review: ', '');
const review = async (pupil, lesson, misses = []) =>
  playRound(await (await toMastery(pupil, lesson)).press('#start'), lesson, misses);

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date'] });
  setDay(1);
  onTestFinished(() => void vi.useRealTimers());
});

describe('the calendar', () => {
  test('a question returns after one, three and seven days, and is then mastered', async () => {
    const lesson = await begin({ Ana: '+-' });
    const [ana] = lesson.pupils;
    const days = [];
    for (let day = 1; day <= 25; day++) {
      // Late one day and early the next is a day apart, though only minutes have passed.
      setDay(day, ...(day % 2 ? [23, 50] : [0, 10]));
      if (!headlineOf(await toMastery(ana, lesson)).includes('waiting')) continue;
      expect(await review(ana, lesson)).toEqual(twice(2));
      days.push(day);
      if (day === 2) await lesson.server.restart();
    }
    expect(days).toEqual([1, 2, 5, 12]);
    expect([headlineOf(ana), ana.text('#mastered'), ana.has('#start')]).toEqual([
      'You have mastered them all!',
      'Mastered: 1 of 1',
      false,
    ]);
  });

  test('a miss in a review or a later game starts a question again, and practice wins no star', async () => {
    const lesson = await begin({ Ana: '--' });
    const [ana] = lesson.pupils;
    await review(ana, lesson);
    expect((await toMastery(ana, lesson)).text('.call')).toContain('won on Tuesday, March 2, 2027');
    expect([await review(ana, lesson), pilesOf(await toMastery(ana, lesson))]).toEqual([twice(1, 2), '0 2 0 0 0']);
    setDay(2);
    expect(await review(ana, lesson, twice(1))).toEqual(twice(1, 2, 1));
    expect([pilesOf(await toMastery(ana, lesson)), headlineOf(ana)]).toEqual(['1 0 1 0 0', 'You are up to date!']);
    await signIn(lesson.teacher);
    await playQuiz(lesson.server, lesson, lesson.bank, { Ana: '+-' });
    await toLobby(lesson);
    expect([pilesOf(await toMastery(ana, lesson)), await review(ana, lesson)]).toEqual(['2 0 0 0 0', twice(2)]);
  });

  test('a review made on a clock that ran ahead does not put the question off', () => {
    expect(standingOf(1, { stars: 2, day: '2031-01-01', games: 1 }, '2027-03-01').due).toBe('2027-03-01');
  });

  test('a round left open overnight gives way to a new one, which its old form cannot answer', async () => {
    const lesson = await begin({ Ana: '--' });
    const ana = await (await toMastery(lesson.pupils[0], lesson)).press('#start');
    const old = ana.prepare('[name=answer]');
    setDay(2);
    expect((await ana.reload()).has('#mastery')).toBe(true);
    await ana.press('#start');
    expect((await ana.send(old)).alert).toBe('That was for another question, so it does not count.');
  });
});

describe('in class', () => {
  test("one button deals each pupil their own misses, and changes neither the marks nor the room's games", async () => {
    const lesson = await begin({ Ana: '-+-', Ben: '+ +', Cai: '+++' });
    const { server, teacher, projector, roomId, consolePath } = lesson;
    const [ana, ben, cai] = lesson.pupils;
    const results = await resultsOf(lesson);
    const waiting = await listen(await ana.open(`/room/${roomId}`));
    await (await teacher.open(consolePath)).press('#review');
    await expect.poll(() => waiting.events.at(-1).path).toBe(`/room/${roomId}/pupil/review`);
    await lesson.reload();
    expect(headlineOf(cai)).toBe('You have nothing to review yet');
    const wall = await listen(await projector.reload());
    expect(await playRound(ben, lesson)).toEqual(twice(2));
    await expect.poll(() => wall.html).toContain('1 of 2 at the top');
    await answer(ana, reviewQuestion(server, roomId, 'p1'), true);
    expect([ana.text('#verdict h2'), ana.has('#lifelines')]).toEqual([
      'That’s right! ★ Star 1 of 4. Win the next tomorrow.',
      false,
    ]);
    await teacher.resend();
    expect(teacher.texts('#roster li')).toEqual(['Ana 1/2', '✓ Ben 1/1', '✓ Cai nothing due']);
    await teacher.press('#end-review');
    expect([(await ana.reload()).has('.waiting'), (await projector.reload()).has('#race')]).toEqual([true, false]);
    expect([await resultsOf(lesson), (await server.services.rooms.get(roomId)).games.length]).toEqual([results, 1]);
  });

  test('a round holds fifteen questions, and the rest follow', async () => {
    const lesson = await begin({ Ana: ' '.repeat(17) });
    const [ana] = lesson.pupils;
    expect(await review(ana, lesson)).toHaveLength(15);
    expect([ana.text('#prize'), ana.text('#start')]).toEqual(['€300,000', 'Climb again: 2 to go']);
    expect(await playRound(await ana.press('#start'), lesson)).toEqual(twice(16, 17));
  });

  test('a game takes a pupil out of their review, and so does switching 50x15 off', async () => {
    const lesson = await begin({ Ana: '-' });
    const ana = await (await toMastery(lesson.pupils[0], lesson)).press('#start');
    await lesson.start('hangman-class', { words: 'sun' });
    expect(ana.has('#clue')).toBe(true);
    await (await lesson.teacher.open(lesson.consolePath)).press('#review');
    expect((await ana.reload()).text('#question')).toBe('What is twice 1?');
    await lesson.server.set({ millionaire: 'off' });
    expect([(await ana.reload()).has('.waiting'), ana.has('#review')]).toEqual([true, false]);
    expect((await lesson.teacher.open(lesson.consolePath)).has('#review,#to-game')).toBe(false);
  });

  test('every kind of question is reviewed, and a word of hangman only if it has a clue', async () => {
    const server = await startServer();
    const lesson = { ...(await openLesson(server, ['Ana'])), server };
    const { ownerId } = await server.services.rooms.get(lesson.roomId);
    await server.services.banks.teachers.create({ id: 'maths', ownerId, name: 'Maths' }, Object.values(MATHS));
    await playQuiz(server, lesson, 'maths', { Ana: '--------' });
    await lesson.start('hangman-class', { bank: 'none', words: 'sun;It shines\nsea' });
    const ana = Object.assign(lesson.pupils[0], { personId: 'p1' });
    while (!ana.has('#game-over')) {
      for (const letter of 'BCDFGHJKLM') if (!ana.has('#continue,#game-over')) await ana.press(`#key-${letter}`);
      if (!ana.has('#game-over')) await ana.press('#continue');
    }
    await toLobby(lesson);
    const asked = await review(ana, lesson);
    expect([asked.length, asked[0]]).toEqual([9, 'It shines']);
  });
});

describe('secrets', () => {
  const setHomework = async ({ teacher, consolePath }, values) => {
    await (await teacher.open(consolePath)).press('#homework-millionaire-climb');
    await teacher.press('#start', { order: 'bank', closes: '2027-03-05', ...values });
  };

  test('what open homework asks waits until it closes, even in a round already dealt', async () => {
    const lesson = await begin({ Ana: '---' });
    const ana = await (await toMastery(lesson.pupils[0], lesson)).press('#start');
    const old = ana.prepare('[name=answer]');
    await setHomework(lesson, { bank: lesson.bank, count: 2 });
    expect((await ana.send(old)).text('.call')).toContain('2 questions wait until');
    expect(await review(ana, lesson)).toEqual(twice(3));
    await (await lesson.teacher.open(lesson.consolePath)).press('#review');
    expect((await ana.open(`/room/${lesson.roomId}`)).has('a.homework')).toBe(true);
    await lesson.teacher.press('#end-review');
    setDay(6);
    expect(await review(ana, lesson)).toEqual(twice(3, 1, 2));
  });

  test('a replay of missed questions is known for the same questions', async () => {
    const lesson = await begin({ Ana: '---' });
    await playQuiz(lesson.server, lesson, 'missed', { Ana: '---' });
    await toLobby(lesson);
    expect(headlineOf(await toMastery(lesson.pupils[0], lesson))).toBe('3 questions are waiting for you');
    await setHomework(lesson, { bank: 'missed' });
    expect((await toMastery(lesson.pupils[0], lesson)).has('#start')).toBe(false);
  });

  test('from home, a pupil reviews in a closed room, but nothing that its paused game may yet ask', async () => {
    const lesson = await begin({ Ana: '+--' });
    const { teacher, consolePath, server, roomId } = lesson;
    await setHomework(lesson, { bank: 'en' });
    await lesson.start('millionaire-hot-seat', { bank: lesson.bank });
    await (await teacher.open(consolePath)).press('#close-room');
    const home = Object.assign(await lesson.join('Ana'), { personId: 'p1' });
    expect([(await toMastery(home, lesson)).has('#start'), home.text('.call')]).toEqual([
      false,
      expect.stringContaining('2 questions wait until'),
    ]);
    await server.services.rooms.toLobby(await server.services.rooms.get(roomId));
    expect(await review(home, lesson)).toEqual(twice(2, 3));
  });
});

describe('what changes afterwards', () => {
  test('an edited question is asked as it is now, a deleted one is dropped, and a deleted bank as it was', async () => {
    const lesson = await begin({ Ana: '----' });
    const [ana] = lesson.pupils;
    const { teachers } = lesson.server.services.banks;
    const edit = (id, change) =>
      teachers.edit(lesson.bank, (contents) => withChanged(contents, [id], (question) => ({ ...question, ...change })));
    await review(ana, lesson);
    setDay(2);
    await toMastery(ana, lesson);
    await edit(1, { right: 1 });
    await edit(2, { text: 'What is double 2?' });
    await edit(3, { options: ['six', 'five'] });
    await teachers.edit(lesson.bank, (contents) => without(contents, [4]));
    await (await toMastery(ana, lesson)).press('#start');
    const { questions } = lesson.server.stateOf(REVIEW, `${lesson.roomId}-p1`).round.log;
    expect(questions.map(({ text, options, right }) => `${text} ${options[right]}`)).toEqual([
      'What is twice 1? one',
      'What is double 2? 4',
      'What is twice 3? six',
    ]);
    await playRound(ana, lesson);
    expect(pilesOf(await toMastery(ana, lesson))).toBe('0 0 3 0 0');
    await teachers.delete(lesson.bank);
    setDay(5);
    expect((await review(ana, lesson)).toSorted()).toEqual(twice(1, 2, 3, 4));
  });

  test('a typed answer that the teacher accepts afterwards is no longer a miss', async () => {
    const lesson = await afterAGame(await startServer(), { Ana: '-' }, 'The capital of France? {=Paris}');
    const [ana] = lesson.pupils;
    expect(pilesOf(await toMastery(ana, lesson))).toBe('1 0 0 0 0');
    await (await lesson.teacher.open(`${lesson.consolePath}/results`)).pressText('Review what was typed');
    await lesson.teacher.press('[name=ruling][value^=accepted]');
    expect(headlineOf(await ana.reload())).toBe('You have nothing to review yet');
  });

  test('a merge joins misses and stars, and erasing the pupil or deleting the room leaves no review', async () => {
    const lesson = await begin({ Ana: '-+', Ben: '--' });
    const [ana, ben] = lesson.pupils;
    const stored = async () => {
      await lesson.server.restart();
      return Object.keys(storedIn(lesson.server.folder, REVIEW)).map((id) => id.split('-')[1]);
    };
    await review(ben, lesson);
    await (await ana.open(`/room/${lesson.roomId}`)).press('#not-me');
    const anna = Object.assign(await lesson.join('Anna'), { personId: 'p3' });
    await playQuiz(lesson.server, lesson, lesson.bank, { Anna: '+-' });
    await toLobby(lesson);
    await review(anna, lesson);
    await lesson.edit('Anna', 'merge', { into: 'p1' });
    expect(pilesOf(await toMastery(anna, lesson))).toBe('1 1 0 0 0');
    expect(await review(Object.assign(anna, { personId: 'p1' }), lesson)).toEqual(twice(1));
    await lesson.edit('Ana', 'erase');
    expect(await stored()).toEqual(['p2']);
    await (await lesson.teacher.open(lesson.consolePath)).press('#delete-room');
    expect(await stored()).toEqual([]);
  });

  test('stars outlast the sweep for as long as their room does', async () => {
    const lesson = await begin({ Ana: '-' });
    const { server, roomId } = lesson;
    const starsKept = async () => {
      await sweepAt(server, Date.now());
      await server.restart();
      return Object.values(storedIn(server.folder, REVIEW)).map(({ state }) => Object.values(state.memories)[0].stars);
    };
    await review(lesson.pupils[0], lesson);
    vi.setSystemTime(Date.now() + 1000 * DAY);
    await server.services.rooms.change(roomId, (room) => ({ ...room }));
    expect(await starsKept()).toEqual([1]);
    vi.setSystemTime(Date.now() + 1000 * DAY);
    await starsKept();
    expect(await starsKept()).toEqual([]);
  });
});

import { expect, test } from 'vitest';
import { classNames, openLesson, resultsOf } from '../../support/lesson.js';
import { startServer } from '../../support/server.js';
import { offerBank, question } from './banks.js';
import { optionsIn, playInClass, QUIZ } from './class-play.js';

async function begin(names, values = {}, bank = undefined) {
  const server = await startServer();
  const lesson = await openLesson(server, names);
  if (bank) await offerBank(server, bank);
  await lesson.start(QUIZ, values);
  return { server, lesson, ...lesson, options: () => optionsIn(lesson, QUIZ) };
}

test('the results of 35 pupils equal what they did, through resends and a restart', async () => {
  const server = await startServer();
  const lesson = await openLesson(server, classNames(35));
  const done = await playInClass(lesson, { midway: () => server.restart() });
  const winners = Object.keys(done).filter((name) => done[name].right === 2);
  expect(lesson.teacher.text('#podium b')).toBe(winners.join(', '));
  expect(await resultsOf(lesson)).toEqual(done);
}, 60_000);

test('the reveal shows the vote, the explanation and how each pupil did, and a miss plays on', async () => {
  const bank = [question('a', { explanation: 'Because.' }), question('b')];
  const { lesson, teacher, projector, pupils, options } = await begin(['Ana', 'Ben', 'Cai'], { order: 'bank' }, bank);
  const [ana, ben, cai] = pupils;
  const late = ana.prepare(options().wrong);
  await ana.press(options().right);
  await ana.expectInStep();
  expect((await ana.send(late)).alert).toBe('Your first answer is final.');
  await ben.press(options().wrong);
  await lesson.reload();
  expect(projector.text('.emblem b')).toBe('2 of 3');
  expect(teacher.texts('#roster .is-busy')).toEqual(['Cai thinking']);
  const twice = teacher.prepare('#reveal');
  await projector.press('#reveal');
  await projector.expectInStep();
  await lesson.reload();
  expect(projector.text('#verdict h2')).toBe('1 right answer out of 3');
  expect([projector.text('.bars .right span'), projector.text('#explanation')]).toEqual(['50%', 'Because.']);
  expect(pupils.map((pupil) => pupil.text('#verdict h2'))).toEqual([
    'You got it!',
    'Not this time',
    'You gave no answer',
  ]);
  await projector.press('#continue');
  expect((await teacher.send(twice)).has('#verdict')).toBe(false);
  expect((await cai.press(cai.all('[name=answer]')[0])).alert).toMatch(/another question/);
  expect((await (await ben.reload()).press(options().right)).alert).toBe('');
});

test('lifelines are each pupil’s own, and a classmate’s moves leave a page as it was', async () => {
  const { pupils, projector, options } = await begin(['Ana', 'Ben']);
  const [ana, ben] = pupils;
  const before = ben.text('#stage');
  await ana.press('[value=fifty]');
  expect(ana.all('#options .removed')).toHaveLength(2);
  await ana.press(options().right);
  expect((await ben.reload()).text('#stage')).toBe(before);
  expect((await projector.reload()).has('.removed')).toBe(false);
});

test('the clock closes the answers and reveals nothing; a pause stops it', async () => {
  const { server, lesson, teacher, projector, pupils, options } = await begin(['Ana', 'Ben'], { seconds: 10 });
  await teacher.press('#pause');
  server.advance(60_000);
  await teacher.press('#resume');
  expect((await pupils[0].press(options().right)).alert).toBe('');
  server.advance(10_000);
  expect((await pupils[1].press(options().right)).alert).toMatch(/closed/);
  await lesson.join('Late');
  await lesson.reload();
  expect([projector.text('#desk .note'), projector.has('#solution')]).toEqual(['Time’s up!', false]);
  await teacher.press('#reveal');
  expect(await resultsOf(lesson)).toEqual({
    Ana: { right: 1, wrong: 0, unanswered: 0 },
    Ben: { right: 0, wrong: 0, unanswered: 1 },
    Late: { right: 0, wrong: 0, unanswered: 0 },
  });
});

test('a pupil cannot reveal', async () => {
  const [ana] = (await begin(['Ana'])).pupils;
  await ana.send({ ...ana.prepare('[name=answer]'), path: `${ana.path}/reveal` });
  expect([ana.alert, ana.has('#solution')]).toEqual(['Only the teacher can do that.', false]);
});

test('a bank of one question plays to the end with nobody there', async () => {
  const { teacher } = await begin([], {}, [question('a')]);
  await (await teacher.press('#reveal')).press('#continue');
  expect([teacher.has('#game-over'), teacher.has('#podium')]).toEqual([true, false]);
});

test('ending now keeps the answers given, and the missed questions are played again exactly', async () => {
  const bank = ['a', 'b', 'c', 'd'].map((name) => question(name));
  const { server, lesson, teacher, pupils, options } = await begin(['Ana'], { order: 'bank' }, bank);
  for (const deed of ['wrong', 'right', 'wrong']) {
    await (await pupils[0].reload()).press(options()[deed]);
    await (await teacher.press('#reveal')).press('#continue');
  }
  await teacher.press('#end-game');
  expect(await resultsOf(lesson)).toEqual({ Ana: { right: 1, wrong: 2, unanswered: 0 } });
  await teacher.pressText('Play the missed questions again');
  expect(server.stateOf(QUIZ, teacher.id).play.log.questions.map(({ text }) => text)).toEqual([
    'Question a?',
    'Question c?',
  ]);
});

test('set-up names each bad field', async () => {
  const { teacher, consolePath } = await openLesson(await startServer());
  await (await teacher.open(`${consolePath}/start/${QUIZ}`)).press('#start', { count: 51, seconds: 2 });
  expect(teacher.texts('#field-count-error,#field-seconds-error')).toHaveLength(2);
});

test('200 pupils fit the budget, on the teacher’s list and tied on the podium', async () => {
  const names = Array.from({ length: 200 }, (_, index) => `Pupil ${index}`);
  const { teacher, pupils, options } = await begin(names, { count: 1 });
  const { right } = options();
  await Promise.all(pupils.map((pupil) => pupil.press(right)));
  expect((await teacher.reload()).all('#roster .is-done')).toHaveLength(200);
  await (await teacher.press('#reveal')).press('#continue');
  expect((await teacher.reload()).text('#podium b')).toMatch(/, \+164$/);
}, 120_000);

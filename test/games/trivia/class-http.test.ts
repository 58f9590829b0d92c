import { expect, test } from 'vitest';
import { classNames, openLesson, resultsOf } from '../../support/lesson.js';
import { MARKUP } from '../../support/page-checks.js';
import { startServer } from '../../support/server.js';
import { captainIn, playInClass, stateOf, toQuestion } from './class-play.js';
import { offerBank, question } from './fixtures.js';

const choose = async (pupil, option) => (await pupil.reload()).press(`[name=answer][value="${option}"]`);

test.each([35, 1, 0])(
  'with %i pupils, resent forms and a restart, the results equal what they did',
  async (count) => {
    const server = await startServer();
    const lesson = await openLesson(server, classNames(count));
    const done = await playInClass(lesson, { midway: () => server.restart() });
    expect(await resultsOf(lesson)).toEqual(done);
  },
  120_000,
);

test('the set-up defaults to a short game with no bell, and keeps what was typed when it refuses', async () => {
  const lesson = await openLesson(await startServer(), ['Ana']);
  const { teacher } = lesson;
  await teacher.open(`${lesson.consolePath}/start/trivia-class`);
  await teacher.press('#start', { minutes: 'soon', wedges: 9 });
  expect([teacher.status, teacher.find('[name=minutes]').getAttribute('value')]).toEqual([422, 'soon']);
  expect(teacher.alert).toMatch(/2 to 6 wedges.*1 to 180/);
  await lesson.start('trivia-class');
  const { contest, bell } = stateOf(lesson).play;
  expect([contest.terms.length, contest.terms.categories.length, bell]).toEqual(['short', 6, null]);
  expect((await captainIn(lesson)).has('#roll')).toBe(true);
});

test('a bank of one question is played through a tie, a pause and a latecomer, up to the bell', async () => {
  const server = await startServer();
  await offerBank(server, [question(1, { text: MARKUP })]);
  const lesson = await openLesson(server, [MARKUP, 'Ben', 'Cleo', 'Dan']);
  await lesson.start('trivia-class', { bank: 'own', teams: 2, minutes: 2, seconds: 'none', pace: 'calm' });
  const { teacher, projector, pupils } = lesson;
  expect(projector.texts('.scores b,#bell')).toEqual(['Team 1', 'Team 2', '2 minutes left']);
  const captain = await captainIn(lesson);
  const { right } = await toQuestion(lesson, captain);
  await choose(captain, Number(right === 0));
  await captain.expectInStep();
  expect([captain.has('.picked'), captain.has('[name=answer]')]).toEqual([true, false]);

  await (await teacher.reload()).press('#pause');
  expect(teacher.has('#question')).toBe(false);
  await teacher.press('#resume');
  for (const pupil of pupils.filter((other) => other !== captain).slice(1)) await choose(pupil, right);
  server.advance(50_000);
  const slow = pupils.find((other) => other !== captain);
  await teacher.reload();
  expect([teacher.text('#voted'), teacher.all('.is-stuck').length]).toEqual(['3 of 4 have answered', 1]);
  expect(teacher.text('#missing')).toContain(slow.name);
  await choose(slow, right);

  const late = await lesson.join('Eva');
  expect([late.text('#sheet-title'), late.has('[name=answer]')]).toEqual(['A tie in Team 1!', false]);
  expect((await teacher.reload()).all('[name=answer]')).toHaveLength(2);
  await choose(projector, right);
  expect(projector.text('#remark')).toBe('Right answers in the class: 3 of 4.');
  expect(projector.text('.answer.right .votes')).toBe('3 votes');
  expect((await slow.reload()).texts('#remark,#own-score')).toEqual([
    'You got it right!',
    'Your right answers: 1 of 1',
  ]);
  server.advance(70_000);
  expect((await captain.reload()).texts('h1,#own-score')).toEqual(['Team 1 wins!', 'Your right answers: 0 of 1']);
  await projector.reload();
  expect([projector.texts('#podium b'), projector.all('#podium .avatar').length]).toEqual([['Team 1'], 3]);
});

test('every page of a room of 200 stays within its budget', async () => {
  const names = classNames(200).map((name, index) => `${name} ${index}`);
  const lesson = await openLesson(await startServer(), names, { language: 'es' });
  lesson.pupils.splice(2);
  await lesson.start('trivia-class');
  await toQuestion(lesson, lesson.teacher);
  await lesson.reload();
  await lesson.teacher.press('#close-vote');
  await lesson.reload();
  expect(lesson.teacher.all('#roster li')).toHaveLength(200);
}, 120_000);

test('a game opens with a question for all, and goes on without its captain across a restart', async () => {
  const server = await startServer();
  const lesson = await openLesson(server, ['Ana', 'Ben']);
  await lesson.start('trivia-class', { seconds: 'none', opening: 'on' });
  const { projector, pupils } = lesson;
  for (const pupil of pupils) await choose(pupil, stateOf(lesson).play.contest.log.questions[0].right);
  expect((await projector.reload()).texts('#sheet-title,.earning')).toEqual(['Team 1 goes first!', '★ Teams 1 and 2']);
  await server.restart();
  for (let wait = 0; wait < 9 && !(await projector.reload()).has('#turnout'); wait++) server.advance(30_000);
  expect(projector.text('#sheet-title')).toContain('Team 1');
  expect((await pupils[1].reload()).has('#answering')).toBe(true);
});

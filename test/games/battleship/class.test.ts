import { expect, test } from 'vitest';
import { classNames, openLesson, resultsOf } from '../../support/lesson.js';
import { MARKUP } from '../../support/page-checks.js';
import { startServer } from '../../support/server.js';
import { playInClass, playOf, secretsOf } from './class-play.js';

const MODE = 'battleship-class';
const bySide = (lesson) =>
  lesson.pupils.toSorted((one, other) => secretsOf(lesson, one.name).side - secretsOf(lesson, other.name).side);

test('the results equal what 35 pupils did, across a restart', async () => {
  const server = await startServer();
  const lesson = await openLesson(server, classNames(35));
  const did = await playInClass(lesson, { midway: () => server.restart() });
  expect(lesson.projector.has('#game-over')).toBe(true);
  expect(await resultsOf(lesson)).toEqual(did);
}, 120_000);

test('two pupils place their fleets and fight to the podium', async () => {
  const lesson = await openLesson(await startServer(), ['Ana', MARKUP]);
  await lesson.start(MODE, { size: 5 });
  const [first, second] = bySide(lesson);
  for (const pupil of [first, second]) await (await pupil.press('#random')).press('#ready');
  for (const index of [0, 1, 2, 3, 4]) {
    for (const pupil of index < 4 ? [first, second] : [first]) {
      await (await pupil.reload()).press(`#sea-${secretsOf(lesson, pupil.name).targets[index]} button`);
      await pupil.expectInStep();
    }
    if (index === 3) expect((await lesson.teacher.reload()).texts('.lane > span')).toEqual(['1/2', '1/2']);
  }
  await lesson.reload();
  expect([first.text('#game-over'), first.text('#score')]).toEqual(['You win!', 'You sank 2 crafts in 5 shots.']);
  expect(lesson.projector.texts('#podium b')).toEqual([first.name, second.name]);
  expect((await lesson.join('Late')).has('.waiting')).toBe(true);
});

test('the teacher sees who is stuck, and has a bot play until they are back', async () => {
  const server = await startServer();
  const lesson = await openLesson(server, ['Ana', 'Ben']);
  await lesson.start(MODE, { fleets: 'random', dimensions: 3, size: 5 });
  const [absent, rival] = bySide(lesson);
  expect(lesson.teacher.has('.stuck')).toBe(false);
  server.advance(45_000);
  await lesson.reload();
  expect(lesson.teacher.texts('.stuck b')).toEqual([absent.name]);
  expect(lesson.projector.has('.stuck, [name=pupil]')).toBe(false);
  await lesson.teacher.press('.stuck button');
  await lesson.reload();
  expect([lesson.teacher.has('.stuck'), rival.text('.headline')]).toEqual([false, 'Your turn: fire!']);
  await absent.press('#return');
  await (await rival.press('#sea-layer-2')).press('#sea-A1 button');
  expect((await absent.reload()).text('#reports')).toContain(`${rival.name} → A1-2`);
});

test('an empty room waits, and the largest board fits the budget with a question', async () => {
  const lesson = await openLesson(await startServer());
  await (await lesson.teacher.open(`${lesson.consolePath}/start/${MODE}`)).press('#start', { dimensions: 3, size: 11 });
  expect(lesson.teacher.alert).toContain('5 to 10');
  await lesson.start(MODE, { size: 20, bank: 'es', fleets: 'random' });
  expect(lesson.projector.text('#summary')).toBe('Duels begin as pupils join.');
  const ana = await lesson.join('Ana');
  const { question } = secretsOf(lesson, 'Ana');
  expect([ana.text('#question'), playOf(lesson).log.questions.length]).toEqual([question.text, 50]);
  await ana.press(`[name=answer][value="${question.right === 0 ? 1 : 0}"]`);
  expect(ana.text('#right-answer')).toBe(question.options[question.right]);
  expect(ana.swapped).not.toContain('stage');
});

test('the teacher’s page fits the budget with 200 pupils', async () => {
  const lesson = await openLesson(
    await startServer(),
    classNames(200).map((name, index) => `${name} ${index}`),
  );
  await (await lesson.teacher.open(`${lesson.consolePath}/start/${MODE}`)).press('#start');
  expect(lesson.teacher.all('[name=pupil]')).toHaveLength(200);
}, 120_000);

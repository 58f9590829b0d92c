import { expect, test } from 'vitest';
import { nextLesson, openLesson, resultsOf, saveList } from '../../../support/lesson.js';
import { startServer } from '../../../support/server.js';

async function share({ teacher, consolePath }, teams) {
  return (await teacher.open(consolePath)).press('#make-teams', { teams, shared: 'on' });
}

test('a tablet taps its team, with no PIN, and plays as that team while the listed pupils stay absent', async () => {
  const lesson = await openLesson(await startServer());
  await saveList(lesson, 'Ana', { pins: 'on' });
  expect((await share(lesson, 0)).alert).toContain('from 2 to 6');
  await share(lesson, 3);
  const [second, first] = [await (await lesson.join('')).pressText('Team 2'), await lesson.join('team 1')];
  expect([first.text('.own-team'), second.text('.own-team')]).toEqual(['Team 1', 'Team 2']);
  expect((await lesson.join('')).all('#teams [disabled]')).toHaveLength(2);
  expect((await lesson.join('Team 2')).status).toBe(422);
  lesson.pupils = [first, second];
  await lesson.start('trivia-class');
  const { pupils } = lesson.teacher.server.stateOf('trivia-class', lesson.teacher.id);
  expect(pupils.map(({ name, team }) => `${name}: ${team}`)).toEqual(['Team 1: 0', 'Team 2: 1']);
  await lesson.start('hangman-class', { words: 'a' });
  await second.press('#key-A');
  await lesson.teacher.press('#end-game');
  const results = await resultsOf(lesson);
  expect([Object.keys(results), results['Team 2'].right]).toEqual([['Ana', 'Team 1', 'Team 2'], 1]);
  expect((await lesson.teacher.open(`${lesson.consolePath}/marks`)).text()).toContain('no marks yet');
});

test("dealing teams again leaves each tablet in its own, and the teams' seats end with the lesson", async () => {
  const lesson = await openLesson(await startServer());
  await share(lesson, 3);
  const [second, third] = [await lesson.join('Team 2'), await lesson.join('Team 3')];
  await share(lesson, 2);
  expect([(await second.reload()).text('.own-team'), (await third.reload()).path]).toEqual(['Team 2', '/join']);
  await nextLesson(lesson);
  expect([lesson.teacher.has('#pupils li'), (await lesson.join('Team 2')).status]).toEqual([false, 422]);
});

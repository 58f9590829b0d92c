import { expect, test } from 'vitest';
import { openLesson } from '../support/lesson.js';
import { seeded } from '../support/random.js';
import { startServer } from '../support/server.js';
import { moveAtRandom, startGame } from '../support/solo-games.js';
import { Visitor } from '../support/visitor.js';

const soundOf = (screen) =>
  screen.all('audio').map((audio) => /(\w+)\.\w+\.wav$/.exec(audio.getAttribute('src'))[1])[0];

test.each([
  ['hangman', /^(?:miss|right)$/],
  ['roulette', /^spin$/],
  ['trivia', /^die$/],
  ['battleship', /^(?:splash|hit|sunk)$/],
])('%s is silent until sound is switched on, and a reload does not play it again', async (game, first) => {
  const [player, random] = [await startGame(new Visitor(await startServer()), game), seeded()];
  await moveAtRandom(player, game, random);
  expect(soundOf(player)).toBeUndefined();
  await player.press('[name=sound]');
  for (let moves = 0; moves < 20 && !soundOf(player); moves++) await moveAtRandom(player, game, random);
  expect(soundOf(player)).toMatch(first);
  expect(soundOf(await player.reload())).toBeUndefined();
});

test.each([
  'hangman-class',
  'roulette-lab',
  'millionaire-class',
  'millionaire-climb',
  'trivia-class',
  'battleship-class',
])('in %s only the projector has sound', async (mode) => {
  const lesson = await openLesson(await startServer(), ['Ana', 'Ben']);
  const { teacher, projector, pupils } = lesson;
  await (await pupils[1].open('/hangman')).press('[name=sound]');
  await pupils[1].open(`/room/${lesson.roomId}`);
  await lesson.start(mode);
  await projector.press('[name=sound]');
  await teacher.pressText('Yes, end the game');
  await lesson.reload();
  const screens = [projector, teacher, pupils[1]];
  expect(screens.map(soundOf)).toEqual(['win', undefined, undefined]);
  expect(screens.map((screen) => screen.has('[name=sound]'))).toEqual([true, false, false]);
});

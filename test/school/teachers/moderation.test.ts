import { expect, test } from 'vitest';
import { startServer } from '../../support/server.js';
import { startGame } from '../../support/solo-games.js';
import { foldersHolding } from '../../support/stored.js';
import { newTeacher } from '../../support/teacher.js';
import { Visitor } from '../../support/visitor.js';

/** The collections in which a text stands. */
async function holding(server, text) {
  await server.restart();
  return foldersHolding(server.folder, new RegExp(text));
}

/** Leaves the name in every game and every ranking. */
async function playAs(server, name) {
  const pupil = await startGame(new Visitor(server), 'millionaire', { name });
  await pupil.press('#continue');
  await pupil.press(
    `[name=answer][value=${'ABCD'[server.stateOf('millionaire', pupil.id).climb.log.questions[0].right]}]`,
  );
  await (await (await pupil.press('#continue')).open(`${pupil.path}/walk`)).press('.modal button');
  await startGame(pupil, 'trivia', { player: [name, 'Ben'] });
  for (const button of ['#roll', '[name=square]', '[name=answer]']) await pupil.press(button);
  const end = `${pupil.path}/end`;
  await (await pupil.open(`${pupil.path}/options`)).press(`[action="${end}"] button`);
  await (await pupil.open('/battleship')).press('#play-friend', { name });
  await startGame(pupil, 'roulette', { name });
  await (await (await pupil.press('#square-1 a')).press('#bet', { chips: 1 })).press('#spin');
  return pupil;
}

async function openPlayer(server, name) {
  const teacher = await (await newTeacher(server)).open('/teacher/players');
  return (await teacher.pressText('Search', { search: name.toLowerCase() })).press('tbody a');
}

const EVERYWHERE =
  'battleship millionaire millionaire-best players roulette roulette-history trivia trivia-careers trivia-finished trivia-ranking';

test('a teacher renames a player everywhere, rankings included, but not to a name in use beside them', async () => {
  const server = await startServer();
  const pupil = await playAs(server, 'Rudeword');
  await startGame(new Visitor(server), 'roulette', { name: 'Eva' });
  expect((await holding(server, 'Rudeword')).join(' ')).toBe(EVERYWHERE);
  const teacher = await openPlayer(server, 'Rudeword');
  expect((await teacher.press('#rename', { name: 'eva' })).alert).toContain('already called Eva');
  await teacher.press('#rename', { name: 'Politeword' });
  expect([await holding(server, 'Rudeword'), (await holding(server, 'Politeword')).join(' ')]).toEqual([
    [],
    EVERYWHERE,
  ]);
  expect((await pupil.reload()).text('#player-name')).toBe('Politeword');
});

test('a teacher removes a player from everywhere', async () => {
  const server = await startServer();
  const pupil = await playAs(server, 'Rudeword');
  await (await openPlayer(server, 'Rudeword')).press('[name=remove]');
  expect(await holding(server, 'Rudeword')).toEqual([]);
  expect((await pupil.reload()).text('#game-over')).toContain('A teacher has freed your seat');
  expect((await pupil.open('/trivia/statistics')).text()).toContain('Ben');
});

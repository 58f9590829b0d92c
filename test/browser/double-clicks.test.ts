import { expect, test } from 'vitest';
import { secretsOf } from '../games/battleship/class-play.js';
import { step } from '../games/millionaire/climb-play.js';
import { importBank } from '../school/banks/editor/support.js';
import { describeInChromium, SCRIPTS } from '../support/chromium.js';
import { DoubleClicker } from '../support/double-clicks.js';
import { openLesson } from '../support/lesson.js';
import { seeded } from '../support/random.js';
import { startServerListingRoutes } from '../support/routes.js';
import { newHastyPage } from '../support/second-press.js';
import { startServer } from '../support/server.js';
import { startGame } from '../support/solo-games.js';
import { newTeacher } from '../support/teacher.js';
import { Visitor } from '../support/visitor.js';
import { wander } from '../support/wander.js';

const at = (path) => async (server) => [await new Visitor(server).open(path)];
const solo = (game, values) => async (server) => [await startGame(new Visitor(server), game, values)];

const withFriend = (path, button, values) => async (server) => {
  const host = await (await new Visitor(server).open(path)).press(button, values);
  return [host, await new Visitor(server).open(host.path)];
};

async function deletingTrivia(server) {
  const player = await startGame(new Visitor(server), 'trivia');
  return [await player.open(`${player.path}/delete`)];
}

const inClass = (mode, values) => async (server) => {
  server.teacher ??= await newTeacher(server);
  const lesson = await openLesson(server, ['Ana', 'Ben'], { teacher: server.teacher });
  await lesson.start(mode, values);
  return [lesson.teacher, ...lesson.pupils];
};

/** Trivial lets a player choose a category only in the hub, so this keeps to the spokes until it can land there. */
const inTheHub = (start) => async (server) => {
  const [[mover], random] = [await start(server), seeded(1)];
  const home = mover.path;
  while (!(await mover.open(home)).has('[name=category]')) {
    const squares = mover.all('#moving [name=square]').map((button) => Number(button.getAttribute('value')));
    if (squares.length === 0) await wander(mover, random);
    else await mover.press(`#moving [value="${squares.includes(0) ? 0 : Math.max(...squares)}"]`);
  }
  return [mover];
};

async function simulating(server) {
  const [teacher] = await inClass('roulette-lab')(server);
  return [await teacher.press('#show-simulation')];
}

async function allAtTheTop(server) {
  const [teacher, ...pupils] = await inClass('millionaire-climb', { count: 1 })(server);
  for (const pupil of pupils) await step(pupil, 'right');
  return [await teacher.reload()];
}

/** A pupil who has won a duel while the others play on. */
async function finishedEarly(server) {
  server.teacher ??= await newTeacher(server);
  const lesson = await openLesson(server, ['Ana', 'Ben', 'Eva', 'Luz'], { teacher: server.teacher });
  await lesson.start('battleship-class', { size: 5, fleets: 'random' });
  for (const index of [0, 1, 2, 3, 4]) {
    for (const side of [0, 1]) {
      for (const pupil of lesson.pupils.filter(({ name }) => secretsOf(lesson, name).side === side)) {
        await (await pupil.reload()).press(`#sea-${secretsOf(lesson, pupil.name).targets[index]} button`);
        if (pupil.has('#new-rival')) return [pupil];
      }
    }
  }
}

/** A reveal at which both pupils have typed a wrong answer, for the teacher to rule on. */
const ruling = (mode) => async (server) => {
  server.teacher ??= await newTeacher(server);
  const bank = await importBank(server.teacher, 'The capital of France? {=Paris}');
  const [teacher, ...pupils] = await inClass(mode, { bank })(server);
  while (!teacher.has('#question')) await teacher.press('#call,#roll,[name=square],[name=category]');
  for (const pupil of pupils) await (await pupil.reload()).press('#send', { answer: 'Pariss' });
  if ((await teacher.reload()).has('#reveal')) await teacher.press('#reveal');
  return [teacher];
};

/** For each game and class mode: the screens to start from, and how many turns to play from each. */
const GAMES = {
  hangman: [
    [at('/hangman'), 1],
    [solo('hangman'), 30],
  ],
  roulette: [
    [at('/roulette'), 1],
    [solo('roulette', { name: 'Ana', money: 100 }), 12],
  ],
  millionaire: [
    [at('/millionaire'), 1],
    [at('/millionaire/new'), 1],
    [solo('millionaire'), 20],
  ],
  trivia: [
    [at('/trivia/new'), 1],
    [solo('trivia'), 30],
    [inTheHub(solo('trivia')), 1],
    [withFriend('/trivia/new', '#start', { player: ['Ana'], guests: 3 }), 4],
    [solo('trivia', { player: ['Ana'], guests: 3 }), 1],
    [deletingTrivia, 1],
  ],
  battleship: [
    [at('/battleship'), 1],
    [at('/battleship/watch'), 1],
    [withFriend('/battleship', '#play-friend', { name: 'Ben', size: 5 }), 30],
    [solo('battleship'), 30],
  ],
  'hangman-class': [[inClass('hangman-class', { words: 'aeiou\nsecret' }), 60]],
  'roulette-lab': [
    [inClass('roulette-lab'), 40],
    [simulating, 1],
  ],
  'millionaire-class': [
    [inClass('millionaire-class', { count: 3 }), 30],
    [ruling('millionaire-class'), 1],
  ],
  'millionaire-hot-seat': [
    [inClass('millionaire-hot-seat'), 40],
    [ruling('millionaire-hot-seat'), 1],
  ],
  'millionaire-climb': [
    [inClass('millionaire-climb', { count: 2 }), 20],
    [allAtTheTop, 1],
  ],
  'trivia-class': [
    [inClass('trivia-class'), 30],
    [inTheHub(inClass('trivia-class')), 1],
    [ruling('trivia-class'), 1],
  ],
  'battleship-class': [
    [inClass('battleship-class', { size: 5 }), 20],
    [inClass('battleship-class', { size: 5, bank: 'en', fleets: 'random' }), 40],
    [finishedEarly, 1],
  ],
};

describeInChromium('double clicks in Chromium', () => {
  test.each(Object.keys(GAMES))('no control of %s does a second thing, with scripts on or off', async (game) => {
    const { routes } = await startServerListingRoutes();
    const moves = routes
      .filter(({ method, pattern }) => method === 'post' && pattern.split('/').includes(game))
      .map(({ pattern }) => pattern.split('/').at(-1));
    expect(moves).not.toEqual([]);
    await Promise.all(
      SCRIPTS.map(async ({ mode, scripts }) => {
        const server = await startServer();
        const clicker = new DoubleClicker(await newHastyPage(server, { scripts }), seeded(5));
        for (const [start, rounds] of GAMES[game]) await clicker.explore(() => start(server), rounds);
        expect.soft(clicker.faults, mode).toEqual([]);
        const isClicked = (move) => [...clicker.clicked].some((kind) => kind.match(`^post \\S*/${move} `));
        expect
          .soft(
            moves.filter((move) => !isClicked(move)),
            `moves never clicked with ${mode}`,
          )
          .toEqual([]);
      }),
    );
  });
});

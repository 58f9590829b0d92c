import { describe, expect, test } from 'vitest';
import { seeded } from '../support/random.js';
import { startServerListingRoutes } from '../support/routes.js';
import { startServer } from '../support/server.js';
import { startGame } from '../support/solo-games.js';
import { newTeacher, PASSWORD, teacherLink } from '../support/teacher.js';
import { Visitor } from '../support/visitor.js';
import { realRequests } from './odd-parameters/real-requests.js';
import { SCENES } from './odd-parameters/scenes.js';

const nameOf = ({ method, pattern }) => `${method} ${pattern}`;
const sceneOf = (route) => SCENES.find(({ routes }) => routes.test(nameOf(route)));
/** A game between scripts is played again, to the same end, under a new id. */
const outcomeOf = ({ status, headers }) => ({ status, next: headers.location?.replace(/\w+(?=\/replay)/, 'ID') });
/** The same browser, as it is if the reply to its next request never arrives. */
const copyOf = (visitor) => Object.assign(new Visitor(visitor.server), { cookies: new Map(visitor.cookies) });

const TIMINGS = {
  'after the first reply': async (send, visitor) => [await send(visitor), await send(visitor)],
  'with the first still on its way': (send, visitor) => Promise.all([send(copyOf(visitor)), send(visitor)]),
};

/** Up to three of the forms that a route's page offers, each from a different button. */
const fewOf = (requests) => [...new Set([0, requests.length >> 1, requests.length - 1])];

test.each(Object.keys(TIMINGS))('every form sent again %s leads where the first did', async (timing) => {
  const { server, routes } = await startServerListingRoutes();
  const [mode] = server.services.rooms.modes.keys();
  const posts = routes.filter(({ method }) => method === 'post');
  let accepted = 0;
  for (const route of posts) {
    for (let choice = 0, choices = 1; choice < choices; choice++) {
      const [own, random] = [await startServer(), seeded(3)];
      const scene = { ...(await sceneOf(route).build(own, route.pattern, mode, random)), turnsLeft: 12 };
      const requests = await realRequests(scene, route, random);
      choices = scene.isGame ? 1 : fewOf(requests).length;
      const { visitor, path, query, fields, files } = requests[fewOf(requests)[choice]];
      const send = (sender) => sender.request(`${path}?${new URLSearchParams(query)}`, { fields, files });
      const [first, second] = (await TIMINGS[timing](send, visitor)).map(outcomeOf);
      expect.soft(second, `${route.pattern} ${fields}`).toEqual(first);
      if (first.status === 303) accepted++;
      await own.stop();
    }
  }
  expect(accepted).toBeGreaterThan(posts.length / 2);
});

describe('a form that begins a new session', () => {
  test('signs in the browser that missed the first reply, and keeps its games', async () => {
    const server = await startServer();
    const player = await startGame(new Visitor(server), 'hangman');
    const game = player.path;
    const form = (await player.open(await teacherLink(server))).prepare('main button', {
      name: 'Ana',
      password: PASSWORD,
    });
    await copyOf(player).send(form);
    expect((await player.send(form)).has('#sign-out')).toBe(true);
    expect((await player.open(game)).has('#clue')).toBe(true);
  });

  test('is of no use to another browser', async () => {
    const server = await startServer();
    const teacher = await newTeacher(server);
    const stranger = await (await new Visitor(server).open('/')).send(teacher.lastSent);
    expect(stranger.status).toBe(403);
    expect((await stranger.open('/teacher')).has('#sign-out')).toBe(false);
  });
});

test('only a page that a button or a link has just brought is shielded from a second click', async () => {
  const player = await startGame(new Visitor(await startServer()), 'hangman');
  expect((await player.press('#key-A')).has('#page-shield')).toBe(true);
  expect((await player.reload()).has('#page-shield')).toBe(false);
  const isShieldedFrom = async (Referer) =>
    (await player.request(player.path, { headers: { Referer } })).text.includes('id="page-shield"');
  expect(await isShieldedFrom(`${player.server.url}/`)).toBe(true);
  expect(await isShieldedFrom(player.server.url + player.path)).toBe(false);
});

import { expect, test } from 'vitest';
import { pick } from '../../src/engine/random.js';
import { openLesson } from '../support/lesson.js';
import { seeded } from '../support/random.js';
import { fill, startServerListingRoutes } from '../support/routes.js';
import { SOLO_GAMES, startGame } from '../support/solo-games.js';
import { storedIn } from '../support/stored.js';
import { newTeacher } from '../support/teacher.js';
import { Visitor } from '../support/visitor.js';

const ODD = [
  '',
  ' ',
  '-1',
  '0',
  '1',
  '2',
  '99',
  '1e9',
  '9'.repeat(30),
  '3,5',
  'Ñandú',
  '__proto__',
  'constructor',
  '\u0000',
  '<b>',
  'x'.repeat(300),
];
const FIELDS =
  'name word misses letter money chips kind target amount spot round question answer lifeline square category step seat player bank page size dimensions layer shot craft orientation do mode code game by teams team action level count words seconds number search back live revision'.split(
    ' ',
  );

const csrfOf = (visitor) => visitor.find('[name=csrf]').getAttribute('value');

test('every POST refuses a missing token and a foreign origin', async () => {
  const { server, routes } = await startServerListingRoutes();
  const teacher = await newTeacher(server);
  const stranger = await new Visitor(server).open('/');
  const posts = routes.filter(({ method }) => method === 'post');
  expect(posts.length).toBeGreaterThan(50);
  for (const { pattern } of posts) {
    const send = async (csrf, Origin) =>
      (await teacher.request(fill(pattern, {}), { fields: csrf ? [['csrf', csrf]] : [], headers: { Origin } })).status;
    const statuses = [
      await send('', server.url),
      await send(csrfOf(stranger), server.url),
      await send(csrfOf(teacher), 'http://elsewhere.test'),
      await send(csrfOf(teacher), 'null'),
    ];
    expect(statuses, pattern).toEqual([403, 403, 403, 403]);
  }
});

test('the content security policy allows no inline script, and nothing breaks plain HTTP', async () => {
  const { server } = await startServerListingRoutes();
  const { headers } = (await new Visitor(server).open('/')).reply;
  expect(headers['content-security-policy'].split(';')).toContain("script-src 'self'");
  expect([headers['content-security-policy'], headers['set-cookie'], Object.keys(headers)].join()).not.toMatch(
    /upgrade-|Secure|strict-transport|opener/,
  );
  const proxied = await new Visitor(server).request('/', { headers: { 'X-Forwarded-Proto': 'https' } });
  expect([proxied.headers['set-cookie'][0], proxied.headers['strict-transport-security']]).toEqual([
    expect.stringContaining('Secure'),
    expect.any(String),
  ]);
});

test("no pupil and no other teacher can see or change a teacher's room", async () => {
  const { server, routes } = await startServerListingRoutes();
  const lesson = await openLesson(server, ['Zacarías']);
  await lesson.start('hangman-class', { words: 'secret' });
  const params = { room: lesson.roomId, pupil: 'p1', mode: 'hangman-class', id: lesson.teacher.id };
  const [pupil, colleague] = [lesson.pupils[0], await newTeacher(server, 'Colleague')];
  const before = [storedIn(server.folder, 'rooms'), storedIn(server.folder, 'hangman-class')];
  const open = /^\/teacher(\/sign-out|\/link\/.*)?$/;
  const guarded = routes.filter(({ pattern }) => /^\/teacher|:screen|projector/.test(pattern) && !open.test(pattern));
  expect(guarded.length).toBeGreaterThan(30);
  for (const { method, pattern } of guarded) {
    for (const screen of ['teacher', 'projector']) {
      const send = (visitor) =>
        visitor.request(fill(pattern, { ...params, screen }), {
          fields: method === 'post' ? [['csrf', csrfOf(visitor)]] : undefined,
        });
      const { status, headers } = await send(pupil);
      expect(status === 403 || headers.location === '/teacher', `${method} ${pattern} gave a pupil ${status}`).toBe(
        true,
      );
      if (pattern.includes(':room')) expect((await send(colleague)).status, `${method} ${pattern}`).toBe(404);
    }
  }
  expect([storedIn(server.folder, 'rooms'), storedIn(server.folder, 'hangman-class')]).toEqual(before);
  expect((await colleague.open('/teacher')).has('.tiles')).toBe(false);
});

test('no route fails on odd parameters', async () => {
  const { server, routes } = await startServerListingRoutes();
  const random = seeded(3);
  const teacher = await newTeacher(server);
  const ids = {};
  for (const game of Object.keys(SOLO_GAMES)) ids[game] = (await startGame(teacher, game)).id;
  const lessons = {};
  for (const mode of server.services.rooms.modes.keys()) {
    const lesson = await openLesson(server, ['Ana', 'Ben'], { teacher });
    await lesson.start(mode);
    lessons[mode] = { pupil: lesson.pupils[0], params: { room: lesson.roomId, id: teacher.id, pupil: 'p2', mode } };
  }
  const endsSomething = /sign-out|forget|delete|close|leave|lobby|end$|resign|pause|^\/teacher$|start/;
  const ordered = routes.toSorted(
    (one, other) => Number(endsSomething.test(one.pattern)) - Number(endsSomething.test(other.pattern)),
  );
  for (const { method, pattern } of ordered) {
    const lesson = lessons[pattern.split('/')[4]] ?? lessons['hangman-class'];
    for (let attempt = 0; attempt < 6; attempt++) {
      const screen = pick(['pupil', 'teacher'], random);
      const sender = screen === 'pupil' && pattern.startsWith('/room') ? lesson.pupil : teacher;
      const real = { ...lesson.params, screen, id: ids[pattern.split('/')[1]] ?? lesson.params.id };
      const path =
        attempt === 0
          ? fill(pattern, {}, pick(['%E0%A4%A', '__proto__', '%00', 'x'.repeat(300)], random))
          : fill(pattern, real);
      const fields = FIELDS.filter(() => random(4) > 0).map((name) => [name, pick(ODD, random)]);
      const headers = random(2) === 0 ? { 'HX-Request': 'true' } : {};
      const reply =
        method === 'post'
          ? await sender.request(path, { fields: [['csrf', csrfOf(sender)], ...fields], headers })
          : await sender.request(`${path}?${new URLSearchParams(fields)}`, { headers });
      expect(reply.status, `${method} ${path}: ${server.logged}`).toBeLessThan(500);
    }
  }
});

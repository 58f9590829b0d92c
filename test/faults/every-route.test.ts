import { expect, test } from 'vitest';
import { openLesson } from '../support/lesson.js';
import { fill, startServerListingRoutes } from '../support/routes.js';
import { storedIn } from '../support/stored.js';
import { newTeacher } from '../support/teacher.js';
import { Visitor } from '../support/visitor.js';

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
  expect((await colleague.open('/teacher')).has('.tiles a')).toBe(false);
});

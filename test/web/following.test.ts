import { expect, test } from 'vitest';
import { QUIZ } from '../games/millionaire/class-play.js';
import { openLesson } from '../support/lesson.js';
import { startServer } from '../support/server.js';
import { listen } from '../support/stream.js';
import { Visitor } from '../support/visitor.js';

const BROWSER = { 'Upgrade-Insecure-Requests': '1' };

const refreshOf = (visitor) => visitor.all('meta[http-equiv=refresh]')[0]?.getAttribute('content');

/** A lesson in which Ben has no scripts. */
async function lessonOf(mode, values = {}) {
  const server = await startServer();
  const lesson = await openLesson(server, ['Ana', 'Ben']);
  await lesson.start(mode, values);
  return { ...lesson, server, ana: lesson.pupils[0], ben: lesson.pupils[1] };
}

async function useKeyboard(visitor) {
  await visitor.request(/url\((.*?)\)/.exec(visitor.reply.text)[1]);
}

const refresh = (visitor) => visitor.request(visitor.path, { headers: { Referer: visitor.server.url + visitor.path } });

/** Ana and Ben at a game of Trivial, on two computers. */
async function trivial() {
  const server = await startServer();
  const ana = await (await new Visitor(server).open('/trivia')).pressText('New game');
  await ana.press('#start', { player: 'Ana', guests: 1 });
  const ben = await (await new Visitor(server).open(ana.text('#invite-link'))).press('#sit', { name: 'Ben' });
  return { ana: await ana.reload(), ben };
}

test.each([QUIZ, 'hangman-class', 'roulette-lab', 'trivia-class'])(
  'in %s, every screen with only buttons refreshes itself',
  async (mode) => {
    const { ben, teacher, projector } = await lessonOf(mode);
    for (const screen of [ben, teacher, projector]) expect(refreshOf(screen)).toContain(`url=${screen.path}`);
  },
);

test('a page with a field never refreshes, says so before the game, and its frame tells of a pause', async () => {
  const { ben, teacher } = await lessonOf('battleship-class');
  expect(refreshOf(ben)).toBeUndefined();
  expect(ben.text('header + .warning')).toContain('will not refresh itself');
  await teacher.press('#pause');
  expect((await ben.request(ben.find('iframe').getAttribute('src'))).text).toMatch(/has changed.*pause/is);
});

test('a page that is switched off says so before the game', async () => {
  const { ben } = await lessonOf(QUIZ);
  await ben.pressText('Stop refreshing');
  expect([refreshOf(ben), ben.has('iframe')]).toEqual([undefined, false]);
  expect(ben.text('header + .warning')).toContain('not following');
});

test('a paused game of Trivial follows, and so do its options until the game ends', async () => {
  const { ana, ben } = await trivial();
  const { path } = ben;
  await ben.press('.pause');
  expect(refreshOf(ben)).toBe(`5; url=${path}`);
  await ben.press('.resume');
  await ben.pressText('Options');
  expect(refreshOf(ben)).toBe(`5; url=${path}/options`);
  const stream = await listen(ben, '#modal');
  await (await ana.open(`${path}/options`)).press('#end');
  await expect.poll(() => stream.events.at(-1)).toEqual({ event: 'go', path });
  expect([(await ben.reload()).has('#game-over'), ben.has('#modal .modal')]).toEqual([true, false]);
});

test('a pause hides a pupil’s bet form too', async () => {
  const { ben, teacher } = await lessonOf('roulette-lab');
  await ben.press('#square-17 a, #square-17 button');
  await teacher.press('#pause');
  await ben.press('#bet', { chips: 5 });
  expect([ben.has('#paused'), ben.has('.modal'), ben.has('meta[http-equiv=refresh]')]).toEqual([true, false, true]);
});

test('a reload plays a sound and the animations once', async () => {
  const { projector } = await lessonOf(QUIZ);
  projector.htmx = false;
  await projector.press('[name=sound]');
  const plays = () => [projector.has('audio'), !projector.has('main.repeat')];
  await projector.press('#reveal');
  expect(plays()).toEqual([true, true]);
  await projector.reload();
  expect(plays()).toEqual([false, false]);
});

test('a refresh is held only for a screen in use, and only until that screen changes', async () => {
  const { server, ana, ben, teacher } = await lessonOf('hangman-class');
  expect((await refresh(ben)).status).toBe(200);
  await useKeyboard(ben);
  expect((await ben.request(ben.path)).status).toBe(200);
  const held = refresh(ben);
  await expect.poll(() => server.services.streams.count).toBe(1);
  await ana.press('[name=letter]');
  await ana.reload();
  expect(server.services.streams.count).toBe(1);
  await teacher.press('#pause');
  expect((await held).headers.location).toBe(ben.path);
  expect((await refresh(ben)).text).toContain('id="paused"');
});

test('held refreshes have a time limit, and share the limits on streams', async () => {
  const { server, ben } = await lessonOf(QUIZ);
  const { limits, streams } = server.services;
  await useKeyboard(ben);
  const held = refresh(ben);
  await expect.poll(() => streams.count).toBe(1);
  Object.assign(limits, { streamsPerSession: 1 });
  await listen(ben);
  expect((await held).status).toBe(303);

  Object.assign(limits, { streams: 1 });
  await useKeyboard(ben);
  expect((await refresh(ben)).status).toBe(200);

  Object.assign(limits, { streams: 10, heldRefreshMs: 1 });
  await useKeyboard(ben);
  expect((await refresh(ben)).status).toBe(303);
});

test('a stopping server sends a frame to a cached page, which leads back only within the site', async () => {
  const { server, ben } = await lessonOf('battleship-class');
  const frame = ben.find('iframe').getAttribute('src');
  await server.services.streams.seeOff();
  const retry = (await ben.request(frame, { headers: BROWSER })).headers.location;
  const { headers } = await ben.request(retry);
  expect([headers['cache-control'], headers.vary]).toEqual(['private, max-age=86400', 'Cookie, HX-Request']);
  expect((await ben.request(headers.location)).headers['cache-control']).toBe('private, max-age=86400');
  const before = ben.cookie;
  await ben.request('/following/probe');
  expect(ben.cookie).toBe(before);

  await server.restart();
  await ben.request('/following/probe');
  expect(ben.cookie).not.toBe(before);
  expect((await ben.request(retry)).headers.location).toBe(frame);
  expect((await ben.request('/following/retry?to=//example.test')).headers.location).toBe('/');
});

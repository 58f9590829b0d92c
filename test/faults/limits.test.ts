import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { startServer } from '../support/server.js';
import { startGame } from '../support/solo-games.js';
import { listen } from '../support/stream.js';
import { Visitor } from '../support/visitor.js';

function drain(allowance) {
  while (allowance.take());
  // It must not refill while the test runs.
  allowance.take = () => false;
}

test('a body or a field count past the limit is refused clearly', async () => {
  const pupil = await new Visitor(await startServer()).open('/hangman');
  const forms = [{ word: 'x'.repeat(70_000) }, { word: Array(1001).fill('x') }].map((values) =>
    pupil.prepare('main button', values),
  );
  expect([(await pupil.send(forms[0])).status, pupil.alert]).toEqual([413, expect.stringContaining('64 kB')]);
  expect([(await pupil.send(forms[1])).status, pupil.alert]).toEqual([413, expect.stringContaining('too many fields')]);
});

test('past the limits on new games and new sessions, games under way go on', async () => {
  const server = await startServer();
  const pupil = await startGame(new Visitor(server), 'hangman');
  const { path } = pupil;
  drain(server.services.limits.newSessions);
  expect((await startGame(new Visitor(server), 'hangman')).status).toBe(429);
  drain(server.services.limits.newGames);
  expect([(await startGame(pupil, 'hangman')).status, pupil.alert]).toEqual([
    429,
    expect.stringContaining('Wait a moment'),
  ]);
  expect((await (await pupil.open(path)).press('#key-A')).text('#tries')).toBe('1');
});

test('wrong codes are limited for the whole site, since new sessions are free', async () => {
  const { codes } = (await startServer()).services;
  const guesses = await Promise.all(
    Array.from({ length: 1500 }, (_, session) => codes.resolve('return', 'CCCCC CCCCC', String(session))),
  );
  const answered = guesses.filter((found) => found === null).length;
  expect([answered >= 1000, answered < 1100]).toEqual([true, true]);
  expect(guesses.at(-1).reason.key).toBe('tooManyCodes');
});

test("a session's oldest stream gives way to its newest", async () => {
  const server = await startServer();
  const pupil = await startGame(new Visitor(server), 'roulette');
  const streams = [];
  for (let opened = 0; opened <= server.services.limits.streamsPerSession; opened++) streams.push(await listen(pupil));
  await expect.poll(() => streams.map(({ ended }) => ended)).toEqual([true, ...Array(12).fill(false)]);
});

test('a client that stops reading its stream is dropped', async () => {
  const server = await startServer();
  const [deaf, busy] = [
    await startGame(new Visitor(server), 'roulette', { name: 'Deaf' }),
    await startGame(new Visitor(server), 'roulette'),
  ];
  const socket = connect(server.port, '127.0.0.1').on('error', () => undefined);
  onTestFinished(() => void socket.destroy());
  socket.write(`GET /roulette?live=events HTTP/1.1\r\nHost: aula.test\r\nCookie: ${deaf.cookie}\r\n\r\n`);
  await once(socket, 'readable');
  expect(server.services.streams.count).toBe(1);
  // Each round redraws the whole cloth for the deaf client, until the system's buffers are full.
  const post = (visitor, action) =>
    visitor.request(`/roulette/${action}`, { fields: [['csrf', visitor.find('[name=csrf]').getAttribute('value')]] });
  for (let round = 0; round < 3000 && server.services.streams.count > 0; round++) {
    await post(deaf, 'spin');
    await post(deaf, 'continue');
  }
  expect([server.services.streams.count, (await busy.reload()).status]).toEqual([0, 200]);
});

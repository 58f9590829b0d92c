import { describe, expect, test } from 'vitest';
import { openLesson } from '../support/lesson.js';
import { startServer } from '../support/server.js';
import { listen } from '../support/stream.js';
import { newTeacher } from '../support/teacher.js';
import { MODES, Visitor } from '../support/visitor.js';

const endOf = (visitor) => [visitor.status, visitor.text('h1'), visitor.find('#continue').getAttribute('href')];
const open = (server, path, options = {}) => new Visitor(server, options).open(path);

describe.each(MODES)('$mode', ({ htmx }) => {
  test.each([
    ['taken', 'Someone else got there first'],
    ['cancelled', 'The game was cancelled'],
  ])('an invitation that was %s says so, also on a page left open', async (fate, title) => {
    const server = await startServer();
    const ana = await (await open(server, '/battleship')).press('#play-friend', { name: 'Zacarías' });
    const link = ana.text('#invite-link');
    const slow = await open(server, link, { htmx });
    if (fate === 'taken') await (await open(server, link)).press('#join', { name: 'Wenceslao' });
    else await ana.press('#cancel');
    for (const late of [await slow.press('#join'), await open(server, link)]) {
      expect(endOf(late)).toEqual([404, title, '/battleship']);
      expect(late.reply.text).not.toMatch(/Zacarías|Wenceslao/);
    }
  });

  test('a move in a game that is gone leads to a new one', async () => {
    const server = await startServer();
    const ana = await (await open(server, '/battleship', { htmx })).press('#play-bot');
    expect(endOf(await open(server, ana.path))).toEqual([404, 'This is someone else’s game', '/battleship']);
    await server.services.engine.byGame.get('battleship').remove(ana.id);
    expect(endOf(await ana.press('#random'))).toEqual([404, 'This game is gone', '/battleship']);
    expect(endOf(await ana.open('/battleship/rulez'))).toEqual([404, 'Nothing here', '/']);
  });

  test('a move in a game that has been switched off says so', async () => {
    const server = await startServer();
    const ana = await (await open(server, '/battleship', { htmx })).press('#play-bot');
    await server.set({ battleship: 'off' });
    expect(endOf(await ana.press('#random'))).toEqual([404, 'Battleship', '/']);
    expect(ana.alert).toBe('Your school has switched this game off.');
  });
});

test("a deleted room is explained on every screen, and looks the same as a colleague's", async () => {
  const server = await startServer();
  const lesson = await openLesson(server, ['Ana']);
  const { teacher, projector, consolePath, pupils } = lesson;
  await lesson.start('hangman-class', { words: 'secret' });
  const others = (await (await newTeacher(server, 'Colleague')).open(consolePath)).text();
  await (await teacher.open(consolePath)).press('#delete-room');
  for (const screen of [await teacher.open(consolePath), await projector.reload()]) {
    expect([...endOf(screen), screen.text()]).toEqual([404, 'This room is not here', '/teacher', others]);
  }
  expect((await pupils[0].reload()).text('#why-out')).toContain('has been closed');
});

test('a pupil is told that their name was freed, unless they freed it themselves', async () => {
  const lesson = await openLesson(await startServer(), ['Ana', 'Ben']);
  const [ana, ben] = lesson.pupils;
  await lesson.edit('Ana', 'free');
  expect((await ana.reload()).text('#why-out')).toContain('the same name');
  expect((await (await ben.press('#not-me')).open('/join')).has('#why-out')).toBe(false);
});

test('a room whose game has been swept goes back to its lobby', async () => {
  const server = await startServer();
  const lesson = await openLesson(server, ['Ana']);
  await lesson.start('hangman-class', { words: 'secret' });
  await server.services.engine.byGame.get('hangman-class').remove(lesson.teacher.id);
  await lesson.reload();
  expect([lesson.pupils[0].has('.waiting'), lesson.teacher.path]).toEqual([true, lesson.consolePath]);
});

test('switching a game off ends its class mode in every room, and keeps the results', async () => {
  const server = await startServer();
  const { rooms } = server.services;
  const lesson = await openLesson(server, ['Ana', 'Ben']);
  const { teacher, pupils, consolePath, roomId } = lesson;
  for (const [id, mode] of rooms.modes) {
    await lesson.start(id);
    const matchId = teacher.id;
    const [stream, playPath] = [await listen(pupils[0]), pupils[1].path];
    await server.set({ [mode.section.id]: 'off' });
    expect((await rooms.get(roomId)).currentId, id).toBeNull();
    await expect.poll(() => stream.ended).toBe(true);
    expect((await pupils[1].open(playPath)).has('.waiting'), id).toBe(true);
    expect((await teacher.open(consolePath)).text('#switched-off')).toContain(mode.title.in('en'));
    expect((await teacher.open(`${consolePath}/start/${id}`)).alert).toContain('switched this game off');
    expect(await mode.record(matchId), id).toBeDefined();
    await server.set({ [mode.section.id]: 'on' });
  }
  await teacher.open(`${consolePath}/results`);
  expect(teacher.all('[name=game] option[value]:not([value=""])')).toHaveLength(rooms.modes.size);
});

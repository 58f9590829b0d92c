import { describe, expect, test } from 'vitest';
import { lastQuestion } from '../../support/answers.js';
import { BUDGETS, MARKUP } from '../../support/page-checks.js';
import { startServer } from '../../support/server.js';
import { listen } from '../../support/stream.js';
import { newTeacher } from '../../support/teacher.js';
import { MODES, Visitor } from '../../support/visitor.js';
import { answer, begin, contestOf, moveOn, toQuestion } from './playing.js';

describe.each(MODES)('$mode', ({ htmx }) => {
  test('a full game is played to the end across a restart, and counted', async () => {
    const server = await startServer();
    const ana = await begin(server, { categories: [0, 4], player: ['Ana', MARKUP] }, { htmx });
    for (let move = 0; !ana.has('#game-over'); move++) {
      if (move === 6) await server.restart();
      const bytes = await moveOn(ana, contestOf(ana).turn === 0 && move > 2);
      expect(ana.status).toBe(200);
      if (htmx) expect(bytes).toBeLessThanOrEqual(BUDGETS.move);
      if (htmx && move < 12) await ana.expectInStep();
    }
    expect(ana.text('h1')).toBe('Ana wins!');
    await ana.pressText('Statistics');
    expect(ana.texts('#ranking tbody th')).toEqual(['Ana', MARKUP]);
    await ana.pressText('Ana');
    expect([ana.text('#played'), ana.text('#won')]).toEqual(['1', '1']);
    expect(ana.texts('tbody th')).toEqual(['Geography', expect.stringContaining('Science')]);
    await ana.pressText('Finished games');
    expect(ana.text('.finished .first')).toMatch(/Ana.*2\/2/);
  });

  test('the deadline outlasts a reload, stops for a pause, and makes a late answer wrong', async () => {
    const server = await startServer();
    const ana = await toQuestion(await begin(server, {}, { htmx }));
    const question = ana.text('#question');
    server.advance(12_000);
    await ana.reload();
    expect(ana.text('[role=timer]')).toBe('18 seconds left');
    await ana.pressText('Pause');
    expect(ana.text()).not.toContain(question);
    server.advance(600_000);
    await ana.pressText('Resume');
    expect([ana.text('#question'), ana.text('[role=timer]')]).toEqual([question, '18 seconds left']);
    server.advance(18_000);
    const { explanation } = lastQuestion(contestOf(ana));
    await answer(ana);
    expect([ana.status, ana.alert, ana.text('#explanation')]).toEqual([422, 'That answer came too late.', explanation]);
    await ana.press('#continue');
    expect([ana.text('#turn h2'), ana.text('#score-1 .bad')]).toEqual(['Ben’s turn', 'Wrong: 1']);
  });

  test('a form sent twice counts once', async () => {
    const ana = await toQuestion(await begin(await startServer(), { seconds: 'none' }, { htmx }));
    expect(ana.has('[role=timer]')).toBe(false);
    await (await answer(ana)).resend();
    expect([ana.status, ana.text('#score-1 .good')]).toEqual([200, 'Right: 1']);
  });

  test('guests sit down by code, follow the game live, and act only in turn', async () => {
    const server = await startServer();
    const ana = await begin(server, { player: 'Ana', guests: 3 }, { htmx });
    const ben = await new Visitor(server, { htmx }).open(ana.text('#invite-link'));
    await ben.press('#sit', { name: 'ANA' });
    expect(ben.alert).toContain('already called Ana');
    await ben.press('#sit', { name: 'Ben' });
    await (await ben.pressText('Add a player here')).press('#sit', { name: 'Cleo' });
    expect([ben.has('[role=dialog]'), ben.has('#begin')]).toEqual([false, false]);
    await (await ana.reload()).press('#begin');
    expect(ana.texts('.scores b')).toEqual(['Ana', 'Ben', 'Cleo']);
    const stream = await listen(await ben.open(ana.path));
    const stolen = {
      ...ana.prepare('#roll'),
      fields: [
        ['csrf', ben.find('[name=csrf]').getAttribute('value')],
        ['step', '0'],
      ],
    };
    expect((await ben.send(stolen)).alert).toBe('It is not your turn.');
    await toQuestion(ana);
    await expect.poll(() => stream.html).toContain('id="question"');
    expect(stream.html).not.toMatch(/name="(answer|square)"/);
    await (await ana.pressText('Options')).press('#skip');
    expect(ana.has('[role=dialog]')).toBe(false);
    await (await ben.open(ana.path)).pressText('Options');
    await ben.pressText('Ben resigns');
    expect([ben.text('#turn h2'), ben.has('#roll')]).toEqual(['Cleo’s turn', true]);
  });

  test('a paused game can be ended', async () => {
    const ana = await answer(await toQuestion(await begin(await startServer(), {}, { htmx })));
    await (await ana.press('#continue')).pressText('Pause');
    await (await ana.pressText('Options')).press('#end');
    expect([ana.text('#game-over h1'), ana.has('[role=dialog]')]).toEqual(['Ana wins!', false]);
  });
});

test('saved games are listed for their players alone, and deleted by their owner', async () => {
  const server = await startServer();
  const ana = await answer(await toQuestion(await begin(server)));
  const { path } = ana;
  const stranger = await begin(server, { player: ['Cleo', 'Dan'] });
  for (const address of [path, `${path}/delete`]) expect((await stranger.open(address)).status).toBe(404);
  expect((await ana.open('/')).text()).toContain('Ana and Ben');
  await ana.open('/trivia/load');
  expect(ana.texts('.saved')).toEqual([expect.stringMatching(/^Begun .*1 question answered.*Ana 1 of 6.*Ben 0 of 6/)]);
  await (await (await ana.pressText('Delete')).press('#delete')).resend();
  expect([ana.status, ana.has('.saved'), (await ana.open(path)).status]).toEqual([200, false, 404]);
  for (const address of [path, `${path}/delete`])
    expect((await ana.open(address)).text('h1')).toBe('This game is gone');
});

test('a player who has resigned can watch, but neither pause nor resume', async () => {
  const server = await startServer();
  const ana = await begin(server, { player: ['Ana', 'Cleo'], guests: 1 });
  const ben = await (await new Visitor(server).open(ana.text('#invite-link'))).press('#sit', { name: 'Ben' });
  const pause = ben.prepare('.pause');
  await (await ben.pressText('Options')).pressText('Ben resigns');
  expect(ben.text('.controls')).toBe('You are watching this game.');
  expect((await ben.send(pause)).alert).toBe('You are not playing in this game.');
  await (await ana.reload()).press('.pause');
  expect((await ben.send({ ...pause, path: `${ana.path}/resume` })).status).toBe(422);
  expect((await ana.reload()).has('.resume')).toBe(true);
});

test('a guest is offered a nickname, which stays as it is while others sit down', async () => {
  const server = await startServer();
  const ana = await begin(server, { player: 'Ana', guests: 3 });
  const [ben, cleo] = await Promise.all([1, 2].map(() => new Visitor(server).open(ana.text('#invite-link'))));
  const nickname = ben.find('[name=name]').getAttribute('value');
  expect(nickname).toMatch(/^\w+ \w+$/);
  await cleo.press('#sit', { name: 'Cleo' });
  await (await ben.reload()).press('#sit');
  expect(ben.texts('#seats b')).toEqual(['Ana', 'Cleo', nickname]);
});

test.each([[['Ana', 'Ben']], [['Ana', 'Ben', 'Cleo']]])(
  'someone removed by a teacher from a game of %j stays out of the statistics when it ends',
  async (player) => {
    const server = await startServer();
    const ana = await answer(await toQuestion(await begin(server, { player })));
    const teacher = await (await newTeacher(server)).open('/teacher/players');
    await (await teacher.pressText('Ana')).press('[name=remove]');
    if (!(await ana.reload()).has('#game-over')) await (await ana.pressText('Options')).pressText('End the game now');
    await teacher.open('/trivia/statistics');
    expect(teacher.texts('tbody a').sort()).toEqual(player.slice(1));
    expect((await teacher.open('/trivia/statistics/games')).text()).not.toContain('Ana');
  },
);

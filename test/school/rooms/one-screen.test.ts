import { describe, expect, test } from 'vitest';
import { offerBank } from '../../games/millionaire/banks.js';
import { MATHS } from '../../support/kinds.js';
import { openLesson, resultsOf } from '../../support/lesson.js';
import { answerFields, fleetSquares, showAt } from '../../support/one-screen.js';
import { BUDGETS, gzipped } from '../../support/page-checks.js';
import { startServer } from '../../support/server.js';
import { MODES, Visitor } from '../../support/visitor.js';
import { importBank, quizCsv } from '../banks/editor/support.js';

/** Starts a game from its class mode's own set-up page, with a private bank of twelve questions unless given others. */
async function play(mode, values = {}, { questions = undefined, htmx = true, names = [] } = {}) {
  const server = await startServer();
  const lesson = await openLesson(server, names);
  const screen = Object.assign(lesson.teacher, { htmx });
  if (questions) await offerBank(server, questions);
  const bank = questions ? 'en' : await importBank(screen, quizCsv(12));
  const asks = /millionaire|trivia/.test(mode) || values.bank === 'ours';
  await lesson.start(mode, { devices: 'none', ...values, ...(asks && { bank }) });
  const show = () => showAt(server, screen.path);
  return {
    ...lesson,
    server,
    screen,
    show,
    answer: (isRight) => screen.press('#send,button[name=answer]', answerFields(show(), isRight)),
    scores: () => screen.texts('#scoreboard li b').map((text) => Number(text.replace(/\D/g, ''))),
    turn: () => screen.text('#scoreboard [aria-current] span').replace('▶ ', ''),
  };
}

describe.each(MODES)('50x15 with $mode', ({ htmx }) => {
  test('teams take turns, a miss passes on for half, and the results name the winner and mark nobody', async () => {
    const game = await play('millionaire-class', { teams: 2, count: 4 }, { htmx, names: ['Ana'] });
    const { screen, answer, scores, turn } = game;
    expect(screen.path).toContain('/projector/');
    await (await answer(true)).press('#continue');
    expect([turn(), scores()]).toEqual(['Team 2', [150, 0]]);
    await answer(false);
    expect([screen.has('#solution,.right'), screen.text('#continue')]).toEqual([false, 'Pass it to Team 1']);
    await screen.press('#continue');
    expect([turn(), screen.all('#options .removed').length]).toEqual(['Team 1', 1]);
    await (await answer(true)).press('#continue');
    expect([turn(), scores()]).toEqual(['Team 1', [225, 0]]);
    await (await answer(false)).press('#reveal');
    expect(screen.has('#solution')).toBe(true);
    await screen.expectInStep();
    await game.server.restart();
    await screen.press('#continue');
    await (await answer(true)).press('#continue');
    expect(screen.text('#game-over h1')).toBe('Team 2 wins with €300!');
    expect(await resultsOf(game)).toEqual({ Ana: { right: 0, wrong: 0, unanswered: 0 } });
    expect(screen.texts('.team-results tbody tr').map((row) => row.includes('Winner') && row)).toEqual([
      expect.stringMatching(/^Team 2.*€300/),
      false,
    ]);
    const marks = await screen.request(`${game.consolePath}/marks.csv`);
    expect(marks.text).not.toMatch(/50x15|\d/);
  });

  test('an undo takes back one press, however often it is sent, and a lifeline says the same again', async () => {
    const { screen, answer, scores } = await play('millionaire-class', { teams: 3 }, { htmx });
    const votes = (await screen.press('[value=audience]')).text('#hint-audience');
    await (await answer(true)).press('#undo');
    await screen.resend();
    expect([scores(), screen.has('#hint-audience')]).toEqual([[0, 0, 0], true]);
    expect((await screen.press('#undo')).has('#hint-audience,#undo:not([disabled])')).toBe(false);
    expect((await screen.press('[value=audience]')).text('#hint-audience')).toBe(votes);
  });
});

describe('a question', () => {
  test.each(Object.keys(MATHS))('of the kind %s can be missed, passed and won', async (kind) => {
    const { screen, answer, scores } = await play('millionaire-class', { teams: 2 }, { questions: [MATHS[kind]] });
    await (await answer(false)).press('#continue');
    // Only one answer would be left for the next team.
    if (kind === 'true-false') return expect(screen.text('#game-over h1')).toBe('No team scored.');
    await (await answer(true)).expectInStep();
    expect(scores()).toEqual([0, 75]);
  });

  test('that is answered aloud is the teacher’s to count as right', async () => {
    const { screen, answer, scores } = await play('millionaire-class', {}, { questions: [MATHS['short-answer']] });
    await (await screen.press('#reveal')).press('#accept');
    expect([scores(), screen.has('#accept')]).toEqual([[150], false]);
    await (await screen.press('#undo')).press('#undo');
    await (await (await answer(false)).press('#accept')).press('#continue');
    expect(screen.text('#game-over h1')).toBe('The class wins €150!');
  });

  test('gives each team the whole time, and so does an undo', async () => {
    const { screen, server } = await play('millionaire-class', { teams: 2, seconds: 10 });
    const after = async (seconds) => {
      server.advance(seconds * 1000);
      return (await screen.reload()).text('#spotlight');
    };
    expect(await after(10)).toBe('Time’s up!');
    await screen.press('#undo');
    expect(await after(9)).toBe('€150');
    await screen.press('#pass');
    expect(await after(9)).toBe('€75');
    expect(await after(1)).toContain('The answer was');
  });

  test('on a page left open is not answered for the next team', async () => {
    const { screen, projector, scores, show } = await play('millionaire-class', { teams: 2 });
    await screen.press('#pass');
    await projector.press('[name=answer]', answerFields(show(), true));
    expect([projector.alert, scores()]).toEqual([expect.stringContaining('moved on'), [0, 0]]);
  });
});

test('only the room’s teacher has the controls', async () => {
  const { screen, pupils, server, show } = await play('millionaire-class', {}, { names: ['Ana'] });
  const [ana] = pupils;
  expect([ana.has('#watching'), ana.has('#question')]).toEqual([true, false]);
  const stranger = await new Visitor(server).open(screen.path);
  expect(stranger.path).toBe('/teacher');
  for (const [visitor, path] of [
    [ana, ana.path],
    [ana, screen.path],
    [stranger, screen.path],
  ]) {
    const csrf = visitor.find('[name=csrf]').getAttribute('value');
    for (const action of ['answer', 'end'])
      await visitor.request(`${path}/${action}`, { fields: { csrf, question: 0, answer: 'A' } });
  }
  expect(show()).toMatchObject({ step: 0, isEnded: false });
});

test('the set-up keeps the room’s teams, and refuses what one screen cannot play', async () => {
  const { teacher, consolePath } = await openLesson(await startServer());
  const start = async (mode, values) =>
    (await teacher.open(`${consolePath}/start/${mode}`)).press('#start', { devices: 'none', ...values });
  await teacher.press('#make-teams', { teams: 4 });
  for (const mode of ['hangman-class', 'trivia-class'])
    expect((await start(mode)).all('#scoreboard li')).toHaveLength(4);
  expect((await start('hangman-class', { teams: 7 })).alert).toContain('up to 6 teams');
  expect((await start('battleship-class', { dimensions: 3 })).alert).toContain('flat sea');
  expect((await start('trivia-class', { minutes: 5 })).alert).toContain('no limit in minutes');
  expect((await start('hangman-class', { closes: '2099-01-01' })).alert).toContain('homework');
  for (const mode of ['millionaire-hot-seat', 'millionaire-climb'])
    expect((await start(mode)).path).toContain('/projector/millionaire-one-screen/');
});

test('Trivial rolls the same after an undo, and a passed question wins a wedge but never the game', async () => {
  const { screen, answer, scores, show } = await play('trivia-class', { teams: 2, wedges: 2 });
  const faces = new Set();
  for (let again = 0; again < 6; again++) {
    faces.add((await screen.press('#roll')).text('.die'));
    await screen.press('#undo');
  }
  expect(faces.size).toBe(1);
  const toQuestion = async () => {
    while (!screen.has('#reveal'))
      await screen.press(screen.has('.way.prized') ? '.way.prized' : '#continue,#roll,.way');
  };
  // The first team misses everything, and the second takes only what is passed to it.
  for (let turn = 0; turn < 12; turn++) {
    await toQuestion();
    if (show().play.contest.turn === 1) await screen.press('#reveal');
    else await (await answer(false)).press('#continue').then(() => answer(true));
  }
  expect(scores()).toEqual([0, 1]);
  while (scores()[1] < 2) {
    await toQuestion();
    await (show().play.contest.turn === 1 ? answer(true) : screen.press('#reveal'));
  }
  expect((await screen.press('#continue')).text('#game-over h1')).toBe('Team 2 wins with 2 wedges!');
});

test('hangman scores each letter and the word, passes the turn on a miss, and shows the teacher no word', async () => {
  const { screen, scores, turn } = await play('hangman-class', { teams: 3, words: 'banana\nfig' });
  const own = await new Visitor(screen.server).request(screen.path.replace('projector', 'teacher'), {
    headers: { Cookie: screen.cookie },
  });
  expect([own.text.includes('id="clue"'), /BANANA|FIG/.test(own.text)]).toEqual([true, false]);
  for (const letter of 'AZ') await screen.press(`#key-${letter}`);
  expect([turn(), scores()]).toEqual(['Team 2', [3, 0, 0]]);
  await screen.press('#undo');
  expect([turn(), screen.text('#misses')]).toEqual(['Team 1', '0']);
  for (const letter of 'ZXNB') await screen.press(`#key-${letter}`);
  await screen.press('#continue');
  expect([turn(), scores()]).toEqual(['Team 2', [3, 0, 6]]);
  for (const letter of 'FIG') await screen.press(`#key-${letter}`);
  expect((await screen.press('#continue')).text('#game-over h1')).toBe('Teams 2 and 3 tie with 6 points!');
});

test('in battleship the team that gets the question fires until it misses', async () => {
  const { screen, answer, scores, turn, show } = await play('battleship-class', { teams: 2, size: 5, bank: 'ours' });
  const fire = (square) => screen.press(`[name=square][value=${square}]`);
  const [first, ...rest] = fleetSquares(show());
  expect(screen.has('[name=square],.craft')).toBe(false);
  await (await answer(false)).press('#continue');
  await (await answer(true)).press('#continue');
  await fire(first);
  expect((await fire(first)).alert).toContain('already seen');
  await fire(['A1', 'A5', 'E1', 'E5', 'C3'].find((square) => ![first, ...rest].includes(square)));
  await screen.press('#continue');
  expect([turn(), scores()]).toEqual(['Team 2', [0, 1]]);
  await (await answer(true)).press('#continue');
  for (const square of rest) await fire(square);
  await screen.expectInStep();
  expect((await screen.press('#continue')).text('#game-over')).toContain(
    'Team 2 wins with 9 points! The fleet went down in 6 shots.',
  );
});

test('in the lab each team bets its own points, and a spin cannot be undone', async () => {
  const { screen, scores, turn, show } = await play('roulette-lab', { teams: 2 });
  await (await screen.press('#square-odd a')).press('#bet');
  await screen.press('#ready');
  await (await screen.press('#square-even a')).press('#bet', { chips: 101 });
  expect([turn(), screen.alert]).toEqual(['Team 2', 'You have only 100 points.']);
  await (await screen.press('#bet', { chips: 30 })).press('#spin');
  const { number } = show().play.lab.spins[0];
  expect(scores()).toEqual([number % 2 ? 110 : 90, number > 0 && number % 2 === 0 ? 130 : 70]);
  expect((await screen.press('#undo')).alert).toBe('There is nothing to undo.');
  expect((await screen.press('#end-game')).has('#game-over')).toBe(true);
});

describe.each(['millionaire-class', 'trivia-class', 'battleship-class'])('%s with six teams', (mode) => {
  const toQuestion = async (screen) => {
    while (!screen.has('#reveal')) await screen.press('#continue,#roll,.way');
  };

  test.each(['gaps', 'matching', 'choice'])('keeps a page of formulas within its budget: %s', async (kind) => {
    const { screen, answer } = await play(mode, { teams: 6, bank: 'ours', size: 12 }, { questions: [MATHS[kind]] });
    await toQuestion(screen);
    // Every page that is opened is held to the budget.
    for (const press of [() => answer(false), () => screen.press('#continue'), () => screen.press('#reveal')]) {
      await screen.reload();
      await press();
    }
    expect((await screen.reload()).has('#reveal')).toBe(false);
  });

  test('keeps the moves of a plain question within theirs', async () => {
    const { screen, answer } = await play(mode, { teams: 6, bank: 'ours' });
    await toQuestion(screen);
    for (const press of [
      () => answer(false),
      () => screen.press('#continue'),
      () => answer(true),
      () => screen.press('#undo'),
    ]) {
      expect(gzipped((await press()).reply.text)).toBeLessThanOrEqual(BUDGETS.move);
    }
  });
});

test.each(['millionaire-class', 'trivia-class', 'battleship-class', 'hangman-class'])(
  'an earlier game’s results hide the answer that %s is asking for on one screen',
  async (mode) => {
    const lesson = await openLesson(await startServer(), ['Ana']);
    const { teacher, consolePath } = lesson;
    const isHangman = mode === 'hangman-class';
    const fields = isHangman ? { words: 'a;First' } : { bank: await importBank(teacher, quizCsv(1)) };
    const answers = async () => (await teacher.open(`${consolePath}/results`)).texts('#by-question td:first-child b');
    await lesson.start(isHangman ? mode : 'millionaire-class', fields);
    await lesson.pupils[0].press('[name=answer],#key-A');
    await teacher.press('#end-game');
    await lesson.start(mode, { ...fields, devices: 'none' });
    while (!isHangman && !teacher.has('#reveal')) await teacher.press('#continue,#roll,.way');
    expect(await answers()).toEqual(['(still being asked)']);
    await (await teacher.open(consolePath)).press('form[action$="/lobby"] button');
    expect(await answers()).toEqual([isHangman ? 'A' : '2']);
  },
);

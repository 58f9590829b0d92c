import { expect, test } from 'vitest';
import { offerBank } from '../games/millionaire/banks.js';
import { describeInChromium, expectText, inspect, newPage, SCRIPTS } from '../support/chromium.js';
import { MATHS } from '../support/kinds.js';
import { answerFields, fleetSquares, showAt } from '../support/one-screen.js';
import { startServer } from '../support/server.js';
import { signUp } from '../support/teacher.js';

/** A teacher who has just signed in for the first time starts a game. Every click from then on is counted. */
async function open(
  mode,
  { scripts = true, language = 'en', questions = undefined, fields = {}, hasTouch = false } = {},
) {
  const server = await startServer();
  if (questions) await offerBank(server, questions);
  const page = await signUp(
    await newPage(server, { scripts, language, hasTouch, viewport: { width: 1280, height: 720 } }),
    server,
  );
  const game = { page, clicks: 0, show: () => showAt(server, page.url()) };
  const step = () => page.getAttribute('#tools [name=step]', 'value', { timeout: 1000 }).catch(() => 'over');
  game.look = (name) => inspect(page, `one-screen-${name}`);
  game.has = async (selector) => (await page.locator(selector).count()) > 0;
  /** Presses something, and waits until the game has moved. */
  game.moves = async (press) => {
    const before = await step();
    await press();
    await expect.poll(step).not.toBe(before);
    await page.waitForLoadState();
  };
  game.click = (selector) => game.moves(() => page.click(selector).then(() => game.clicks++));
  game.answer = (isRight) => game.click(`[name=answer][value="${answerFields(game.show(), isRight).answer}"]`);
  await page.click(`#one-screen-${mode}`);
  for (const [name, value] of Object.entries(fields)) {
    await page.waitForSelector('#start');
    await ((await game.has(`select[name=${name}]`))
      ? page.selectOption(`[name=${name}]`, value)
      : page.fill(`[name=${name}]`, value));
  }
  await page.click('#start');
  await page.waitForSelector(scripts ? '.scripts #scoreboard' : '#scoreboard');
  game.clicks = 2;
  return game;
}

/** Plays with a clicker's two buttons alone: points until it reaches the control, entering its row on the way. */
async function scanTo({ page }, selector) {
  const isPointed = () => page.$eval(selector, (control) => control.matches('.pointed,:focus'));
  const isAlone = () =>
    page.$eval(selector, (control) => control.matches(':focus') && document.querySelectorAll('.pointed').length < 2);
  for (let presses = 0; !(await isAlone()); presses++) {
    expect(presses, `presses to reach ${selector}`).toBeLessThan(25);
    await page.keyboard.press((await isPointed()) ? 'PageDown' : 'PageUp');
  }
}

async function scanAndPress(game, selector) {
  await scanTo(game, selector);
  // A press that follows another too closely is taken for a slip.
  await game.page.waitForTimeout(400);
  await game.moves(() => game.page.keyboard.press('PageDown'));
}

describeInChromium('games on one screen, in Chromium', () => {
  test.each(SCRIPTS)('50x15 with $mode', async ({ scripts }) => {
    const game = await open('millionaire-class', { scripts, language: 'es', fields: { teams: '6', count: '2' } });
    await game.look('50x15-question');
    await game.click('[value=audience]');
    await game.answer(false);
    await game.look('50x15-missed');
    await game.click('#continue');
    await game.answer(true);
    await game.look('50x15-right');
    await game.click('#continue');
    await game.answer(true);
    await game.click('#continue');
    await game.page.waitForSelector('#game-over');
    await game.look('50x15-end');
  });

  test.each(SCRIPTS)('Trivial with $mode', async ({ scripts }) => {
    const game = await open('trivia-class', { scripts, fields: { teams: '6', wedges: '2' } });
    await game.click('#roll');
    await game.look('trivia-move');
    await game.click('.way');
    await game.look('trivia-question');
    await game.answer(false);
    await game.click('#continue');
    await game.answer(true);
    await game.look('trivia-right');
    while (!(await game.has('#game-over'))) {
      if (await game.has('button[name=answer]')) await game.answer(true);
      else await game.click((await game.has('.way.prized')) ? '.way.prized' : '#continue,#roll,.way');
    }
  });

  test.each(SCRIPTS)('hangman with $mode', async ({ scripts }) => {
    const game = await open('hangman-class', {
      scripts,
      fields: { teams: '3', words: 'lava; It flows from a volcano' },
    });
    for (const letter of 'AZ') await game.click(`#key-${letter}`);
    await game.look('hangman-guessing');
    for (const letter of 'LV') await game.click(`#key-${letter}`);
    await game.look('hangman-found');
    await game.click('#continue');
    await expectText(game.page, '#game-over h1', 'Team 2 wins with 5 points!');
  });

  test.each(SCRIPTS)('battleship with $mode', async ({ scripts }) => {
    const game = await open('battleship-class', { scripts, fields: { teams: '4', bank: 'en' } });
    await game.look('battleship-question');
    await game.answer(true);
    await game.look('battleship-right');
    await game.click('#continue');
    for (const [shot, square] of fleetSquares(game.show()).entries()) {
      await game.click(`[name=square][value=${square}]`);
      if (shot === 5) await game.look('battleship-firing');
    }
    expect(await game.page.$$eval('.chart th', (all) => all.some((th) => th.scrollWidth > th.clientWidth))).toBe(false);
    await game.click('#continue');
    await game.page.waitForSelector('#game-over');
  });

  test.each(SCRIPTS)('the lab with $mode', async ({ scripts }) => {
    const game = await open('roulette-lab', { scripts, fields: { teams: '6' } });
    for (const square of ['7', '7', 'odd', 'even']) {
      await game.page.click(`#square-${square} a`);
      await game.click('#bet');
      await game.click('#ready');
    }
    await game.look('lab-betting');
    await game.click('#spin');
    await game.look('lab-result');
    await game.page.click('#tools summary');
    await game.click('#end-game');
    await game.look('lab-end');
  });

  test('the first question is at most four clicks from signing in', async () => {
    for (const mode of ['millionaire-class', 'trivia-class', 'hangman-class']) {
      const game = await open(mode);
      while (!(await game.has('#question,#clue'))) await game.click('#roll,.way');
      expect(game.clicks, mode).toBeLessThanOrEqual(4);
    }
  });

  test('the pages that lead to a game, and the teacher’s own page of it', async () => {
    const { page, look } = await open('millionaire-class', { language: 'es', fields: { teams: '6' } });
    const [, , , , room] = page.url().split('/');
    await page.goto(page.url().replace('projector', 'teacher'));
    await look('teacher');
    await page.setViewportSize({ width: 1024, height: 768 });
    await page.goto('/teacher');
    await look('offer');
    await page.goto(`/teacher/rooms/${room}/start/hangman-class`);
    await inspect(page, 'one-screen-choice', { scrolls: true });
    await page.click('#one-screen-setup');
    await page.waitForSelector('[name=teams]');
    await inspect(page, 'one-screen-setup', { scrolls: true });
  });

  test('one class has the whole ladder, beside its clock', async () => {
    const game = await open('millionaire-class', { fields: { teams: '1', seconds: '60' } });
    await game.look('50x15-class');
    expect(await game.page.locator('#ladder li').count()).toBe(15);
  });

  test('a clicker answers, undoes and fills in lists, and its other buttons do no harm', async () => {
    const questions = [MATHS.choice, MATHS.matching, MATHS.gaps];
    const game = await open('millionaire-class', { questions, fields: { order: 'bank' } });
    const { page } = game;
    await scanTo(game, '[name=answer][value=C]');
    for (const key of ['b', '.', 'Escape']) await page.keyboard.press(key);
    await game.look('clicker');
    expect(game.show().step).toBe(0);
    for (const control of ['[name=answer][value=C]', '#undo', '#reveal', '#continue'])
      await scanAndPress(game, control);
    for (const [index, value] of answerFields(game.show(), true).part.entries()) {
      const list = `[name=part][id$="-${index}"]`;
      await scanTo(game, list);
      while ((await page.inputValue(list)) !== value) await page.keyboard.press('ArrowRight');
    }
    await game.look('50x15-matching');
    for (const control of ['#send', '#continue', '#reveal', '#accept']) await scanAndPress(game, control);
    await game.look('50x15-gaps');
    expect(game.show().play.euros).toEqual([300, 300]);
  });

  test.each(['trivia-class', 'battleship-class'])('%s holds a question with lists', async (mode) => {
    const game = await open(mode, { questions: [MATHS.matching], fields: { bank: 'en' } });
    while (!(await game.has('#send'))) await game.click('#roll,.way');
    await game.look(`${mode}-lists`);
    await game.click('#reveal');
    await game.look(`${mode}-lists-revealed`);
  });

  test('a finger plays, and a double click is one press', async () => {
    const game = await open('millionaire-class', { hasTouch: true, fields: { teams: '2' } });
    await game.moves(() => game.page.tap(`[name=answer][value="${answerFields(game.show(), true).answer}"]`));
    await game.moves(() => game.page.dblclick('#continue'));
    await game.page.reload();
    expect([game.show().step, game.show().play.euros]).toEqual([2, [150, 0]]);
  });

  test('a clicker fires at a square, and bets', async () => {
    const sea = await open('battleship-class');
    const [square] = fleetSquares(sea.show());
    await scanAndPress(sea, `[name=square][value=${square}]`);
    expect(sea.show().play.points).toEqual([1, 0]);
    // A keyboard that comes by Tab keeps the grid's own arrows.
    await sea.page.keyboard.press('Tab');
    await sea.page.focus('[name=square][value=A1]');
    for (const key of ['ArrowRight', 'ArrowDown']) await sea.page.keyboard.press(key);
    expect([await sea.page.getAttribute(':focus', 'value'), sea.show().step]).toEqual(['B2', 1]);
    const lab = await open('roulette-lab');
    await scanTo(lab, '#square-odd a');
    await lab.page.keyboard.press('Enter');
    await lab.page.waitForSelector('#bet');
    for (const control of ['#bet', '#spin', '#continue']) await scanAndPress(lab, control);
    expect(lab.show().play.lab.spins).toMatchObject([{ staked: 10 }]);
  });

  test('a clicker chooses a row and then a key', async () => {
    const game = await open('hangman-class', { fields: { words: 'up' } });
    for (const control of ['#key-U', '#key-P', '#continue']) await scanAndPress(game, control);
    await expectText(game.page, '#game-over h1', 'Team 1 wins with 5 points!');
  });
});

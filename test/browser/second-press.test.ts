import { expect, test } from 'vitest';
import { describeInChromium, expectText, newPage } from '../support/chromium.js';
import { openLesson } from '../support/lesson.js';
import { newHastyPage, sentBySecond, takeOver } from '../support/second-press.js';
import { startServer } from '../support/server.js';
import { startGame } from '../support/solo-games.js';
import { Visitor } from '../support/visitor.js';

async function play(game, options = {}, values = {}) {
  const server = await startServer();
  const page = await newHastyPage(server, options);
  await takeOver(page, await startGame(new Visitor(server), game, values));
  return page;
}

async function centreOf(page, selector) {
  const { x, y, width, height } = await page.locator(selector).first().boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Keeps every reply back until the returned function is called. */
async function holdReplies(page) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(
    (url) => !url.searchParams.has('live'),
    (route) => released.then(() => route.continue()),
  );
  return release;
}

describeInChromium('a second press in Chromium', () => {
  test('a key struck twice or held down makes one move, and works again a moment later', async () => {
    const page = await play('trivia');
    await page.focus('#roll');
    expect(await sentBySecond(page, () => page.keyboard.press('Space'))).toEqual([]);
    expect(await sentBySecond(page, () => page.keyboard.press('a'))).toEqual([]);
    await page.letTimePass();
    await page.keyboard.press('a');
    await page.waitForSelector('#continue:focus');
    const holdEnter = () => page.letTimePass().then(() => page.keyboard.down('Enter'));
    expect(await sentBySecond(page, holdEnter)).toEqual([]);
    await page.waitForSelector('#roll');
  });

  test('without scripts a second Enter presses nothing, and the cover outlasts a double click', async () => {
    const page = await play('millionaire', { scripts: false });
    await page.keyboard.press('Tab');
    expect(await sentBySecond(page, () => page.keyboard.press('Enter'))).toEqual([]);
    await page.focus('[name=answer]');
    expect(await sentBySecond(page, () => page.keyboard.press('Enter'))).toEqual([]);
    await page.waitForSelector('#solution');
    const seconds = await page.$eval('#page-shield', (cover) => getComputedStyle(cover).animationDuration);
    expect(Number.parseFloat(seconds)).toBeGreaterThan(0.3);
  });

  test('taps before and after a slow reply count once, and a spent lifeline says so', async () => {
    const page = await play('millionaire', { hasTouch: true });
    const [x, y] = await centreOf(page, '#continue');
    const release = await holdReplies(page);
    await page.touchscreen.tap(x, y);
    await page.waitForSelector('[data-sent]');
    await page.letTimePass();
    await page.touchscreen.tap(x + 12, y - 6);
    release();
    await page.waitForSelector('#question');
    await page.touchscreen.tap(x - 12, y + 6);
    await page.settle();
    expect(page.sent.filter((request) => request.startsWith('POST'))).toHaveLength(1);

    await page.keyboard.press('1');
    await page.waitForSelector('[data-key="1"]:disabled');
    await page.settle();
    await page.letTimePass();
    await page.keyboard.press('1');
    await expectText(page, '[role=alert]', 'You have already used that lifeline.');
  });

  test('neighbouring letters clicked at once all count', async () => {
    const page = await play('hangman');
    for (const letter of 'ABC') await page.mouse.click(...(await centreOf(page, `#key-${letter}`)));
    await expectText(page, '#tried', 'Tried: A B C');
  });

  test('every click steps a replay, even while the first is on its way', async () => {
    const server = await startServer();
    const page = await newHastyPage(server);
    const visitor = await (await new Visitor(server).open('/battleship/watch')).press('main form button');
    await takeOver(page, await visitor.open(visitor.path.replace('&play=on', '')));
    const spot = await centreOf(page, '#next');
    const release = await holdReplies(page);
    for (let clicks = 0; clicks < 4; clicks++) await page.mouse.click(...spot);
    release();
    await expect.poll(() => page.url()).toContain('shot=4');
  });

  test("a control that someone else's move puts under the pointer is not clicked", async () => {
    const server = await startServer();
    const lesson = await openLesson(server, ['Ana']);
    await lesson.start('millionaire-class');
    const page = await newHastyPage(server);
    await takeOver(page, lesson.teacher);
    const spot = await centreOf(page, '#pause');
    await page.mouse.move(...spot);
    await lesson.teacher.press('#pause');
    await page.waitForSelector('#resume');
    await page.settle();
    page.sent.length = 0;
    await page.mouse.click(...spot);
    await page.settle();
    expect(page.sent).toEqual([]);
  });

  test("digits typed while the bet's kind is changing are kept", async () => {
    const server = await startServer();
    const page = await newPage(server);
    await page.goto('/roulette');
    await page.press('[name=money]', 'Enter');
    await page.click('#square-8');
    await page.waitForSelector('[name=chips]');
    const release = await holdReplies(page);
    await page.selectOption('[name=kind]', 'column');
    await page.locator('[name=chips]').pressSequentially('2');
    release();
    await page.waitForSelector('[name=listed][value=column]', { state: 'attached' });
    await page.keyboard.type('5');
    await expect.poll(() => page.inputValue('[name=chips]')).toBe('25');
  });
});

import { expect, test, vi } from 'vitest';
import { offerBank, question } from '../games/millionaire/banks.js';
import { optionsIn, QUIZ } from '../games/millionaire/class-play.js';
import { describeInChromium, expectText, inspect, newPage } from '../support/chromium.js';
import { openLesson, resultsOf } from '../support/lesson.js';
import { startServer } from '../support/server.js';
import { Visitor } from '../support/visitor.js';

async function join(server, { code }, name, options) {
  const page = await newPage(server, options);
  await page.goto('/join');
  await page.fill('[name=code]', code);
  await page.fill('[name=name]', name);
  await page.click('main button');
  await page.waitForSelector('.waiting');
  return page;
}

const teacherPresses = async ({ teacher }, button) => (await teacher.reload()).press(button);
const lookAt = (page) => page.evaluate(() => ({ animations: document.getAnimations().length, steps: history.length }));
const PATIENT = { timeout: 60_000 };

describeInChromium('following a game in Chromium', () => {
  test('without scripts, pupils who press nothing or press late follow a lesson with a pause and a restart', async () => {
    const server = await startServer();
    const lesson = await openLesson(server);
    await offerBank(server, [question('one'), question('two')]);
    const idle = await join(server, lesson, 'Idle', { scripts: false });
    const late = await join(server, lesson, 'Late', { scripts: false });
    const both = (selector) => Promise.all([idle, late].map((page) => page.waitForSelector(selector)));
    await lesson.start(QUIZ, { order: 'bank', count: 2 });
    await both('#question');
    await inspect(idle, 'following-question');

    // The late press must come before the page's next refresh, so this starts from a fresh one.
    await late.waitForEvent('load');
    await teacherPresses(lesson, '#reveal');
    await late.click(optionsIn(lesson, QUIZ).right);
    await late.waitForSelector('[role=alert]');
    await teacherPresses(lesson, '#continue');
    await teacherPresses(lesson, '#pause');
    await both('#paused');
    expect([await idle.locator('#question').count(), await late.locator('[role=alert]').count()]).toEqual([0, 0]);

    await server.stopCleanly();
    // The waiting page goes round twice with no server.
    for (const _ of [1, 2]) await idle.waitForEvent('load');
    await both('h1:text("Waiting for Recreo")');
    await inspect(idle, 'following-restart');
    await server.start();
    await teacherPresses(lesson, '#resume');
    await both('#question:text("Question two?")');
    await late.click(optionsIn(lesson, QUIZ).right);
    await late.waitForSelector('#locked');
    await teacherPresses(lesson, '#reveal');
    await teacherPresses(lesson, '#continue');
    expect((await resultsOf(lesson)).Late).toEqual({ right: 1, wrong: 0, unanswered: 1 });

    await lesson.start('roulette-lab');
    await both('#square-17');
    await lesson.start('hangman-class');
    await both('#clue');
  });

  test('a refresh replays nothing and adds no history, and it waits for a pupil who uses the keyboard', async () => {
    const server = await startServer();
    const lesson = await openLesson(server, ['Ana']);
    const ben = await join(server, lesson, 'Ben', { scripts: false, reducedMotion: 'no-preference' });
    // A refresh may come before the page has been looked at, so it is shown afresh until one does not.
    const first = await vi.waitFor(async () => {
      await ben.context().clearCookies({ name: 'recreo.shown' });
      await ben.reload();
      const seen = await lookAt(ben);
      expect(seen.animations).toBeGreaterThan(0);
      return seen;
    }, PATIENT);
    await ben.waitForEvent('load');
    expect(await vi.waitFor(() => lookAt(ben), PATIENT)).toEqual({ animations: 0, steps: first.steps });

    await lesson.start(QUIZ);
    await ben.waitForSelector('#question');
    await ben.keyboard.press('Tab');
    await ben.focus(optionsIn(lesson, QUIZ).right);
    await expect.poll(() => server.services.streams.count).toBe(1);
    await ben.keyboard.press('Enter');
    await ben.waitForSelector('#locked');
    await teacherPresses(lesson, '#reveal');
    expect((await resultsOf(lesson)).Ben.right).toBe(1);
  });

  test('someone else’s spin closes the bet form, or without scripts is announced above what was typed', async () => {
    const server = await startServer();
    const spinner = await (await new Visitor(server).open('/roulette')).press('main button', { name: 'Eva' });
    const [ana, ben] = [await newPage(server), await newPage(server, { scripts: false })];
    for (const page of [ana, ben]) {
      await page.goto('/roulette');
      await page.press('[name=money]', 'Enter');
      await page.click('#square-17');
      await page.fill('[name=chips]', '25');
    }
    await (await (await spinner.reload()).press('#square-5 a')).press('#bet', { chips: 1 });
    await spinner.press('#spin');
    await ana.waitForSelector('#result');
    await ana.waitForSelector('.modal', { state: 'detached' });
    await ben.frameLocator('.warning iframe').getByText('Something has changed').waitFor();
    expect(await ben.inputValue('[name=chips]')).toBe('25');
    expect((await ben.locator('.warning').boundingBox()).y).toBeLessThan(100);
    await inspect(ben, 'following-typing');
  });

  test('a shot out of turn is refused only until the turn comes, with scripts and without', async () => {
    const server = await startServer();
    for (const scripts of [true, false]) {
      const rival = await (await new Visitor(server).open('/battleship')).press('#play-friend');
      const page = await newPage(server, { scripts });
      await page.goto(new URL(rival.text('#invite-link')).pathname);
      await page.click('#join');
      await page.click('#random');
      await page.click('#ready');
      await (await (await rival.reload()).press('#random')).press('#ready');
      await page.click('#sea-A1 button');
      await page.waitForSelector('[role=alert]');
      await (await rival.reload()).press('#sea-A1 button');
      await expectText(page, '.headline', 'Your turn: fire!');
      await page.waitForSelector('[role=alert]', { state: 'detached' });
    }
  });

  test('a countdown is drawn again after a restart', async () => {
    const server = await startServer();
    const lesson = await openLesson(server);
    const ana = await join(server, lesson, 'Ana');
    await lesson.start(QUIZ, { seconds: 30 });
    await expectText(ana, '.countdown .unseen', '30 seconds left');
    await server.stop();
    server.advance(8000);
    await server.start();
    await expectText(ana, '.countdown .unseen', '22 seconds left');
  });
});

import { expect, test } from 'vitest';
import { step } from '../games/millionaire/climb-play.js';
import { describeInChromium, inspect } from '../support/chromium.js';
import { classNames, openLessonInChromium } from '../support/lesson.js';
import { startServer } from '../support/server.js';

describeInChromium('homework in Chromium', () => {
  test('is set, done with scripts and without, followed and ended', async () => {
    const names = classNames(10);
    const { teacher, ana, ben, crowd, consolePath } = await openLessonInChromium(await startServer(), {
      others: names,
    });
    for (const mode of ['battleship-class', 'hangman-class', 'millionaire-climb']) {
      await teacher.goto(consolePath);
      await teacher.click(`#homework-${mode}`);
      if (mode === 'millionaire-climb') {
        await teacher.fill('[name=count]', '3');
        await inspect(teacher, 'homework-setup', { scrolls: true });
      }
      await teacher.click('#start');
      await teacher.waitForSelector('#stages');
    }
    const overview = teacher.url();
    for (const [index, pupil] of crowd.entries()) {
      await (await Object.assign(pupil, { name: names[index] }).reload()).press('a.homework[href*=climb]');
      for (let answers = 0; answers < index % 4; answers++) await step(pupil, 'right');
    }
    for (const pupil of [ana, ben]) {
      await pupil.click('a.homework[href*=climb]');
      await pupil.click('[name=answer]');
      await pupil.waitForSelector('#continue');
    }
    await expect.poll(() => teacher.textContent('#under-way')).toMatch(/Ana.*Ben/s);
    await inspect(teacher, 'homework-overview', { scrolls: true });
    await inspect(ana, 'homework-climb');
    await ana.click('#leave-homework');
    await ana.waitForSelector('#homework');
    await inspect(ana, 'homework-list');
    await ana.click('#avatars summary');
    expect(await ana.locator('#avatars img').first().isVisible()).toBe(true);

    await teacher.goto(consolePath);
    await inspect(teacher, 'homework-console', { scrolls: true });
    await teacher.click('#mode-millionaire-class');
    await teacher.click('#start');
    await ana.waitForSelector('#homework-links');
    await inspect(ana, 'homework-beside-game');
    await ana.click('a.homework[href*=climb]');
    await teacher.goto(overview);
    await teacher.click('#end-homework');
    for (const pupil of [ana, ben]) await pupil.waitForSelector('#handed-in');
    await inspect(ana, 'homework-closed');
  });
});

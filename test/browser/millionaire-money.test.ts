import { expect, test } from 'vitest';
import { optionsOf, QUIZ } from '../games/millionaire/class-play.js';
import { describeInChromium, inspect } from '../support/chromium.js';
import { classNames, openLessonInChromium } from '../support/lesson.js';
import { seeded } from '../support/random.js';
import { startServer } from '../support/server.js';

/** Plays three questions with 30 pupils of mixed ability. Ana misses only the first, and Ben gets only that one. */
async function playShow(name, choices) {
  const server = await startServer();
  const { teacher, projector, ana, ben, crowd } = await openLessonInChromium(server, { others: classNames(28) });
  await teacher.click(`#mode-${QUIZ}`);
  await teacher.fill('[name=count]', '3');
  for (const [field, value] of Object.entries(choices)) await teacher.selectOption(`[name=${field}]`, value);
  await teacher.click('#start');
  await teacher.waitForSelector('#reveal');
  const random = seeded(5);
  for (const number of [1, 2, 3]) {
    const { right, wrong } = optionsOf(server, QUIZ, new URL(teacher.url()).pathname.split('/').at(-1));
    for (const page of [ana, ben]) await page.waitForSelector(`#open-${number}`);
    await projector.waitForSelector(`#before-${number}`);
    if (number === 2) {
      await inspect(ana, `${name}-asked`);
      await inspect(projector, `${name}-projector-asked`);
    }
    await ana.click(number === 1 ? wrong : right);
    await ben.click(number === 1 ? right : wrong);
    for (const [index, pupil] of crowd.entries()) {
      server.advance(random(900));
      await (await pupil.reload()).press(random(40) < 12 + index ? right : wrong);
    }
    await projector.click('#reveal');
    for (const page of [ana, ben, projector]) await page.waitForSelector(`#after-${number}`);
    if (number === 3) {
      await inspect(ana, `${name}-won`);
      await inspect(ben, `${name}-missed`);
      await inspect(projector, `${name}-projector`);
    }
    await projector.click('#continue');
  }
  for (const [who, page] of Object.entries({ ana, projector })) {
    await page.waitForSelector('#game-over');
    await inspect(page, `${name}-end-${who}`);
  }
  return { ana, projector };
}

describeInChromium('class 50x15’s money, in Chromium', () => {
  test('30 pupils race for it', async () => {
    const { ana } = await playShow('money', { speed: 'on' });
    expect(await ana.textContent('#place')).toContain('of 30');
  });

  test('30 pupils win it together', async () => {
    const { projector } = await playShow('together', { ranking: 'together' });
    expect(await projector.textContent('#prize')).toMatch(/^€3\d\d,000$/);
  });
});

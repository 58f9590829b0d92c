import { expect, test } from 'vitest';
import { bet } from '../games/roulette/class-play.js';
import { describeInChromium, expectText, inspect } from '../support/chromium.js';
import { longNames, openLessonInChromium } from '../support/lesson.js';
import { startServer } from '../support/server.js';

const SQUARES = ['even', 'odd', '7', 'row-6', 'column-2', '0', 'column-1', '32', 'row-12', '17', 'odd'];

describeInChromium('the probability lab in Chromium', () => {
  test('a class bets, every screen follows the spin, and the charts fit the projector', async () => {
    const server = await startServer();
    const { teacher, projector, ana, ben, crowd } = await openLessonInChromium(server, {
      others: longNames(33),
      language: 'es',
    });
    await teacher.click('#mode-roulette-lab');
    await teacher.click('#start');
    for (const pupil of [ana, ben]) {
      await pupil.click('#square-17');
      await pupil.fill('[name=chips]', '10');
      await pupil.press('[name=chips]', 'Enter');
      await expectText(pupil, '#chips', '90');
    }
    await ben.click('#ready');
    await Promise.all(crowd.map(async (pupil, index) => bet(await pupil.reload(), SQUARES[index % 11], 1 + index)));
    await expectText(projector, '#have-bet', '35 de 35');
    await inspect(ana, 'lab-betting');
    await inspect(projector, 'lab-table');
    await inspect(teacher, 'lab-teacher', { scrolls: true });

    server.rigged.push(17);
    await projector.click('#spin');
    for (const pupil of [ana, ben]) await pupil.waitForSelector('#result');
    await expectText(ana, '#chips', '450');
    await inspect(ana, 'lab-own-result');
    await inspect(ben, 'lab-own-result');
    await inspect(projector, 'lab-result');
    await teacher.click('#continue');
    await ben.waitForSelector('#square-17 a');
    await Promise.all(crowd.map(async (pupil, index) => bet(await pupil.reload(), SQUARES[index % 7], 40)));
    await teacher.click('#spin');

    await teacher.click('#show-simulation');
    await teacher.selectOption('[name=spot]', 'row-3');
    await teacher.click('#simulate');
    await projector.waitForSelector('#runs-1');
    expect(await projector.locator('.grid path').count()).toBe(6);
    await inspect(projector, 'lab-simulation');
    for (const [board, chart] of Object.entries({ numbers: 'by-number', kinds: 'by-kind', class: 'class-total' })) {
      await teacher.click(`#show-${board}`);
      await projector.waitForSelector(`#${chart}`);
      await inspect(projector, `lab-${board}`);
    }

    await teacher.click('.confirm summary');
    await teacher.click('#end-game');
    for (const [name, page] of Object.entries({ ending: projector, finished: ana })) {
      await page.waitForSelector('#game-over');
      await inspect(page, `lab-${name}`);
    }
  }, 240_000);
});

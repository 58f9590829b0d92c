import { expect, test } from 'vitest';
import { describeInChromium, expectText, inspect, newPage } from '../support/chromium.js';
import { classNames, openLessonInChromium } from '../support/lesson.js';
import { startServer } from '../support/server.js';

const LIST = ['Ana Gil', 'Ben Cole', 'Ben Cole', 'Fernández de la Torre, María del Carmen', ...classNames(26)];

describeInChromium('a class list in Chromium', () => {
  test('a teacher pastes it and prints the cards, and a pupil without scripts taps their name', async () => {
    const server = await startServer();
    const { teacher, code, consolePath } = await openLessonInChromium(server, { others: ['Jester'] });
    await teacher.click('#class-list');
    await teacher.fill('[name=names]', LIST.map((name, index) => `${index + 1}\t${name}\t2B`).join('\n'));
    await teacher.check('[name=pins]');
    await teacher.click('#save');
    await expectText(teacher, '#listed h2', '30 on the list');
    await inspect(teacher, 'class-list', { scrolls: true });
    await teacher.click('#to-cards');
    await inspect(teacher, 'class-list-cards', { scrolls: true });
    const pin = await teacher.getAttribute('[data-name^="Fernández"]', 'data-pin');
    await teacher.emulateMedia({ media: 'print' });
    expect(await teacher.locator('h1').isVisible()).toBe(false);
    await teacher.emulateMedia({ media: 'screen' });

    for (const scripts of [true, false]) {
      const maria = await newPage(server, { scripts });
      await maria.goto('/join');
      await maria.fill('[name=code]', code);
      if (scripts) await inspect(maria, 'join');
      await maria.click('main button');
      await maria.waitForSelector('#names');
      if (scripts) await inspect(maria, 'join-names', { scrolls: true });
      await maria.click('text=María del Carmen');
      await maria.fill('[name=pin]', pin);
      if (scripts) await inspect(maria, 'join-pin');
      await maria.click('main button');
      await expectText(maria, '.waiting h1', 'You are in, María del Carmen F. T.!');
    }

    await teacher.goto(consolePath);
    await teacher.click('#seat-p1 a');
    await teacher.click('#merging summary');
    await inspect(teacher, 'class-list-pupil', { scrolls: true });
  }, 240_000);
});

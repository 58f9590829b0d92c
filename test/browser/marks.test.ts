import { join } from 'node:path';
import { expect, test } from 'vitest';
import { describeInChromium, inspect, newPage } from '../support/chromium.js';
import { LISTED_NAMES, openLesson } from '../support/lesson.js';
import { addPastGames } from '../support/long-room.js';
import { startServer } from '../support/server.js';
import { PASSWORD } from '../support/teacher.js';

const A4_WIDTH = 703;

describeInChromium('marks', () => {
  test.each(['en', 'es'])('30 pupils and 60 games fit a school screen and a sheet, in %s', async (language) => {
    const server = await startServer();
    const names = ['María José Fernández Gil', ...LISTED_NAMES.slice(1)];
    const { roomId, consolePath } = await openLesson(server, names);
    await server.stop();
    addPastGames(server.folder, roomId, 60, { en: 'Unit', es: 'Tema' }[language]);
    await server.start();
    const page = await newPage(server, { language });
    await page.goto('/teacher');
    await page.fill('[name=name]', 'Teacher');
    await page.fill('[name=password]', PASSWORD);
    await page.click('main button');
    await page.waitForSelector('#sign-out');
    const overflow = () => page.$eval('.scroller', (box) => box.scrollWidth - box.clientWidth);

    for (const [name, path] of Object.entries({ games: '', categories: '/categories', pupil: '/pupils/p1' })) {
      await page.goto(`${consolePath}/marks${path}`);
      if (name === 'games') {
        await page.uncheck('[name=counts][value="58"]');
        await page.click('#save');
        await page.waitForSelector('.left-out');
      }
      expect.soft(await overflow(), `${name} on the screen`).toBe(0);
      await inspect(page, `${language}-marks-${name}`, { scrolls: true });
      if (process.env.SCREENSHOTS) {
        if (name === 'games') await page.goto(`${consolePath}/marks?page=all`);
        await page.pdf({ path: join(process.env.SCREENSHOTS, `${language}-marks-${name}.pdf`), format: 'A4' });
      }
      await page.emulateMedia({ media: 'print' });
      await page.setViewportSize({ width: A4_WIDTH, height: 1000 });
      expect.soft(await overflow(), `${name} on paper`).toBe(0);
      await page.emulateMedia({ media: null });
      await page.setViewportSize({ width: 1024, height: 768 });
    }
  });
});

import { expect, test } from 'vitest';
import { optionsOf } from '../games/millionaire/class-play.js';
import { describeInChromium, inspect } from '../support/chromium.js';
import { openLessonInChromium } from '../support/lesson.js';
import { startServer } from '../support/server.js';

const NAMES = {
  en: 'Brave Otter,Jolly Lynx,Swift Owl,Clever Koala,Sunny Gecko,Kind Panda,Bold Robin,Lucky Zebra,Calm Puma,Merry Fox',
  es: 'Nutria Valiente,Lince Alegre,Búho Veloz,Koala Genial,Tucán Feliz,Panda Amable,Erizo Audaz,Cebra Ágil,Puma Leal,Delfín Sagaz',
};

describeInChromium("the teacher's guide in Chromium", () => {
  test.each(['en', 'es'])(
    'its lesson works as written, in %s',
    async (language) => {
      const server = await startServer();
      const { teacher, projector, crowd, consolePath } = await openLessonInChromium(server, {
        language,
        others: NAMES[language].split(','),
      });
      await projector.waitForSelector('#seat-p12');
      await inspect(projector, `${language}-projector`);
      await inspect(teacher, `${language}-room`, { scrolls: true });
      await teacher.click('#mode-millionaire-class');
      await teacher.fill('[name=count]', '3');
      await teacher.click('#start');
      await teacher.waitForSelector('#reveal');
      for (const round of [0, 1, 2]) {
        const options = optionsOf(server, 'millionaire-class', teacher.url().split('/').at(-1));
        for (const [index, pupil] of crowd.entries())
          await (await pupil.reload()).press(index % 4 < round ? options.wrong : options.right);
        await expect.poll(() => teacher.locator('#roster .is-done').count()).toBe(10);
        if (round === 1) await inspect(teacher, `${language}-game`, { scrolls: true });
        await teacher.click('#reveal');
        await teacher.click('#continue');
        await teacher.waitForSelector('#reveal,#game-over');
      }
      await teacher.goto(`${consolePath}/results`);
      await inspect(teacher, `${language}-results`, { scrolls: true });
      expect(await teacher.locator('#by-question tbody .share').allTextContents()).toEqual(
        ['33', '58', '83'].map((share) => expect.stringContaining(share)),
      );
    },
    240_000,
  );
});

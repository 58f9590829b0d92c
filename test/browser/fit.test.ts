import { expect, test } from 'vitest';
import { offerBank, question } from '../games/millionaire/banks.js';
import { describeInChromium, expectText, inspect, newPage } from '../support/chromium.js';
import { longNames, openLessonInChromium } from '../support/lesson.js';
import { startServer } from '../support/server.js';
import { signUp } from '../support/teacher.js';
import { Visitor } from '../support/visitor.js';

const LONG = 'una frase bastante larga que ocupa casi toda una línea';
const CROWDED = {
  text: `¿Cabe ${LONG}, y ${LONG} y ${LONG}?`,
  options: [1, 2, 3, 4, 5, 6].map((number) => `Opción ${number}: ${LONG}`),
  explanation: `Cabe ${LONG}, y además ${LONG}.`,
  picture: { file: 'drawing.svg', description: 'Un dibujo' },
};

describeInChromium("a school's screens in Chromium", () => {
  test('hold a long question with a picture and six long options in each class quiz', async () => {
    const server = await startServer();
    const { teacher, projector, ana, ben, consolePath } = await openLessonInChromium(server, { language: 'es' });
    await offerBank(server, [question('one', CROWDED)]);
    for (const page of [teacher, projector, ana, ben])
      await page.route('**/pictures/drawing.svg', (route) => route.fulfill({ path: 'public/pictures/lost.svg' }));
    const start = async (mode, prepare = async () => {}) => {
      await teacher.goto(`${consolePath}/start/${mode}`);
      await prepare();
      await teacher.click('#start');
    };
    const inspectAll = async (name, selector, pages) => {
      for (const [who, page] of Object.entries(pages)) {
        await page.waitForSelector(selector);
        await inspect(page, `crowded-${name}-${who}`, { scrolls: page === teacher });
      }
    };

    await start('millionaire-class', () => teacher.fill('[name=seconds]', '120'));
    await inspectAll('quiz', '#question', { teacher, ben });
    await teacher.click('#reveal');
    await inspectAll('quiz-revealed', '#verdict', { teacher, projector });

    await start('trivia-class', () => teacher.check('[name=opening]'));
    await inspectAll('trivia', '.sheet #question', { teacher, ben });
    await teacher.click('#close-vote');
    await inspectAll('trivia-revealed', '.sheet #explanation', { teacher, projector });

    await start('battleship-class', async () => {
      await teacher.selectOption('[name=bank]', 'es');
      await teacher.check('[name=fleets][value=random]');
    });
    await ana.waitForSelector('.battle');
    await ben.waitForSelector('.battle');
    await inspectAll('battleship', '#question', (await ana.isVisible('#question')) ? { ana } : { ben });
  }, 240_000);

  test('hold the same question on one screen, under six teams', async () => {
    const server = await startServer();
    await offerBank(server, [question('one', CROWDED)]);
    const page = await signUp(await newPage(server, { language: 'es' }), server);
    await page.route('**/pictures/drawing.svg', (route) => route.fulfill({ path: 'public/pictures/lost.svg' }));
    for (const game of ['millionaire', 'trivia', 'battleship']) {
      await page.goto('/teacher');
      await page.click(`#one-screen-${game}-class`);
      await page.selectOption('[name=teams]', '6');
      await page.selectOption('[name=bank]', 'es');
      await page.click('#start');
      if (game === 'trivia') for (const control of ['#roll', '.way']) await page.click(control);
      await page.waitForSelector('#reveal');
      await inspect(page, `crowded-one-screen-${game}`);
      await page.click('#reveal');
      await page.waitForSelector('#explanation');
      await inspect(page, `crowded-one-screen-${game}-revealed`);
    }
  });

  test("the projector's lobby shows the latest names of more than a class", async () => {
    const server = await startServer();
    const { projector, code } = await openLessonInChromium(server);
    const names = [...Array.from({ length: 7 }, (_, index) => `Pupil ${index}`), ...longNames(36)];
    for (const name of names) await (await new Visitor(server).open('/join')).press('main button', { code, name });
    await expectText(projector, '#earlier', '+9');
    await expectText(projector, '#arrivals li:last-child', names.at(-1));
    await inspect(projector, 'room-full');
  });

  test('a finger leaves no preview of a refused craft on the chart', async () => {
    const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
    const page = await newPage(await startServer(), phone);
    await page.goto('/battleship');
    await page.tap('#play-bot');
    await page.tap('[for=heading-NORTH]');
    await page.tap('#own-A1 button');
    await page.waitForSelector('[role=alert]');
    await page.hover('#own-A1 button');
    expect(await page.$eval('#own-A1 button', (square) => getComputedStyle(square, '::after').content)).toBe('none');
  });
});

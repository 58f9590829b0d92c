import { test } from 'vitest';
import { offerBank, question } from '../games/millionaire/banks.js';
import { CLIMB, optionOf, questionFor, step } from '../games/millionaire/climb-play.js';
import { describeInChromium, expectText, inspect } from '../support/chromium.js';
import { longNames, openLessonInChromium } from '../support/lesson.js';
import { startServer } from '../support/server.js';

const LONG = 'una frase bastante larga que ocupa casi toda una línea';
const CROWDED = question('largo', {
  text: `¿Cabe ${LONG}, seguida de ${LONG} y de ${LONG}?`,
  options: [1, 2, 3, 4, 5, 6].map((number) => `Opción ${number}: ${LONG}`),
  explanation: `Cabe ${LONG}, y además ${LONG}.`,
});

describeInChromium('the climb in Chromium', () => {
  test('30 pupils race up the ladder, and one slips', async () => {
    const server = await startServer();
    const names = longNames(28);
    const { teacher, projector, ana, ben, crowd } = await openLessonInChromium(server, {
      others: names,
      language: 'es',
    });
    await teacher.click(`#mode-${CLIMB}`);
    const plain = Array.from({ length: 14 }, (_, index) => question(`q${index}`, { explanation: `Es ${LONG}.` }));
    await offerBank(server, plain.toSpliced(2, 0, CROWDED));
    await teacher.selectOption('[name=order]', 'bank');
    await teacher.click('#start');
    await ana.waitForSelector('#question');
    const option = (name, deed) => optionOf(questionFor(server, ana.url().split('/').at(-1), name), deed);

    await ana.click(option('Ana', 'right'));
    await ana.click('#continue');
    await ana.waitForSelector('#open-2');
    await inspect(ana, 'climb-question');
    await ana.click(option('Ana', 'wrong'));
    await expectText(ana, '#prize', '0 €');
    await inspect(ana, 'climb-slip');
    await ana.click('#continue');
    await ana.waitForSelector('#open-3');
    await ana.click(option('Ana', 'wrong'));
    await ana.waitForSelector('#verdict');
    await inspect(ana, 'climb-crowded');
    await ben.click(option('Ben', 'right'));
    await inspect(ben, 'climb-right');

    await Promise.all(
      crowd.map(async (pupil, index) => {
        await Object.assign(pupil, { name: names[index] }).reload();
        for (let left = index === 0 ? 15 : (index * 7) % 12; left > 0; left--) await step(pupil, 'right');
      }),
    );
    await expectText(projector, '#arrived', '1 de 30 en la cima');
    await inspect(projector, 'climb-projector');
    await inspect(teacher, 'climb-teacher', { scrolls: true });
    await teacher.click('#host-bar summary');
    await teacher.click('#end-game');
    await ana.waitForSelector('#game-over');
    await inspect(ana, 'climb-ending');
    await inspect(projector, 'climb-podium');
  }, 240_000);
});

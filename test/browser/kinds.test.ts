import sharp from 'sharp';
import { expect, test } from 'vitest';
import { pictureFileName } from '../../src/school/banks/import/picture.js';
import { offerBank } from '../games/millionaire/banks.js';
import { describeInChromium, expectText, inspect } from '../support/chromium.js';
import { MATHS, rightFields, wrongFields } from '../support/kinds.js';
import { classNames, openLessonInChromium } from '../support/lesson.js';
import { startServer } from '../support/server.js';

async function diagram(server) {
  const drawing = `<svg xmlns="http://www.w3.org/2000/svg" width="900" height="600" font-size="60">
    <path d="M120 500H800L120 60z" fill="#cfe3ff" stroke="#000" stroke-width="6"/>
    <text x="50" y="300">3</text><text x="440" y="570">4</text><text x="480" y="260">c</text></svg>`;
  const bytes = await sharp(Buffer.from(drawing)).png().toBuffer();
  const file = pictureFileName(bytes);
  await server.services.banks.pictures.keep([{ file, bytes }]);
  return { file, description: 'A right triangle with sides 3, 4 and c' };
}

const focusOf = (page) => page.evaluate(() => document.activeElement.id);

describeInChromium('the kinds of question, in Chromium', () => {
  test('a class plays a maths bank with formulas, gaps and a diagram', async () => {
    const server = await startServer();
    const { teacher, projector, ana, ben, crowd } = await openLessonInChromium(server, { others: classNames(6) });
    const numeric = { ...MATHS.numeric, picture: await diagram(server) };
    await teacher.click('#mode-millionaire-class');
    await offerBank(server, [MATHS.gaps, numeric, MATHS.matching, MATHS.multiple, MATHS.choice]);
    await teacher.selectOption('[name=order]', 'bank');
    await teacher.click('#start');
    const crowdAnswers = async () => {
      const { log, number } = server.stateOf('millionaire-class', teacher.url().split('/').at(-1)).play;
      for (const [index, pupil] of crowd.entries()) {
        const fields = (index % 3 ? rightFields : wrongFields)(log.questions[number - 1], 'letters', 'curved');
        await (await pupil.reload()).press('#options button', fields);
      }
    };
    const next = async (number) => {
      await projector.click('#continue');
      for (const page of [ana, projector]) await page.waitForSelector(`#open-${number}`, { state: 'attached' });
    };
    const reveal = async (name, page) => {
      await projector.click('#reveal');
      await page.waitForSelector('#verdict');
      await inspect(page, name);
    };

    await expect.poll(() => focusOf(ana), { timeout: 30_000 }).toBe('parts-1-0');
    await ana.waitForSelector('.scripts');
    await ana.keyboard.type('half\nr');
    await ana.keyboard.press('Tab');
    await ana.keyboard.type('line');
    await crowdAnswers();
    await ana.keyboard.type('ar\n');
    await ana.waitForSelector('#parts-1-0-error');
    expect([await focusOf(ana), await ana.inputValue('#parts-1-2')]).toEqual(['parts-1-0', 'linear']);
    await inspect(ana, 'kinds-gaps');
    await ana.fill('#parts-1-0', '1/2');
    await ana.click('#send');
    await ben.fill('#parts-1-0', '0,5');
    await ben.selectOption('#parts-1-1', 'rises');
    await ben.fill('#parts-1-2', 'lineal');
    await inspect(ben, 'kinds-gaps');
    await ben.click('#send');
    await expectText(projector, '.emblem b', '8 of 8');
    await reveal('kinds-gaps-revealed', projector);
    await ben.waitForSelector('#verdict.bad');
    await teacher.click('#review');
    await teacher.click('[value="accepted 2 lineal"]');
    await ben.waitForSelector('#verdict.good');
    await inspect(teacher, 'kinds-review', { scrolls: true });

    await next(2);
    expect([await focusOf(ana), await ana.inputValue('[name=answer]')]).toEqual(['parts-2-0', '']);
    await inspect(projector, 'kinds-diagram');
    expect((await projector.locator('#asked img').boundingBox()).width).toBeGreaterThan(400);
    await inspect(ana, 'kinds-number');
    await ana.keyboard.type('-5\n');
    await crowdAnswers();
    await ana.waitForSelector('#sent');
    await reveal('kinds-number-revealed', ana);

    await next(3);
    await inspect(projector, 'kinds-matching');
    await inspect(ana, 'kinds-matching-pupil');
    await crowdAnswers();
    await reveal('kinds-matching-revealed', projector);

    await next(4);
    await ana.keyboard.type('ac');
    expect(await ana.locator('[name=answer]:checked').count()).toBe(2);
    await inspect(ana, 'kinds-ticks');
    await ana.keyboard.press('Enter');
    await crowdAnswers();
    await ana.waitForSelector('#sent');
    await reveal('kinds-ticks-revealed', ana);

    await next(5);
    await crowdAnswers();
    await reveal('kinds-ten-options', projector);
  }, 300_000);

  test('an update that draws the whole stage again leaves the typing and the focus alone', async () => {
    const server = await startServer();
    const { teacher, ana } = await openLessonInChromium(server);
    await offerBank(server, [MATHS.gaps]);
    await teacher.click('#mode-millionaire-class');
    await teacher.fill('[name=seconds]', '300');
    await teacher.click('#start');
    await ana.fill('.scripts #parts-1-0', '1/2');
    await ana.selectOption('#parts-1-1', 'rises');
    await ana.focus('#parts-1-2');
    await ana.keyboard.type('lin');
    await ana.evaluate(() =>
      document.addEventListener('htmx:after:swap', () => document.body.classList.add('swapped')),
    );
    // A page with a clock asks for everything again once the server is back.
    await server.restart();
    await ana.waitForSelector('.swapped');
    await ana.keyboard.type('ear');
    const values = await ana.locator('[name=part]').evaluateAll((parts) => parts.map(({ value }) => value));
    expect(values).toEqual(['1/2', 'rises', 'linear']);
  }, 120_000);
});

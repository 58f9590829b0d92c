import { expect, test } from 'vitest';
import { fromMarkdown } from '../../src/quiz/content/markdown.js';
import { pictureFileName } from '../../src/school/banks/import/picture.js';
import { offerBank, question } from '../games/millionaire/banks.js';
import { describeInChromium, inspect, newPage } from '../support/chromium.js';
import { MATHS } from '../support/kinds.js';
import { openLessonInChromium } from '../support/lesson.js';
import { startServer } from '../support/server.js';
import { signUp } from '../support/teacher.js';

const { raw } = String;

async function polygon(server, sides) {
  const corner = (_, at) => [Math.sin, Math.cos].map((part) => 150 - 130 * part((2 * Math.PI * at) / sides));
  const points = Array.from({ length: sides }, corner).join(' ');
  const bytes = Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="300" height="300"><polygon points="${points}" fill="#38c"/></svg>`,
  );
  const file = pictureFileName(bytes);
  await server.services.banks.pictures.keep([{ file, bytes }]);
  return { type: 'picture', file, description: `A shape with ${sides} sides` };
}

async function richQuestions(server) {
  const shapes = await Promise.all([3, 4, 5, 6].map((sides) => polygon(server, sides)));
  const formulas = [raw`\frac{1}{2}mv^2`, raw`\sqrt{2gh}`, raw`\frac{a+1}{2b}`, '10^{18}'].map(
    (one) => raw`\(${one}\)`,
  );
  return Object.entries({
    table: {
      text: fromMarkdown(
        'Which is **densest**?\n\n| | Oak | Ice | Iron |\n|-|-|-|-|\n| g | 7 | 9 | 79 |\n| cm<sup>3</sup> | 10 | 10 | 10 |',
      ),
    },
    code: {
      text: fromMarkdown(
        'What does it print?\n\n```\nfor n in range(3):\n    if n % 2:\n        print(n, "is the only odd number in this short range")\n```',
      ),
    },
    formulas: { text: raw`Which is \(E_k\), if $$W=\int_0^x F\,dx$$?`, options: formulas, explanation: formulas[0] },
    pictures: { text: ['Which comes next? ', ...shapes.slice(0, 3)] },
    'picture-options': { options: shapes.map((shape) => [shape]) },
  }).map(([name, details]) => [name, question(name, details)]);
}

async function expectOptionsInSightOnPhones(page) {
  const viewport = page.viewportSize();
  for (const width of [360, 320]) {
    await page.setViewportSize({ width, height: 640 });
    const { y, height } = await page.locator('[name=answer]').last().boundingBox();
    expect.soft(y + height, `the foot of the last option at ${width}`).toBeLessThanOrEqual(640);
  }
  await page.setViewportSize(viewport);
}

describeInChromium('formatted questions, in Chromium', () => {
  test('tables, code, formulas and pictures fit every screen of a class, asked and revealed', async () => {
    const server = await startServer();
    const { teacher, projector, ana } = await openLessonInChromium(server);
    const questions = await richQuestions(server);
    await offerBank(
      server,
      questions.map(([, asked]) => asked),
    );
    await inspect(teacher, 'content-modes', { scrolls: true });
    await teacher.click('#mode-millionaire-class');
    await teacher.selectOption('[name=order]', 'bank');
    await teacher.click('#start');
    for (const [index, [name]] of questions.entries()) {
      for (const [screen, page] of Object.entries({ ana, projector })) {
        await page.waitForSelector(`#open-${index + 1}`, { state: 'attached' });
        const areDrawn = () => page.evaluate(() => [...document.images].every((image) => image.naturalWidth > 0));
        await expect.poll(areDrawn, { timeout: 30_000 }).toBe(true);
        await inspect(page, `content-${name}-${screen}`);
      }
      if (name === 'pictures') await expectOptionsInSightOnPhones(ana);
      await projector.click('#reveal');
      await projector.waitForSelector('#verdict');
      await inspect(projector, `content-${name}-revealed`);
      await projector.click('#continue');
    }
  }, 300_000);

  test('every kind prints as a worksheet and a key, with nothing of the site around them', async () => {
    const server = await startServer();
    const page = await signUp(await newPage(server), server);
    await page.goto('/teacher/banks');
    await page.locator('[name=text]').evaluate((field) => Object.assign(field, { value: 'Snow is hot. {F}' }));
    await page.click('#preview');
    await page.waitForSelector('#save');
    await page.fill('[name=name]', 'Shapes and numbers');
    await page.click('#save');
    await page.waitForSelector('#worksheet');
    await inspect(page, 'worksheet-bank', { scrolls: true });
    const rich = (await richQuestions(server)).map(([, asked]) => asked);
    const entries = [...Object.values(MATHS), ...rich].map((one, id) => ({ id, question: one }));
    const bank = new URL(page.url()).pathname.split('/').at(-1);
    await server.services.banks.teachers.edit(bank, (contents) => ({ ...contents, entries }));
    for (const [name, link] of Object.entries({ worksheet: '#worksheet', key: '#other-sheet' })) {
      await page.click(link);
      await page.waitForURL(new RegExp(`/${name}`));
      await inspect(page, name, { scrolls: true });
      if (process.env.SCREENSHOTS) await page.pdf({ path: `${process.env.SCREENSHOTS}/${name}.pdf`, format: 'A4' });
      await page.emulateMedia({ media: 'print' });
      expect(await page.innerText('body')).toMatch(/^\s*Shapes and numbers/);
      await page.emulateMedia({ media: null });
    }
  }, 120_000);
});

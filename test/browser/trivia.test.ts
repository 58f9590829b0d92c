import { expect, test } from 'vitest';
import { offerBank, question } from '../games/trivia/fixtures.js';
import { lastQuestion } from '../support/answers.js';
import { describeInChromium, expectText, inspect, newPage } from '../support/chromium.js';
import { startServer } from '../support/server.js';

const contestOf = (server, page) => server.stateOf('trivia', page.url().split('/')[4]).contest;

async function roll(server, page, face) {
  await page.waitForSelector('#roll');
  server.rigged.push(face - 1);
  await page.click('#roll');
  await page.waitForSelector('#moving');
}

async function answer(server, page, isRight) {
  await page.waitForSelector('#answering');
  const { right } = lastQuestion(contestOf(server, page));
  await page.click(`[name=answer][value="${isRight ? right : Number(right === 0)}"]`);
  await page.waitForSelector('#continue');
}

async function fillNames(page, names) {
  for (const [index, name] of names.entries()) await page.fill(`#field-player-${index}`, name);
}

/** The built-in banks' longest names, and what French and Portuguese teachers would call the same topics. */
const TOPICS = [
  'Entertainment',
  'Divertissement',
  'Entretenimento',
  'Ciencias y naturaleza',
  'Sciences et nature',
  'Art and literature',
];

/** Runs in the page: the labels that are cut short, or that have a word split over two lines. */
function brokenAmong(labels) {
  const hasSplitWord = (node) =>
    [...node.data.matchAll(/\S+/g)].some(({ 0: word, index }) => {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      return range.getClientRects().length > 1;
    });
  const isCut = (label) => label.scrollWidth > label.clientWidth || label.scrollHeight > label.clientHeight + 2;
  return labels
    .filter((label) => isCut(label) || [...label.childNodes].some((node) => node instanceof Text && hasSplitWord(node)))
    .map((label) => label.textContent);
}

describeInChromium('Trivial in Chromium', () => {
  test('two browsers play each other to the end, one with scripts off', { timeout: 120_000 }, async () => {
    const server = await startServer();
    const [ana, ben] = [await newPage(server), await newPage(server, { scripts: false, language: 'es' })];
    await ana.goto('/trivia');
    await inspect(ana, 'trivia-menu');
    await ana.click('text=New game');
    await fillNames(ana, ['Ana']);
    await ana.selectOption('[name=guests]', '1');
    for (const category of [2, 3, 4, 5]) await ana.uncheck(`[name=categories][value="${category}"]`);
    await ana.check('[name=length][value=short]');
    await ana.click('#start');
    await ben.goto(await ana.textContent('#invite-link'));
    await inspect(ana, 'trivia-lobby');
    await ben.fill('[name=name]', 'Ben');
    await ben.click('#sit');

    await roll(server, ana, 2);
    await ana.click('.spot >> nth=0');
    await answer(server, ana, false);
    await inspect(ana, 'trivia-wrong');
    await ana.click('#continue');

    await roll(server, ben, 6);
    await inspect(ben, 'trivia-move');
    await ben.click('.spot[value="1"]');
    await expectText(ana, '#question', await ben.textContent('#question'));
    expect(await ana.locator('[name=answer]').count()).toBe(0);
    const clock = async () => (await ben.locator('.countdown b').screenshot({ animations: 'allow' })).toString('hex');
    await expect.poll(clock).not.toBe(await clock());
    await inspect(ben, 'trivia-question');
    await answer(server, ben, true);
    await ben.click('#continue');
    await roll(server, ben, 1);
    await ben.click('#moving [value="2"]');
    await answer(server, ben, true);
    await expectText(ana, '#game-over h1', 'Ben wins!');
    await inspect(ana, 'trivia-over');

    await ana.click('text=Statistics');
    await inspect(ana, 'trivia-ranking');
    await ana.click('#own >> text=Ana');
    await inspect(ana, 'trivia-career');
    await ana.click('text=Finished games');
    await inspect(ana, 'trivia-finished');
  });

  test('six players fit the screen in Spanish, and play by keyboard', { timeout: 120_000 }, async () => {
    const server = await startServer();
    const page = await newPage(server, { language: 'es' });
    await page.goto('/trivia/rules');
    await inspect(page, 'trivia-rules');
    await page.click('#continue');
    await fillNames(page, ['María de los Ángeles Paz', 'Bruno', 'Carla', 'Darío', 'Eva', 'Félix']);
    await inspect(page, 'trivia-setup');
    await page.click('#start');
    await roll(server, page, 1);
    await page.keyboard.press('a');
    await answer(server, page, true);
    await page.keyboard.press('Enter');
    await page.waitForSelector('#roll:focus');
    await roll(server, page, 6);
    await page.waitForSelector('.way:focus');
    await inspect(page, 'trivia-move');
    await page.keyboard.press('c');
    await page.waitForSelector('#answering');
    await inspect(page, 'trivia-question');
    await page.click('#dialog >> text=Pausar');
    await page.click('#dialog >> text=Opciones');
    await page.waitForSelector('#end');
    await inspect(page, 'trivia-options');
    await page.click('#skip');
    await page.click('#dialog >> text=Reanudar');
    await roll(server, page, 6);
    await page.keyboard.press('b');
    await answer(server, page, true);
    await inspect(page, 'trivia-wedge');
    await page.goto('/trivia/load');
    await inspect(page, 'trivia-load');
  });

  test('long categories are written out whole, on the wheel and on the buttons', async () => {
    const server = await startServer();
    await offerBank(
      server,
      TOPICS.map((category, number) => question(number, { category })),
    );
    const page = await newPage(server, { language: 'fr' });
    await page.goto('/trivia/new');
    await fillNames(page, ['Ana', 'Ben']);
    await page.selectOption('[name=bank]', 'own');
    await page.waitForSelector('#field-categories >> text=Divertissement');
    await page.click('#start');
    await roll(server, page, 6);
    await inspect(page, 'trivia-long-categories');
    for (const [width, height] of [
      [1366, 768],
      [1024, 768],
      [1024, 625],
      [360, 640],
      [320, 640],
    ]) {
      await page.setViewportSize({ width, height });
      expect.soft(await page.$$eval('.legend span, .way', brokenAmong), `at ${width}x${height}`).toEqual([]);
    }
  });

  test('choosing a bank lists its categories, and a long question stays readable', async () => {
    const server = await startServer();
    const wordy = {
      text: 'A long question. '.repeat(30),
      options: [...'abcdef'].map((end) => 'a long option '.repeat(7) + end),
    };
    await offerBank(server, [question(1, wordy)]);
    const page = await newPage(server);
    await page.goto('/trivia/new');
    await fillNames(page, ['Ana', 'Ben']);
    await page.uncheck('[name=categories][value="0"]');
    await page.selectOption('[name=bank]', 'own');
    await page.waitForSelector('#field-categories >> text=Purple');
    await expect.poll(() => page.locator('[name=categories]:checked').count()).toBe(6);
    await page.click('#start');
    await roll(server, page, 3);
    await page.keyboard.press('a');
    await page.waitForSelector('#answering');
    await inspect(page, 'trivia-wordy');
  });
});

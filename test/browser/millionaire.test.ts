import { expect, test } from 'vitest';
import { readBuiltInQuestions } from '../../src/school/banks/built-in.js';
import { lettersOf, offerBank, question } from '../games/millionaire/banks.js';
import { describeInChromium, expectText, inspect, newPage, SCRIPTS } from '../support/chromium.js';
import { startServer } from '../support/server.js';

const lettersOn = (server, page) => lettersOf(server, page.url().split('/')[4]);

async function begin(page, name) {
  await page.goto('/millionaire/new');
  await page.fill('[name=name]', name);
  await page.keyboard.press('Enter');
  await page.waitForSelector('#greeting');
  await page.waitForLoadState();
}

async function goOn(page) {
  await page.click('#continue');
  await page.waitForSelector('#walk');
}

async function answer(server, page, which) {
  await page.click(`[name=answer][value=${lettersOn(server, page)[which]}]`);
  await page.waitForSelector('#solution');
}

async function spendLifelines(page) {
  for (const lifeline of ['audience', 'phone', 'fifty']) {
    await page.click(`[name=lifeline][value=${lifeline}]`);
    await page.waitForSelector(`#hint-${lifeline}`);
  }
}

describeInChromium('50x15 in Chromium', () => {
  test.each(SCRIPTS)('is won with $mode', async ({ scripts }) => {
    const server = await startServer();
    const page = await newPage(server, { scripts, language: 'es', reducedMotion: 'reduce' });
    await page.goto('/millionaire/rules');
    await inspect(page, 'millionaire-rules');
    await page.click('#continue');
    await inspect(page, 'millionaire-setup');
    await begin(page, 'Lucía');
    await inspect(page, 'millionaire-greeting');
    for (let number = 1; number <= 15; number++) {
      await goOn(page);
      if (number === 14) await inspect(page, 'millionaire-question');
      if (number === 10) await spendLifelines(page);
      if (number === 10) await inspect(page, 'millionaire-lifelines');
      await answer(server, page, 'right');
      if (number === 10) await inspect(page, 'millionaire-right');
    }
    await expectText(page, '#prize', '300.000 €');
    await inspect(page, 'millionaire-won');
    await page.click('#credits');
    await page.waitForSelector('[role=dialog]');
    await inspect(page, 'millionaire-credits');
    await page.click('[data-close]');
    await page.getByRole('link', { name: 'Mejores resultados' }).click();
    await expectText(page, '#results tbody', '1 Lucía 15 3 300.000 €');
    await inspect(page, 'millionaire-best');
    await page.goto('/millionaire');
    await inspect(page, 'millionaire-welcome');
  });

  test('is played by keys alone, and sounds are fetched only once switched on', async () => {
    const server = await startServer();
    const page = await newPage(server);
    const sounds = [];
    page.on('request', (request) => request.url().endsWith('.wav') && sounds.push(request.url()));
    await page.addInitScript(() => {
      const { play } = HTMLMediaElement.prototype;
      HTMLMediaElement.prototype.play = function () {
        globalThis.player = this;
        return play.call(this);
      };
    });
    await begin(page, 'Sam');
    await page.waitForSelector('#continue:focus');
    await page.keyboard.press('Enter');
    await page.waitForSelector('#open-1:focus');
    await page.keyboard.press('z');
    await page.getByRole('alert').getByText('That is not an option').waitFor();
    await page.keyboard.press('1');
    await page.waitForSelector('#hint-fifty');
    await page.keyboard.press(lettersOn(server, page).right.toLowerCase());
    await page.waitForSelector('#continue:focus');
    await page.keyboard.press('Enter');
    await page.waitForSelector('#open-2:focus');
    expect(sounds).toEqual([]);

    await page.getByRole('button', { name: 'Turn sound on' }).click();
    await page.getByRole('button', { name: 'Turn sound off' }).waitFor();
    await page.waitForLoadState();
    await page.keyboard.press('2');
    await expect.poll(() => page.evaluate(() => globalThis.player?.currentTime ?? 0)).toBeGreaterThan(0);
    expect(await page.$eval('audio', (audio) => audio.paused)).toBe(true);
    expect(sounds[0]).toContain('/lifeline.');

    await page.keyboard.press('p');
    await page.waitForSelector('#confirm-walk:focus');
    await inspect(page, 'millionaire-walk');
    await page.keyboard.press('Enter');
    await expectText(page, '#game-over #prize', '€150');
    await page.waitForSelector('#continue:focus');
    await inspect(page, 'millionaire-walked');
  });

  test('a long question with a picture and six long options fits the screen', async () => {
    const server = await startServer();
    const details = {
      text: 'A train leaves the station at nine and runs at a steady speed along the line in the picture. '.repeat(3),
      options: [...'123456'].map((hour) => `It arrives at ${hour} o’clock, having stopped twice on the way there`),
      explanation: 'Divide the distance by the speed, then add the two stops. '.repeat(2),
      picture: { file: 'line.svg', description: 'A railway line' },
      category: 'Problems about distance, speed and time',
    };
    await offerBank(server, [question('train', details)]);
    const page = await newPage(server);
    await page.route('**/pictures/line.svg', (route) => route.fulfill({ path: 'public/pictures/lost.svg' }));
    await begin(page, 'Maximiliana Wollstonecra');
    await goOn(page);
    await inspect(page, 'millionaire-long');
    await spendLifelines(page);
    await inspect(page, 'millionaire-long-lifelines');
    await page.click(`[name=answer]:enabled:not([value=${lettersOn(server, page).right}])`);
    await expectText(page, '#game-over #prize', '€0');
    await inspect(page, 'millionaire-failed');
  });

  test('the longest built-in texts fit the screen together', async () => {
    const questions = [...(await readBuiltInQuestions('es')), ...(await readBuiltInQuestions('en'))];
    const longest = (read) => questions.flatMap(read).sort((one, other) => other.length - one.length);
    const [text] = longest((one) => one.text);
    const [explanation] = longest((one) => one.explanation);
    const server = await startServer();
    const options = longest((one) => one.options).slice(0, 4);
    await offerBank(server, [question('longest', { text, explanation, options })]);
    const page = await newPage(server, { language: 'es' });
    await begin(page, 'María del Carmen');
    await goOn(page);
    await answer(server, page, 'wrong');
    await inspect(page, 'millionaire-longest');
  });
});

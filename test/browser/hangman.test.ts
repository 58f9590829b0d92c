import { expect, test } from 'vitest';
import { fileOf, GIF, openDesk } from '../school/banks/editor/support.js';
import { describeInChromium, expectText, inspect, newPage, SCRIPTS } from '../support/chromium.js';
import { openLesson } from '../support/lesson.js';
import { startServer } from '../support/server.js';

async function begin(page, word, button = 'Play here') {
  await page.goto('/hangman');
  await page.fill('[name=word]', word);
  await page.getByRole('button', { name: button }).click();
  await page.waitForSelector('#clue');
  await page.waitForLoadState();
}

describeInChromium('hangman in Chromium', () => {
  test.each(SCRIPTS)('is played to the end with $mode', async ({ scripts }) => {
    const page = await newPage(await startServer(), { scripts });
    await page.goto('/hangman/rules');
    await inspect(page, 'hangman-rules');
    await page.click('#continue');
    await inspect(page, 'hangman-setup');
    await begin(page, 'Tiburón');
    for (const letter of 'TEAOS') {
      await page.click(`#key-${letter}`);
      await page.waitForSelector(`#key-${letter}:disabled`);
    }
    await expectText(page, '#clue', 'T____Ó_');
    await inspect(page, 'hangman-play');
    for (const letter of 'IBURN') await page.click(`#key-${letter}`);
    await expectText(page, '#game-over h2', 'You won!');
    await inspect(page, 'hangman-won');
  });

  test('clicks and keys count in a browser that does not say which button sent a form, as Safari 15.3', async () => {
    const page = await newPage(await startServer());
    await page.addInitScript(() => delete SubmitEvent.prototype.submitter);
    await begin(page, 'Tiburón');
    await page.click('#key-T');
    await page.waitForSelector('#key-T:disabled');
    await page.keyboard.type('b');
    await expectText(page, '#clue', 'T_B____');
  });

  test('quickly typed keys all count, and the focus is never lost', async () => {
    const page = await newPage(await startServer());
    await begin(page, 'The quick brown fox jumps over the lazy dog, twice every day');
    await page.focus('#key-A');
    await page.keyboard.press('Enter');
    await page.waitForSelector('#key-B:focus');
    await page.keyboard.type('the7');
    await expectText(page, '#tried', 'Tried: A T H E');
    await expectText(page, '[role=alert]', 'That is not one of the letters. It costs you nothing.');
    await inspect(page, 'hangman-phrase');
  });

  test("a short answer's picture is part of its hint, alone and in a room", async () => {
    const { server, teacher } = await openDesk();
    await (await teacher.open('/teacher/banks')).press('#create', { name: 'Pictures' });
    const bank = teacher.id;
    await (await teacher.press('#add-short-answer')).press('#save', {
      text: 'What is this called?',
      answer: 'a small dark dot',
      picture: fileOf('x.gif', GIF),
      description: 'A square',
    });
    await teacher.press('#offer');
    const page = await newPage(server);
    await page.goto('/hangman');
    await page.click('[value=bank]');
    await expect.poll(() => page.getByAltText('A square').evaluate((picture) => picture.naturalWidth)).toBe(1);
    await inspect(page, 'hangman-picture');

    const lesson = await openLesson(server, [], { teacher });
    await page.goto(`/join/${lesson.code.replace(/\s/g, '')}`);
    await page.click('main button');
    await page.waitForSelector('.waiting');
    await lesson.start('hangman-class', { bank });
    await page.getByAltText('A square').waitFor();
    await page.click('#key-Z');
    await expectText(page, '#misses', '1');
    await inspect(page, 'hangman-class-picture');

    await lesson.start('hangman-class', { words: 'sun; Hot' });
    await expectText(page, '#hint', 'Hot');
    const [hint, clue] = await Promise.all(['#hint', '#clue'].map((id) => page.locator(id).boundingBox()));
    expect(clue.y, 'a short word stays under its hint').toBeGreaterThanOrEqual(hint.y + hint.height);
  });

  test('a guess made while the server is down is shown as waiting, and counts once it is back', async () => {
    const server = await startServer();
    const page = await newPage(server);
    await begin(page, 'hola');
    await server.stop();
    await page.click('#key-H');
    await page.waitForSelector('#offline');
    await page.waitForSelector('#key-H[data-sent]');
    await server.start();
    await expectText(page, '#clue', 'H___');
    expect(await page.locator('#offline,[data-sent]').count()).toBe(0);
  });

  test.each(SCRIPTS)('the setter follows a friend with $mode', async ({ scripts }) => {
    const server = await startServer();
    const [setter, friend] = [await newPage(server, { scripts }), await newPage(server)];
    await begin(setter, 'sol', 'Get a link');
    await inspect(setter, 'hangman-invite');
    await friend.goto(await setter.textContent('#invite-link'));
    await friend.click('#key-O');
    await expectText(setter, '#clue', '_O_');
  });
});

import { expect, onTestFinished, test, vi } from 'vitest';
import { GIF, quizCsv } from '../school/banks/editor/support.js';
import { describeInChromium, inspect, newPage, SCRIPTS } from '../support/chromium.js';
import { startServer } from '../support/server.js';
import { startEveryGame } from '../support/solo-games.js';
import { newTeacher, PASSWORD, signUp } from '../support/teacher.js';
import { Visitor } from '../support/visitor.js';

describeInChromium('shared computers and teachers', () => {
  test.each(SCRIPTS)('a pupil brings their games, gives one up and leaves, with $mode', async ({ scripts }) => {
    const server = await startServer();
    const elsewhere = new Visitor(server);
    await startEveryGame(elsewhere);
    const code = (await elsewhere.open('/me')).text('#return-code');
    const page = await newPage(server, { scripts });
    await page.goto('/me');
    await page.fill('[name=code]', code);
    await page.keyboard.press('Enter');
    await page.waitForSelector('#my-games');
    await inspect(page, 'home-with-games', { scrolls: true });
    await page.click('#my-games');
    await page.click('main summary');
    await inspect(page, 'my-games');
    await page.click('[name=match]');
    await page.waitForSelector('.given-up');
    expect(await page.locator('.my-games li').count()).toBe(4);
    await page.click('#continue');
    await page.click('#not-me');
    expect(await page.textContent('#return-code')).toBe(code);
    await inspect(page, 'not-me');
    await page.click('button#not-me');
    await page.waitForSelector('text=I have a return code');
  });

  test('the first teacher removes a colleague', async () => {
    const server = await startServer();
    const page = await signUp(await newPage(server), server, 'Marta');
    await (await newTeacher(server, 'Luis')).press('#open-room', { name: '3B' });
    await page.goto('/teacher/site');
    await page.click('#invite');
    await page.waitForSelector('#invite-link');
    await inspect(page, 'staff', { scrolls: true });
    await page.click('[aria-label="Remove Luis"]');
    await page.waitForSelector('#remove-teacher');
    await inspect(page, 'remove-teacher');
    await page.click('#remove-teacher');
    expect(await page.textContent('#staff .done')).toContain('handed over');
  });

  test.each(SCRIPTS)('typed work outlasts a turned page and a lapsed sign-in, with $mode', async ({ scripts }) => {
    const server = await startServer();
    const page = await signUp(await newPage(server, { scripts }), server);
    await page.goto('/teacher/banks/import');
    await page.fill('[name=text]', `${quizCsv(60)}\nWhich is even?,2,3`);
    await page.click('#preview');
    await page.fill('[name=name]', 'Doubles');
    await page.click('.pager button');
    await page.waitForURL(/page=2/);
    await inspect(page, 'preview-page-2', { scrolls: true });
    await page.press('[name=name]', 'Enter');
    await page.waitForSelector('h1:text("Doubles")');

    await page.click('[href*="/questions/1"]');
    const picture = { name: 'año.gif', mimeType: 'image/gif', buffer: GIF };
    await page.fill('[name=text]', 'First line\n"Second" línea');
    await page.fill('[name=description]', 'A dot');
    await page.setInputFiles('[name=picture]', picture);
    vi.setSystemTime(Date.now() + 13 * 3_600_000);
    onTestFinished(() => void vi.useRealTimers());
    await page.click('#save');
    await page.fill('[name=sign-in-password]', PASSWORD);
    await inspect(page, 'sign-in-again');
    await page.click('#sign-in');
    await page.setInputFiles('[name=picture]', picture);
    await inspect(page, 'send-again');
    await page.click('#send-again');
    expect(await page.textContent('.shown:has(img[alt="A dot"])')).toMatch(/First line\s+"Second" línea/);
  });
});

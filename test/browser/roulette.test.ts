import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { describeInChromium, expectText, inspect, newPage, SCRIPTS } from '../support/chromium.js';
import { startServer } from '../support/server.js';

async function sit(page, name) {
  await page.goto('/roulette');
  await page.fill('[name=name]', name);
  await page.press('[name=money]', 'Enter');
  await page.waitForSelector('#chips');
  return page;
}

async function bet(page, square, chips) {
  await page.click(`#square-${square}`);
  await page.fill('[name=chips]', String(chips));
  await page.press('[name=chips]', 'Enter');
  await page.waitForSelector('.modal', { state: 'detached' });
}

describeInChromium('roulette in Chromium', () => {
  test.each(SCRIPTS)('a round is played with $mode', async ({ scripts }) => {
    const server = await startServer();
    const page = await newPage(server, { scripts, language: 'es' });
    await page.goto('/roulette');
    await inspect(page, 'roulette-join');
    await sit(page, 'Nutria Valiente');
    await bet(page, '17', 10);
    await page.click('#square-row-3');
    await page.selectOption('[name=kind]', 'column');
    if (!scripts) await page.click('#change-kind');
    await expect.poll(() => page.locator('[name=target] option').count()).toBe(4);
    expect(await page.inputValue('[name=target]')).toBe('');
    await page.selectOption('[name=target]', '1');
    await page.fill('[name=chips]', '5');
    await inspect(page, 'roulette-bet');
    await page.click('#bet');
    await expectText(page, '#chips', '785');
    server.rigged.push(17);
    await page.click('#spin');
    await expectText(page, '#result', '17');
    await expectText(page, '#chips', '1155');
    await inspect(page, 'roulette-result');
    await page.click('#continue');
    await page.waitForSelector('#spin');
    await page.click('#leave');
    await expectText(page, '#cashed', '1355 €');
    await inspect(page, 'roulette-left');
    for (const path of ['history', 'rules']) {
      await page.goto(`/roulette/${path}`);
      await inspect(page, `roulette-${path}`, { scrolls: true });
    }
  });

  test('browsers share the table live, and nothing disturbs a form being filled in', async () => {
    const server = await startServer();
    const ana = await sit(await newPage(server), 'Ana');
    const ben = await sit(await newPage(server), 'Ben');
    const old = await sit(await newPage(server, { scripts: false }), 'Brave Otter');
    await ana.fill('[name=amount]', '12');
    await ana.click('#square-8');
    await ana.waitForSelector('[name=chips]:focus');
    await ana.keyboard.type('25');
    for (const square of ['8', 'odd', 'row-11', '0']) await bet(ben, square, 120);
    await bet(old, '8', 3);
    await expectText(ana, '#square-8', '8 Ben 120 Brave Otter 3');
    await ana.keyboard.press('Enter');
    await expectText(ben, '#square-8 span:last-of-type', 'Ana 25');
    await ana.waitForSelector('#square-8 a:focus');
    expect(await ana.inputValue('[name=amount]')).toBe('12');
    await ana.click('#square-row-12');
    await ana.waitForSelector('.modal');
    await ana.keyboard.press('Escape');
    await bet(ana, 'row-12', 2);
    await inspect(ana, 'roulette-table');
    await server.restart();
    await ben.click('#spin');
    await ana.waitForSelector('#result');
    await inspect(old, 'roulette-table');
    await old.frameLocator('iframe').getByRole('link').click();
    await expectText(old, '#result', await ana.textContent('#result'));
  });

  test('an open page follows a server that has gone back to a backup', async () => {
    const server = await startServer();
    const page = await sit(await newPage(server), 'Ana');
    const file = join(server.folder, 'roulette/table.json');
    // Stopping files what the journal holds.
    await server.restart();
    const backup = readFileSync(file);
    await bet(page, '8', 30);
    await server.stop();
    writeFileSync(file, backup);
    await server.start();
    await expectText(page, '#chips', '800');
  });

  test('the countdown spins the wheel with no click', async () => {
    const server = await startServer({ realClock: true });
    await server.set({ 'roulette-countdown': 2 });
    const page = await sit(await newPage(server), 'Ana');
    await bet(page, 'even', 1);
    await page.waitForSelector('#result');
    expect(await page.locator('.net').textContent()).toMatch(/You win 2 chips|You lose 1 chip/);
  });
});

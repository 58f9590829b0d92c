import { expect, test } from 'vitest';
import { craftSquares } from '../games/battleship/support.js';
import { describeInChromium, expectText, inspect, newPage, SCRIPTS } from '../support/chromium.js';
import { startServer } from '../support/server.js';

const idOf = (page) => new URL(page.url()).pathname.split('/')[2];

async function begin(page, button, { size, dimensions = 2 }) {
  await page.goto('/battleship');
  await page.click('#more-options summary');
  await page.check(`[name=dimensions][value="${dimensions}"]`);
  await page.selectOption('[name=size]', String(size));
  await page.click(button);
  await page.waitForURL(/battleship\/\w+/);
}

async function deploy(page) {
  await page.click('#random');
  await page.click('#ready');
  await page.waitForSelector('.battle');
}

async function type(page, square) {
  await page.locator('#field-square').pressSequentially(square);
  await page.press('#field-square', 'Enter');
  await page.waitForSelector(`#reports :text("→ ${square}:") >> nth=0`);
}

describeInChromium('battleship in Chromium', () => {
  test.each(SCRIPTS)('a bot is beaten with $mode', async ({ scripts }) => {
    const server = await startServer();
    const page = await newPage(server, { scripts });
    await begin(page, '#play-bot', { size: 6 });
    await page.click('[for=craft-Cruiser]');
    await page.click('[for=heading-SOUTH]');
    await page.click('#own-B2 button');
    await page.waitForSelector('#own-B4.craft');
    await page.hover('#own-E2 button');
    await inspect(page, 'battleship-placing');
    await deploy(page);
    for (const [index, square] of craftSquares(server, idOf(page), 1).entries()) {
      await page.click(`#sea-${square} button`);
      await page.waitForSelector(`#sea-${square}.last`);
      if (index === 5) await inspect(page, 'battleship-battle');
    }
    await expectText(page, '#game-over', 'You win!');
    await inspect(page, 'battleship-won');
  });

  test('friends see each other’s moves at once, and the typing field keeps the focus', async () => {
    const server = await startServer();
    const [ana, luis] = [await newPage(server), await newPage(server, { language: 'es' })];
    await begin(ana, '#play-friend', { size: 20 });
    await inspect(ana, 'battleship-lobby');
    await luis.goto(await ana.textContent('#invite-link'));
    await inspect(luis, 'battleship-join');
    await luis.fill('[name=name]', 'Luis');
    await luis.click('#join');
    await deploy(ana);
    await deploy(luis);
    await expectText(ana, '.headline', 'Your turn: fire!');
    await type(ana, 'T20');
    await luis.waitForSelector('#own-T20.last');
    await luis.click('#sea-C3 button');
    await ana.waitForSelector('#own-C3.last');
    expect(await ana.inputValue('#field-square:focus')).toBe('');
    await ana.click('#resign');
    await ana.click('#confirm-resign');
    await ana.click('#rematch');
    await expectText(luis, '#rematch', 'Aceptar la revancha');
    await inspect(luis, 'battleship-largest');
  });

  test('3D shows one layer, and maps of the others', async () => {
    const server = await startServer();
    const page = await newPage(server, { language: 'es' });
    await begin(page, '#play-bot', { size: 10, dimensions: 3 });
    await inspect(page, 'battleship-cube-placing');
    await deploy(page);
    const bomber = craftSquares(server, idOf(page), 1).slice(14, 26);
    for (const square of bomber) await type(page, square);
    await page.click(`#sea-layer-${bomber[0].split('-')[1]}`);
    await page.waitForSelector('#sea-pictures .wreck');
    await inspect(page, 'battleship-cube');
  });

  test('a game between scripts plays by itself until it is paused', async () => {
    const page = await newPage(await startServer(), { language: 'es' });
    for (const name of ['rules', '', 'watch']) {
      await page.goto(`/battleship/${name}`);
      await inspect(page, `battleship-${name || 'setup'}`);
    }
    await page.click('#watch');
    await page.waitForSelector('.onlooker > :first-child td.last');
    await page.click('#toggle');
    await expectText(page, '#toggle', 'Reproducir');
    const paused = await page.textContent('#shot');
    await page.waitForTimeout(900);
    expect(await page.textContent('#shot')).toBe(paused);
    await page.click('#last');
    await expectText(page, '#game-over', '¡Gana Semilla 69!');
    await inspect(page, 'battleship-replay');
  });
});

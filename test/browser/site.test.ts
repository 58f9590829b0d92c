import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/lib/i18n/language.js';
import { describeInChromium, inspect, newPage } from '../support/chromium.js';
import { startServer } from '../support/server.js';

describeInChromium('the site in Chromium', () => {
  test.each(LANGUAGES)('the common pages in %s', async (language) => {
    const page = await newPage(await startServer(), { language });
    for (const [name, path] of Object.entries({ home: '/', join: '/join', missing: '/nowhere' })) {
      await page.goto(path);
      await inspect(page, `${name}-${language}`);
    }
    await page.goto('/roulette');
    await page.press('[name=money]', 'Enter');
    await page.waitForSelector('#chips');
    await page.goto('/me');
    await inspect(page, `me-${language}`);
    await page.goto('/');
    expect(await page.locator('.unfinished a').count()).toBe(1);
    await inspect(page, `home-known-${language}`, { scrolls: true });
  });

  test.each(LANGUAGES)('the list of languages in %s fits, and works by keyboard without scripts', async (language) => {
    const page = await newPage(await startServer(), { language, scripts: false });
    await page.goto('/battleship');
    await page.press('.languages summary', 'Enter');
    const buttons = await page.locator('[name=language]').all();
    expect(buttons.length).toBe(LANGUAGES.length - 1);
    for (const width of [320, 360, 1024, 1280]) {
      await page.setViewportSize({ width, height: 625 });
      for (const button of buttons) {
        const box = await button.boundingBox();
        const margins = [box.x, width - box.x - box.width, 625 - box.y - box.height];
        expect(Math.min(...margins), `${width} pixels wide`).toBeGreaterThanOrEqual(0);
      }
    }
    const first = await buttons[0].getAttribute('value');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await page.waitForSelector(`html[lang="${first}"]`);
    expect(new URL(page.url()).pathname).toBe('/battleship');
  });

  test('a browser that has scripts on but cannot run htmx gets the fallback', async () => {
    const page = await newPage(await startServer());
    await page.route('**/*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
    await page.goto('/roulette');
    await page.press('[name=money]', 'Enter');
    await page.waitForSelector('#chips');
    expect(await page.isVisible('#check-again')).toBe(true);
  });
});

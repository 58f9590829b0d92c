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

  test('a browser that has scripts on but cannot run htmx gets the fallback', async () => {
    const page = await newPage(await startServer());
    await page.route('**/*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
    await page.goto('/roulette');
    await page.press('[name=money]', 'Enter');
    await page.waitForSelector('#chips');
    expect(await page.isVisible('#check-again')).toBe(true);
  });
});

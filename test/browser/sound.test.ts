import { expect, test } from 'vitest';
import { describeInChromium, inspect, newPage } from '../support/chromium.js';
import { startServer } from '../support/server.js';

/** Runs in the page. Safari's rule: an element plays only once a press has loaded that same element. */
function followSafarisRule() {
  const allowed = new WeakSet();
  globalThis.played = [];
  HTMLMediaElement.prototype.load = function () {
    if (!globalThis.isUnpressed && /click|keydown/.test(globalThis.event?.type)) allowed.add(this);
  };
  HTMLMediaElement.prototype.play = async function () {
    if (!allowed.has(this)) throw new DOMException('', 'NotAllowedError');
    globalThis.played.push(this.src);
  };
}

describeInChromium('sound and arrow keys, in Chromium', () => {
  test("battleship is played by arrows, and each shot sounds once under Safari's rule", async () => {
    const page = await newPage(await startServer());
    const played = () => page.evaluate(() => globalThis.played.length);
    await page.addInitScript(followSafarisRule);
    await page.goto('/battleship');
    await inspect(page, 'battleship-usual');
    await page.click('[name=sound]');
    await page.waitForSelector('[name=sound][value=off]');
    for (const button of ['#play-bot', '[value=random]', '[value=ready]']) await page.click(button);
    await page.waitForSelector('.enemy');
    await page.reload();
    // As on a projector that nobody has touched.
    await page.evaluate(() => Object.assign(globalThis, { isUnpressed: true }));

    await page.focus('.enemy .scroller');
    for (const key of ['Down', 'Up', 'Down', 'Right', 'Right']) await page.keyboard.press(`Arrow${key}`);
    expect(await page.evaluate(() => document.activeElement.value)).toBe('C2');
    await page.keyboard.press('Enter');
    const allow = page.getByRole('button', { name: 'Press to allow sound' });
    await allow.waitFor();
    await page.evaluate(() => Object.assign(globalThis, { isUnpressed: false }));
    await allow.click();
    await page.click('.enemy [value=E5]');
    await expect.poll(played).toBe(1);

    await page.reload();
    expect([await played(), await page.textContent('[name=sound]')]).toEqual([0, 'Turn sound off']);
  }, 120_000);
});

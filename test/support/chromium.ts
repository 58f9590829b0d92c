import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, onTestFinished } from 'vitest';
import { executablePath } from './find-chromium.js';
import { expectToFit } from './fit.js';

/** Not localhost, which browsers treat as secure and which so hides what breaks on a school network. */
const HOST = 'aula.test';

export const SCRIPTS = [
  { mode: 'scripts on', scripts: true },
  { mode: 'scripts off', scripts: false },
];

let browser;

/** A suite that needs Chromium. Without one it is skipped aloud; under CI that is a failure. */
export function describeInChromium(name, suite) {
  if (!executablePath && process.env.CI) throw new Error('CI needs Chromium');
  if (!executablePath) process.stderr.write(`Skipped "${name}": no Chromium found. Set CHROMIUM_PATH to run it.\n`);
  describe.skipIf(!executablePath)(name, () => {
    afterAll(async () => {
      await (await browser)?.close();
      browser = undefined;
    });
    suite();
  });
}

/** A new browser session at 1024x768. The test fails on any script error, or any request to another host. */
export async function newPage(server, { scripts = true, language = 'en', ...options } = {}) {
  // Loaded late, since tests that never open a browser import this file too.
  const { chromium } = await import('playwright-core');
  browser ??= chromium.launch({ executablePath, args: [`--host-resolver-rules=MAP ${HOST} 127.0.0.1`] });
  const baseURL = `http://${HOST}:${server.port}`;
  const context = await (await browser).newContext({
    baseURL,
    javaScriptEnabled: scripts,
    locale: language,
    viewport: { width: 1024, height: 768 },
    // Without scripts Playwright cannot tell when an animation has ended.
    reducedMotion: scripts ? 'no-preference' : 'reduce',
    ...options,
  });
  const page = await context.newPage();
  const faults = [];
  page.setDefaultTimeout(30_000);
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => /Content Security Policy|htmx:/.test(message.text()) && faults.push(message.text()));
  page.on(
    'request',
    (request) => /^http/.test(request.url()) && !request.url().startsWith(baseURL) && faults.push(request.url()),
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return Object.assign(page, { scripts });
}

/** Waits until the element's text, spaces aside, is `text`. */
export async function expectText(page, selector, text) {
  const read = async () => (await page.textContent(selector)).replace(/\s/g, '');
  await expect.poll(read).toBe(text.replace(/\s/g, ''));
}

async function photograph(page, name) {
  if (!process.env.SCREENSHOTS) return;
  mkdirSync(process.env.SCREENSHOTS, { recursive: true });
  await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`), fullPage: true });
}

/**
 * Holds the current screen to the site's standards: axe finds nothing, and it fits the screens of a school (see
 * `expectToFit`). With SCREENSHOTS=folder it is also photographed at each size.
 */
export async function inspect(page, name, { scrolls = false } = {}) {
  await page.waitForLoadState();
  const fitting = { scrolls, onSize: (label) => photograph(page, label) };
  if (!page.scripts) return expectToFit(page, `${name}-no-scripts`, fitting);
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) {
      const { target } = animation.effect;
      if (!target.closest('.countdown') && animation.effect.getComputedTiming().endTime !== Infinity)
        animation.finish();
    }
  });
  await photograph(page, name);
  await page.evaluate((await import('axe-core')).default.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run({ rules: { 'target-size': { enabled: true } } }));
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect.soft(found, `axe on ${name}`).toEqual([]);
  await expectToFit(page, name, fitting);
}

import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { chromium } from 'playwright-core';
import { projectPath } from '../../src/lib/project.js';
import { readBuiltInQuestions } from '../../src/school/banks/built-in.js';
import { executablePath } from '../support/find-chromium.js';
import { afterMeasure, median, serve } from './tools.js';

const SLOW_NETWORK = { offline: false, latency: 400, downloadThroughput: 50_000, uploadThroughput: 50_000 };
const SLOWDOWN = 6;
const CLICKS = 15;

async function launch() {
  const browser = await chromium.launch({ executablePath, args: ['--host-resolver-rules=MAP aula.test 127.0.0.1'] });
  afterMeasure(() => browser.close());
  return browser;
}

async function slowPage(browser, { port }, rate = SLOWDOWN) {
  const context = await browser.newContext({
    baseURL: `http://aula.test:${port}`,
    locale: 'en',
    viewport: { width: 1024, height: 768 },
  });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate });
  return { page, devtools };
}

/** Usable is the later of the first paint and the form having been parsed; the page has no script to wait for. */
export async function measureJoin() {
  const [server, browser] = [await serve(), await launch()];
  const runs = [];
  for (let run = 0; run < 5; run++) {
    const { page, devtools } = await slowPage(browser, server);
    await devtools.send('Network.enable');
    await devtools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
    await page.goto('/join');
    await page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length > 0);
    runs.push(
      await page.evaluate(() => {
        const [navigation] = performance.getEntriesByType('navigation');
        const [paint] = performance.getEntriesByName('first-contentful-paint');
        const bytes = performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0);
        return { ms: Math.max(paint.startTime, navigation.domInteractive), bytes };
      }),
    );
    await page.context().close();
  }
  return { joinUsableMs: median(runs.map(({ ms }) => ms)), joinBytes: runs[0].bytes };
}

/** Runs in the page: from the click to the end of the frame that follows htmx's swap. */
const TIMED_CLICK = `(selector) => new Promise((resolve) => {
  const control = document.querySelector(selector);
  const began = performance.now();
  const afterFrame = () => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => resolve(performance.now() - began);
    channel.port2.postMessage(null);
  };
  document.addEventListener('htmx:after:swap', () => requestAnimationFrame(afterFrame), { once: true });
  control.click();
})`;

async function press(page, ...selectors) {
  for (const selector of selectors) await page.click(selector);
}

async function rightAnswerOn(page) {
  const asked = await page.textContent('#question');
  const question = (await readBuiltInQuestions('en')).find(({ text }) => text === asked);
  const options = await page.locator('[name=answer] [lang]').allTextContents();
  return `[name=answer][value=${'ABCD'[options.indexOf(question.options[question.right])]}]`;
}

/** The least that htmx can do, to tell the machine's share of the time from Recreo's. */
async function serveBareHtmx() {
  const htmx = readFileSync(projectPath('node_modules/htmx.org/dist/htmx.min.js'));
  const page = `<!doctype html><html class="scripts"><script>${htmx}</script><p id="count">0</p>
    <form hx-post="/" hx-swap="none"><button>Move</button></form>`;
  let moves = 0;
  const server = createServer((request, response) => {
    response.setHeader('Content-Type', 'text/html; charset=utf-8');
    response.end(request.method === 'GET' ? page : `<p id="count" hx-swap-oob="outerMorph">${++moves}</p>`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  afterMeasure(() => server.close().closeAllConnections());
  return server.address();
}

/** `prepare` brings the page to where `move` can be clicked, and is not timed. */
const GAMES = {
  control: { move: 'button', begin: (page) => page.goto('/') },
  hangman: {
    move: '.keys button:enabled',
    async begin(page) {
      await page.goto('/hangman');
      await page.fill('[name=word]', 'lazy frog jumped');
      await page.fill('[name=misses]', '12');
      await press(page, '[value=here]');
    },
  },
  roulette: {
    move: '#bet',
    begin: (page) => page.goto('/roulette').then(() => press(page, 'main form button')),
    prepare: (page, click) => press(page, `#square-${click}`).then(() => page.fill('[name=chips]', '1')),
  },
  millionaire: {
    move: (click, page) => (click % 2 === 0 ? rightAnswerOn(page) : '#continue'),
    begin: (page) => page.goto('/millionaire/new').then(() => press(page, 'main form button', '#continue')),
  },
  trivia: {
    move: '#roll,[name=category],[name=answer]:enabled,button#continue,#moving [name=square]',
    async begin(page) {
      await page.goto('/trivia/new');
      for (const [index, name] of ['Ana', 'Ben'].entries()) await page.locator('[name=player]').nth(index).fill(name);
      await press(page, '#start');
    },
  },
  battleship: {
    move: (click) => `button[name=square][value="${'ABCDEFGHIJ'[(click * 3) % 10]}${1 + 4 * Math.floor(click / 10)}"]`,
    begin: (page) => page.goto('/battleship').then(() => press(page, '#play-bot', '[value=random]', '[value=ready]')),
  },
};

export async function measureClicks(slowdown = SLOWDOWN) {
  const [server, control, browser] = [await serve(), await serveBareHtmx(), await launch()];
  const results = {};
  for (const [game, { move, begin, prepare }] of Object.entries(GAMES)) {
    const { page } = await slowPage(browser, game === 'control' ? control : server, slowdown);
    const times = [];
    await begin?.(page);
    for (let click = 0; click < CLICKS; click++) {
      const selector = typeof move === 'string' ? move : await move(click, page);
      await prepare?.(page, click);
      await page.waitForSelector(`.scripts :is(${selector})`, { state: 'attached' });
      // As long as a quick player takes, by when the last move's animation has ended.
      await page.waitForTimeout(900);
      times.push(await page.evaluate(`(${TIMED_CLICK})(${JSON.stringify(selector)})`));
    }
    results[game] = { ms: median(times), firstMs: times[0] };
    await page.context().close();
  }
  const withRatios = ({ ms, firstMs }) => ({
    ms,
    vsControl: ms / results.control.ms,
    firstMs,
    firstVsControl: firstMs / results.control.firstMs,
  });
  return {
    clickToPaint: Object.fromEntries(Object.entries(results).map(([game, times]) => [game, withRatios(times)])),
  };
}

import { setTimeout as delay } from 'node:timers/promises';
import { newPage } from './chromium.js';

/** Holds back the page's short timers that are longer than the slowest double click, until `letTimePass` is called. */
function holdTimers() {
  const [start, cancel, held] = [globalThis.setTimeout, globalThis.clearTimeout, new Map()];
  globalThis.setTimeout = (act, ms) => {
    if (!(ms > 300 && ms <= 500)) return start(act, ms);
    const id = start(() => undefined);
    held.set(id, act);
    return id;
  };
  globalThis.clearTimeout = (id) => held.delete(id) || cancel(id);
  globalThis.letTimePass = () => {
    for (const [id, act] of [...held]) if (held.delete(id)) act();
  };
}

/**
 * A page on which a second press always comes within 300 ms of the first, however busy the computer is. `sent` lists
 * what it has asked for, leaving out files, redirects and live updates.
 */
export async function newHastyPage(server, options = {}) {
  const page = await newPage(server, { reducedMotion: 'reduce', ...options });
  const devtools = await page.context().newCDPSession(page);
  if (page.scripts) await page.addInitScript(holdTimers);
  else await devtools.send('Animation.setPlaybackRate', { playbackRate: 0 });
  const [sent, pending, ledTo] = [[], new Set(), new Set()];
  // The page tells at once that it means to leave, while its request may be heard of much later.
  let isAboutToLeave = false;
  await devtools.send('Page.enable');
  const { frameTree } = await devtools.send('Page.getFrameTree');
  devtools.on('Page.frameRequestedNavigation', ({ frameId, disposition }) => {
    if (frameId === frameTree.frame.id && disposition === 'currentTab') isAboutToLeave = true;
  });
  for (const end of ['Page.frameNavigated', 'Page.navigatedWithinDocument', 'Page.frameStoppedLoading']) {
    devtools.on(end, ({ frame, frameId = frame.id }) => {
      if (frameId === frameTree.frame.id) isAboutToLeave = false;
    });
  }
  page.on('request', (request) => {
    const isOwn = request.isNavigationRequest() || ['fetch', 'xhr'].includes(request.resourceType());
    if (!isOwn || /live=|play=on/.test(request.url())) return;
    pending.add(request);
    const isFollowing = request.redirectedFrom() || (request.method() === 'GET' && ledTo.delete(request.url()));
    if (!isFollowing) sent.push(`${request.method()} ${request.url()} ${request.postData() ?? ''}`);
  });
  page.on('response', (response) => {
    const next = response.headers()['hx-redirect'];
    if (next) ledTo.add(new URL(next, response.url()).href);
  });
  for (const end of ['requestfinished', 'requestfailed']) page.on(end, (request) => pending.delete(request));

  /** Waits until whatever was pressed has brought its screen. */
  async function settle() {
    do {
      await delay(50);
      // This returns once the page has dealt with the input before it, and fails if the page is being left.
      await page.evaluate(() => undefined).catch(() => undefined);
      // Its answer comes after any event that the page has already sent.
      await devtools.send('Page.enable');
      await page.waitForLoadState();
    } while (isAboutToLeave || pending.size > 0);
  }
  const letTimePass = () => page.evaluate(() => globalThis.letTimePass?.());
  return Object.assign(page, { sent, settle, letTimePass });
}

/** Shows the page that a `Visitor` is on, in the visitor's own session. */
export async function takeOver(page, visitor) {
  const url = `http://aula.test:${visitor.server.port}`;
  const csrf = visitor.find('[name=csrf]').getAttribute('value');
  // A reload would come at no fixed moment, and end the double click.
  await visitor.request('/me/preferences', { fields: { csrf, refresh: 'off' } });
  await page.context().addCookies([...visitor.cookies].map(([name, value]) => ({ name, value, url })));
  // The page before may be following its own game elsewhere at this moment.
  await page.goto(visitor.path).catch(() => page.goto(visitor.path));
  await page.letTimePass();
}

/** Presses twice, the second time on the screen that the first brought, and returns what the second one sent. */
export async function sentBySecond(page, press) {
  await press();
  await page.settle();
  const first = page.sent.splice(0);
  await press();
  await page.settle();
  return page.sent.splice(0).filter((request) => !first.includes(request) || request.startsWith('POST'));
}

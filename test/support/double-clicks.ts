import { sentBySecond, takeOver } from './second-press.js';
import { wander } from './wander.js';

/** After one of these the game cannot be played on, so it is started again. */
const ENDS = /\/(end|pause|leave|resign|walk|finish|delete|rematch|skip|stand-in)\b/;
/** These are meant to be clicked many times in a row. */
const STEPS = /\/replay (next|previous)$/;
const TYPED = { chips: '2', amount: '5', square: 'A1' };

const scopeOf = (visitor) =>
  ['#modal [role=dialog]', '[role=dialog]'].find((dialog) => visitor.has(dialog)) ?? '#stage';
const selectorIn = (scope) => `${scope} a[href],${scope} button,${scope} summary`;

/** Controls of one kind differ only in the letter, square or option that they stand for. */
function kindOf(visitor, control) {
  if (control.tagName === 'SUMMARY') return `open ${control.text.trim()}`;
  const { path, fields } = visitor.prepare(control);
  const { name = '', value = '', id = '' } = control.attributes;
  const address = path.replace(/\?.*/, '').replace(/[0-9a-f]{20}/g, ':id');
  const own = ['do', 'lifeline'].includes(name) ? value : name || (/\d/.test(id) ? '' : id);
  return `${fields ? 'post' : 'get'} ${address} ${own}${control.hasAttribute('tabindex') ? ' from afar' : ''}`;
}

/** Where to click the control, or null if this browser does not show it. */
function spotOf(control) {
  const details = control.matches('summary') ? null : control.closest('details');
  if (details) details.open = true;
  control.scrollIntoView({ block: 'center' });
  const { left, top, width, height } = control.getClientRects()[0] ?? { left: 0, top: 0, width: 0, height: 0 };
  // The very middle of a centred button would lie in the gap between two columns of options.
  const [x, y] = [left + width * 0.3, top + height * 0.4];
  return control.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}

/** Plays games over HTTP, and hands each kind of control that turns up to a browser, which clicks it twice. */
export class DoubleClicker {
  /** The kinds of control that have been clicked. */
  clicked = new Set();
  /** The double clicks that did more than one thing. */
  faults = [];
  #seen = new Set();

  constructor(page, random) {
    Object.assign(this, { page, random });
  }

  /** `start` returns the visitors of a new game, each on their page. It is played for `rounds` turns each. */
  async explore(start, rounds) {
    let visitors = await start();
    let homes = visitors.map(({ path }) => path);
    for (let round = 0; round < rounds; round++) {
      const clicked = [];
      for (const [at, visitor] of visitors.entries()) clicked.push(...(await this.#clickWhatIsNew(visitor, homes[at])));
      if (clicked.length > 0) round--;
      if (clicked.some((kind) => ENDS.test(kind))) {
        for (const [at, visitor] of visitors.entries()) while ((await this.#clickWhatIsNew(visitor, homes[at])).length);
        visitors = await start();
        homes = visitors.map(({ path }) => path);
      } else if (clicked.length === 0) {
        const mover = round % visitors.length;
        if (!(await wander(await visitors[mover].open(homes[mover]), this.random))) visitors[0].server.advance(2000);
      }
    }
  }

  /** Clicks one new control on the visitor's page, or on a view that the page opens. It returns that kind, in a list. */
  async #clickWhatIsNew(visitor, home) {
    await visitor.open(home);
    const links = visitor.all('#stage a[hx-get]').map((link) => link.getAttribute('href'));
    for (const path of [home, ...new Map(links.map((link) => [link.split('?')[0], link])).values()]) {
      if (path !== home) await visitor.open(path);
      const selector = selectorIn(scopeOf(visitor));
      const offered = visitor
        .all(selector)
        .map((control, index) => ({
          index,
          kind: !control.matches('[disabled],[aria-hidden]') && kindOf(visitor, control),
        }))
        .filter(({ kind }) => kind && !this.#seen.has(kind) && !/^get (http|\S*\.\w+ )/.test(kind));
      // Links change nothing, so they go first, while the screen is still there.
      const next = offered.find(({ kind }) => !kind.startsWith('post')) ?? offered[0];
      if (!next) continue;
      this.#seen.add(next.kind);
      await this.#clickTwice(visitor, selector, next);
      return [next.kind];
    }
    return [];
  }

  async #clickTwice(visitor, selector, { index, kind }) {
    const { page } = this;
    await takeOver(page, visitor);
    const control = page.locator(selector).nth(index);
    await control.evaluate((button, typed) => {
      for (const field of button.form?.querySelectorAll('input:not([type])') ?? []) {
        if (!button.name) field.value ||= typed[field.name] ?? '';
      }
    }, TYPED);
    const spot = await control.evaluate(spotOf);
    if (!spot) return;
    const sent = await sentBySecond(page, () => page.mouse.click(spot.x, spot.y));
    this.clicked.add(kind);
    if (sent.length > 0 && !STEPS.test(kind)) this.faults.push({ kind, sent });
  }
}

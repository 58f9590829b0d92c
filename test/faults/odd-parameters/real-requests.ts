import { fill } from '../../support/routes.js';
import { PASSWORD } from '../../support/teacher.js';
import { Visitor } from '../../support/visitor.js';
import { wander } from '../../support/wander.js';

/** What someone would type into a form's empty fields. */
const TYPED = { name: 'Ana', password: PASSWORD, word: 'secret', words: 'secret', chips: '2', money: '100' };

/** A class mode's address names the screen, and each visitor is already at their own. */
export const paramsFor = (visitor, { params }) => ({ ...params, screen: visitor.path.split('/')[3] });

function offeredOn(page, method, path) {
  const controls = page.all(method === 'post' ? 'form button,button[form]' : 'a[href],form button');
  return controls
    .filter((control) => !control.hasAttribute('disabled'))
    .map((control) => page.prepare(control))
    .filter((sent) => sent.path.split('?')[0] === path && Boolean(sent.fields) === (method === 'post'));
}

function asRequest(visitor, scene, sent) {
  const [path, query] = sent.path.split('?');
  const typed = { ...TYPED, ...scene.typed };
  const fields = sent.fields?.map(([name, value]) => [name, value || (typed[name] ?? '')]);
  return { visitor, path, query: [...new URLSearchParams(query)], fields, files: sent.files };
}

/** The links or forms for a route on the visitors' pages. A form may also be on the page at its own address. */
async function offered(scene, { method, pattern }, looksFurther) {
  const found = [];
  for (const visitor of scene.visitors) {
    const path = fill(pattern, paramsFor(visitor, scene));
    let sents = offeredOn(visitor, method, path);
    if (sents.length === 0 && method === 'post' && looksFurther) {
      const otherTab = Object.assign(new Visitor(visitor.server), { cookies: visitor.cookies });
      sents = offeredOn(await otherTab.open(path), method, path);
    }
    found.push(...sents.map((sent) => asRequest(visitor, scene, sent)));
  }
  return found;
}

/** Requests with nothing but the token that every form needs. */
function bare(scene, { method, pattern }) {
  return scene.visitors.map((visitor) => {
    const fields = method === 'post' ? [['csrf', visitor.find('[name=csrf]').getAttribute('value')]] : undefined;
    return asRequest(visitor, scene, { path: fill(pattern, paramsFor(visitor, scene)), fields });
  });
}

/**
 * The requests that the scene's pages would send to a route, so that one odd field stands among good ones. A game is
 * played on until it offers the move, while `scene.turnsLeft` lasts.
 */
export async function realRequests(scene, route, random) {
  let found = await offered(scene, route, true);
  while (found.length === 0 && route.method === 'post' && scene.isGame && scene.turnsLeft-- > 0) {
    const mover = scene.visitors[random(scene.visitors.length)];
    if (!(await wander(mover, random))) {
      mover.server.advance(5000);
      await mover.open(mover.path.replace(/\/(options|credits|walk|resign)$/, ''));
    }
    for (const visitor of scene.visitors) if (visitor !== mover) await visitor.reload();
    found = await offered(scene, route, false);
  }
  return found.length > 0 ? found : bare(scene, route);
}

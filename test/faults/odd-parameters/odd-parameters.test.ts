import { expect, test, vi } from 'vitest';
import { pick, shuffle } from '../../../src/engine/random.js';
import { Form } from '../../../src/lib/form.js';
import { seeded } from '../../support/random.js';
import { fill, startServerListingRoutes } from '../../support/routes.js';
import { startServer } from '../../support/server.js';
import { ODD_FILES, ODD_PARTS, ODD_TEXTS } from './odd-values.js';
import { paramsFor, realRequests } from './real-requests.js';
import { SCENES } from './scenes.js';

/** How many odd values each field of each route gets. ODD_VALUES=20 sends them all. */
const ODD_VALUES = Number(process.env.ODD_VALUES ?? 4);
const TURNS = 12;

const nameOf = ({ method, pattern }) => `${method} ${pattern}`;

/** Returns a function that gives the fields which the site has read since it was last called, with odd values for each. */
function watchFields() {
  const texts = ['has', 'text', 'list'].map((method) => [vi.spyOn(Form.prototype, method), ODD_TEXTS]);
  const spies = [...texts, [vi.spyOn(Form.prototype, 'upload'), ODD_FILES]];
  return () => {
    const read = spies.flatMap(([spy, values]) => spy.mock.calls.map(([name]) => [name, values]));
    for (const [spy] of spies) spy.mockClear();
    return read.filter(([name]) => name !== 'csrf');
  };
}

/** A handler may read a name from the form or from the address, so both get the value. */
function withField(request, name, value) {
  if (value.bytes) return request.fields ? { ...request, files: { [name]: value } } : request;
  const replace = (pairs) => [
    ...pairs.filter(([other]) => other !== name),
    ...[value].flat().map((one) => [name, one]),
  ];
  return { ...request, query: replace(request.query), fields: request.fields && replace(request.fields) };
}

/** Sends a request, and opens what it leads to, since an odd value that was stored may break only the next page. */
async function send({ visitor, path, query, fields, files }, isHtmx) {
  const address = `${path}?${new URLSearchParams(query)}`;
  const reply = await visitor.request(address, { fields, files, headers: isHtmx ? { 'HX-Request': 'true' } : {} });
  const next = reply.headers.location ?? reply.headers['hx-redirect'];
  const last = next && fields ? await visitor.request(next) : reply;
  const sent = `${address} ${JSON.stringify([fields, files && Object.keys(files)])}`;
  expect(Math.max(reply.status, last.status), `${sent}: ${visitor.server.logged}`).toBeLessThan(500);
  return { status: reply.status, next };
}

const isTurnedAway = ({ status, next }) =>
  [400, 403, 404, 413, 429].includes(status) || next === '/teacher' || next === '/join';

/** Brings the scene's pages up to date. False if one is gone, as after signing out, leaving or deleting. */
async function reloadAll({ visitors }) {
  for (const visitor of visitors) {
    const { path } = visitor;
    if ((await visitor.reload()).status !== 200) return false;
    if (visitor.path !== path && ['/teacher', '/join'].includes(visitor.path)) return false;
  }
  return true;
}

/** Sends a route odd values in each field that it reads and each part of its address. True if its handler ever ran. */
async function tryRoute(route, newScene, fieldsRead, random) {
  let scene = await newScene();
  let requests = await realRequests(scene, route, random);
  let isReached = false;
  const fields = new Map();

  const attempt = async (change) => {
    const request = change(pick(requests, random));
    fieldsRead();
    const reply = await send(request, random(2) === 0);
    for (const [name, values] of fieldsRead()) fields.set(name, values);
    const mayHaveChanged = route.method === 'post' && reply.status !== 422;
    const isSpent = mayHaveChanged && !(await reloadAll(scene));
    // Leaving a room also leads to /join, but then the page that was open is gone.
    isReached ||= !isTurnedAway(reply) || (isSpent && reply.next !== undefined);
    if (isSpent || reply.status === 429) scene = await newScene();
    if (mayHaveChanged) requests = await realRequests(scene, route, random);
  };

  for (const [, name] of route.pattern.matchAll(/:(\w+)/g)) {
    const request = pick(requests, random);
    const params = { ...paramsFor(request.visitor, scene), [name]: pick(ODD_PARTS, random) };
    await send({ ...request, path: fill(route.pattern, params) }, random(2) === 0);
  }
  await attempt((request) => request);
  // The loop also meets the fields that are read only once another is odd.
  for (const [name, values] of fields) {
    for (const value of shuffle(values, random).slice(0, ODD_VALUES)) {
      await attempt((request) => withField(request, name, value));
    }
  }
  await attempt((request) =>
    [...fields].reduce((changed, [name, values]) => withField(changed, name, pick(values, random)), request),
  );
  return isReached;
}

test.each(SCENES)(
  'no route fails on odd parameters, and each is reached: $name',
  { timeout: 900_000 },
  async (kind) => {
    const { server: lister, routes } = await startServerListingRoutes();
    const own = routes.filter((route) => SCENES.find((other) => other.routes.test(nameOf(route))) === kind);
    const modes = [...lister.services.rooms.modes.keys()];
    const [random, fieldsRead, unreached] = [seeded(3), watchFields(), []];
    let server = lister;
    expect(own).not.toEqual([]);
    for (const route of own) {
      for (const mode of route.pattern.includes(':mode') ? modes : [undefined]) {
        const newScene = async () => {
          await server.stop();
          server = await startServer();
          return { ...(await kind.build(server, route.pattern, mode, random)), turnsLeft: TURNS };
        };
        if (!(await tryRoute(route, newScene, fieldsRead, random))) unreached.push(`${nameOf(route)} ${mode ?? ''}`);
      }
    }
    expect(unreached, 'routes whose handler never ran; give them a scene').toEqual([]);
  },
);

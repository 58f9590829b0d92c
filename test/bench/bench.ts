/* npm run bench [-- --json] [-- NAME…]. docs/performance.md gives the method and the current figures. */

import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { executablePath } from '../support/find-chromium.js';
import { measureBots } from './bots.js';
import { measureBroadcast } from './broadcast.js';
import { measureClicks, measureJoin } from './browser.js';
import { measureBurst } from './burst.js';
import { measureDealing } from './dealing.js';
import { measureMarks } from './marks.js';
import { measureMoves } from './moves.js';
import { measureRooms } from './rooms.js';
import { measureStart, measureStartAgainst } from './start.js';
import { cleanUp } from './tools.js';
import { measureYear } from './year.js';

const inChromium = (measure) => () => (executablePath ? measure() : { chromium: 'not found, so not measured' });

const USUAL = {
  moves: measureMoves,
  rooms: async () => ({ pupils1000: await measureRooms() }),
  broadcast: measureBroadcast,
  burst: measureBurst,
  start: measureStart,
  dealing: measureDealing,
  year: measureYear,
  marks: measureMarks,
  join: inChromium(measureJoin),
  clicks: inChromium(measureClicks),
  bots: () => ({
    bots: Object.fromEntries(measureBots({ fleets: 10_000 }).map(({ bot, ...figures }) => [bot, figures])),
  }),
};

/** `rooms=2000` runs that many pupils, in rooms of the same size, and `clicks=2` slows the CPU that much. */
function measureNamed(name) {
  const pupils = Number(/^rooms=(\d+)$/.exec(name)?.[1]);
  if (pupils) return async () => ({ [`pupils${pupils}`]: await measureRooms(pupils, Math.ceil(pupils * 0.03)) });
  const slowdown = Number(/^clicks=(\d+)$/.exec(name)?.[1]);
  if (slowdown) return inChromium(() => measureClicks(slowdown));
  if (name.startsWith('start=')) return () => measureStartAgainst(name.slice('start='.length));
  if (!Object.hasOwn(USUAL, name))
    throw new Error(`Choose from: ${Object.keys(USUAL).join(', ')}, rooms=PUPILS, clicks=SLOWDOWN, start=CHECKOUT`);
  return USUAL[name];
}

function lines(value, name) {
  if (typeof value !== 'object') return [`${name.padEnd(36)} ${value}`];
  return Object.entries(value).flatMap(([key, inner]) => lines(inner, name ? `${name}.${key}` : key));
}

const { values, positionals } = parseArgs({ options: { json: { type: 'boolean' } }, allowPositionals: true });
const results = { node: process.version, machine: `${cpus().length} x ${cpus()[0].model}` };
for (const name of positionals.length > 0 ? positionals : Object.keys(USUAL)) {
  process.stderr.write(`Measuring ${name}…\n`);
  try {
    Object.assign(results, await measureNamed(name)());
  } finally {
    await cleanUp();
  }
}
const json = JSON.stringify(
  results,
  (_key, value) => (typeof value === 'number' ? Number(value.toPrecision(4)) : value),
  2,
);
console.log(values.json ? json : lines(JSON.parse(json), '').join('\n'));

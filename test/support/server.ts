import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { Agent } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { openRecreo } from '../../src/app/recreo.js';
import { createHttpServer } from '../../src/web/http/http-server.js';
import { seeded } from './random.js';
import { SHORTCUTS } from './shortcuts.js';
import { storedState } from './stored.js';

/** A folder that lasts for the current test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'recreo-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/**
 * The real site on loopback for the current test, with a seeded `random` and a play clock that moves only by
 * `advance` (unless `realClock`). The test fails if the site logs anything that it has not taken from `logged`.
 */
export async function startServer({
  seed = 1,
  folder = scratchFolder(),
  disk = undefined,
  realClock = false,
  shortcuts = true,
} = {}) {
  const dice = seeded(seed);
  let time = 1_000_000;
  let http;
  const server = {
    folder,
    port: 0,
    url: '',
    recreo: undefined,
    services: undefined,
    /** Keeps the visitors' connections open, as browsers do. */
    agent: new Agent({ keepAlive: true }),
    logged: [],
    /** The next draws, ahead of the seeded ones. */
    rigged: [],
    advance(milliseconds) {
      time += milliseconds;
    },
    async start() {
      server.recreo = await openRecreo({
        ...(shortcuts && SHORTCUTS),
        folder,
        ...(disk && { disk }),
        clock: realClock ? undefined : { now: () => time },
        random: (below) => server.rigged.shift() ?? dice(below),
        log: (message, error) => server.logged.push(`${message} ${error?.stack ?? ''}`),
      });
      server.services = server.recreo.services;
      http = createHttpServer(server.recreo.app).listen(server.port, '127.0.0.1');
      await once(http, 'listening');
      server.port = http.address().port;
      server.url = `http://127.0.0.1:${server.port}`;
    },
    async stop() {
      if (!http.listening) return;
      server.agent.destroy();
      server.agent = new Agent({ keepAlive: true });
      http.close();
      http.closeAllConnections();
      await server.services.close();
    },
    /** Stops as `recreo serve` does on Ctrl-C. */
    async stopCleanly() {
      await server.services.streams.seeOff();
      await server.stop();
    },
    async restart() {
      await server.stop();
      await server.start();
    },
    async set(settings) {
      const typed = new Map(Object.entries(settings).map(([key, value]) => [key, String(value)]));
      expect(await server.services.settings.set(typed)).toEqual([]);
    },
    stateOf: (game, id) => storedState(folder, game, id),
  };
  await server.start();
  onTestFinished(async () => {
    await server.stop();
    expect(server.logged).toEqual([]);
  });
  return server;
}

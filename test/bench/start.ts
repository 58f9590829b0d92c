import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { serveStoredGames } from './stored-games.js';
import { benchFolder, client, median, residentMegabytes, serve } from './tools.js';

export async function measureStart() {
  let { server } = await serveStoredGames(100_000);
  const times = [];
  for (let run = 0; run < 5; run++) {
    await server.stop('SIGTERM');
    const began = performance.now();
    server = await serve(server.folder);
    await client(server).open('/');
    times.push(performance.now() - began);
  }
  await sleep(1000);
  const startedMegabytes = residentMegabytes(server);
  await sleep(20_000);
  return { startToFirstPageMs: median(times), startedMegabytes, idleMegabytes: residentMegabytes(server) };
}

/** Against another built checkout, each with an empty data folder. They take turns, and the first turn warms up. */
export async function measureStartAgainst(checkout) {
  const apps = [{ main: resolve(checkout, 'dist/main.js') }, {}].map((options) => ({
    options,
    folder: benchFolder(),
    times: [],
  }));
  for (let run = 0; run <= 15; run++) {
    for (const app of apps) {
      await app.server?.stop('SIGTERM');
      const began = performance.now();
      app.server = await serve(app.folder, app.options);
      await client(app.server).open('/');
      if (run > 0) app.times.push(performance.now() - began);
    }
  }
  await sleep(21_000);
  const [control, own] = apps.map(({ times, server }) => ({ ms: median(times), megabytes: residentMegabytes(server) }));
  return { control, own, startVsControl: own.ms / control.ms, idleVsControl: own.megabytes / control.megabytes };
}

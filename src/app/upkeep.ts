import { KEEP_DAYS } from '../school/settings/setting.js';
import { SESSION_LIFE_MS } from '../store/session-store.js';
import type { Recreo } from './recreo.js';

const DAY_MS = 86_400_000;
const RETRY_INTERVAL_MS = 60_000;
/** Late enough to leave the start of a lesson alone, and soon enough for a laptop that runs for only one. */
const FIRST_SWEEP_MS: number = 10 * 60_000;
/** Finds the digests by which a match names its editions and pictures. */
const DIGEST: RegExp = /\b[0-9a-f]{20,32}\b/g;

/** Deletes what has outlived the site's "days to keep". Statistics and the roulette history stay. */
export async function sweep({ services }: Recreo, now: number): Promise<void> {
  const { banks, codes, engine, players, rooms, sessions, settings } = services;
  const keptSince = now - settings.get(KEEP_DAYS) * DAY_MS;
  const mentioned = new Set<string>();
  const kept = new Set<string>();
  for (const matches of engine.byGame.values()) {
    for await (const [id, { updatedAt, state }] of matches.scan()) {
      if (updatedAt < keptSince) await matches.remove(id);
      else {
        kept.add(id);
        for (const digest of JSON.stringify(state).match(DIGEST) ?? []) mentioned.add(digest);
      }
    }
  }
  for (const { id, updatedAt } of await rooms.list()) {
    const room = updatedAt < keptSince ? await rooms.get(id) : undefined;
    // Moves do not change a room, so an old room is kept while its game is still being played.
    if (room && !kept.has(room.currentId ?? '')) await rooms.delete(room);
  }
  const roomCodes = new Set((await rooms.list()).map(({ code }) => code));
  await codes.sweep(keptSince, (code) => roomCodes.has(code));
  await players.sweep(Math.min(keptSince, now - SESSION_LIFE_MS));
  await sessions.store.sweep(now);
  await banks.sweep(now, (id) => mentioned.has(id));
}

/** Runs the periodic jobs until the returned function is called. */
export function keepUp(recreo: Recreo): () => void {
  const { log, ledgerQueue } = recreo.services;
  const sweepNow = (): Promise<void> =>
    sweep(recreo, Date.now()).catch((error: unknown) => log('Old games could not be swept', error));
  const timers = [
    setInterval(() => ledgerQueue.retry(), RETRY_INTERVAL_MS),
    setTimeout(sweepNow, FIRST_SWEEP_MS),
    setInterval(sweepNow, DAY_MS),
  ];
  return () => timers.forEach(clearTimeout);
}

import { homeworkIn } from '../school/rooms/homework/closing.js';
import { reviewIdsOf } from '../school/rooms/review.js';
import { KEEP_DAYS } from '../school/settings/setting.js';
import type { TrustedDate } from '../store/calendar.js';
import { purgeLeftovers } from '../store/leftovers.js';
import { SESSION_LIFE_DAYS } from '../store/session-store.js';
import { RECOVERY_DAYS } from '../store/swept.js';
import type { Services } from './services.js';

/** Finds the digests by which a match, room or record names its editions and pictures. */
const DIGEST: RegExp = /\b[0-9a-f]{20,32}\b/g;

/** Removes what has outlived the site's "days to keep". Statistics and the roulette history stay. */
export async function retireOld(services: Services, date: TrustedDate): Promise<void> {
  const { banks, codes, engine, players, rooms, sessions, settings } = services;
  const keepDays = settings.get(KEEP_DAYS);
  const isOld = date.olderThan(keepDays);
  const mentioned = new Set<string>();
  const kept = new Set<string>();
  const mention = (value: unknown): void => {
    for (const digest of JSON.stringify(value).match(DIGEST) ?? []) mentioned.add(digest);
  };
  /** Open homework and pupils' reviews stay for as long as their room does. */
  const spared = new Set<string>();
  await rooms.closeDueHomework();
  for await (const room of rooms.scan()) {
    for (const { mode, matchId, hasClosed } of homeworkIn(room)) {
      // A crash may have come between closing it and ending its match.
      if (hasClosed) await rooms.modes.get(mode)?.followRoom(matchId, room);
      else spared.add(matchId);
    }
    for (const id of room.seats.flatMap((member) => reviewIdsOf(room, member))) spared.add(id);
    await rooms.records.catchUp(room);
  }
  for (const matches of engine.byGame.values()) {
    for await (const [id, { updatedAt, state }] of matches.scan()) {
      if (isOld(updatedAt) && !spared.has(id)) await matches.retire(id);
      else {
        kept.add(id);
        mention(state);
      }
    }
  }
  await rooms.sweep(isOld, (matchId) => kept.has(matchId));
  const listed = new Set<string>();
  for await (const { games } of rooms.scan()) {
    mention(games);
    for (const { matchId } of games) listed.add(matchId);
  }
  await rooms.records.sweep(isOld, (matchId) => listed.has(matchId), mention);
  const roomCodes = new Set((await rooms.list()).map(({ code, homeworkCode }) => code ?? homeworkCode));
  await codes.sweep(isOld, (code) => roomCodes.has(code));
  await players.sweep(date.olderThan(Math.max(keepDays, SESSION_LIFE_DAYS)));
  await sessions.store.sweep(date.olderThan(SESSION_LIFE_DAYS));
  await banks.sweep(date.now, (id) => mentioned.has(id));
}

async function purge({ folder, log, store }: Services, date: TrustedDate): Promise<void> {
  const isOld = date.olderThan(RECOVERY_DAYS);
  const copies = await store.swept.purge(isOld);
  const purged = [...(copies > 0 ? [`swept (${copies})`] : []), ...(await purgeLeftovers(folder, isOld))];
  if (purged.length > 0) log(`Deleted for good after ${RECOVERY_DAYS} days: ${purged.join(', ')}`);
}

/** Sweeps by the date as far as it can be trusted at `time`, and logs what went. */
export async function sweep(services: Services, time: number): Promise<void> {
  const { calendar, log, store } = services;
  const date = await calendar.trusted(time);
  if (!date) return;
  if (date.now !== time) {
    log(`The date has jumped lately, so the sweep takes it to be ${new Date(date.now).toDateString()} for now`);
  }
  // Purging comes first, since it needs no free space and makes some.
  await purge(services, date);
  try {
    await retireOld(services, date);
  } finally {
    const counts = store.swept.takeCounts().map(([collection, count]) => `${collection} (${count})`);
    if (counts.length > 0) {
      log(`Swept for their age: ${counts.join(', ')}. For ${RECOVERY_DAYS} days, "recreo recover" brings them back`);
    }
  }
}

import * as z from 'zod';
import { DAY_MS, type IsOld } from '../lib/days.js';
import type { Collection } from './collection.js';
import type { Store } from './store.js';

/** After a jump, the clock is believed again on this day of use. */
const DAYS_TO_BELIEVE = 5;
/** A laptop that is used once a week makes no jumps. */
const LONGEST_STEP = 8;
/** It is more than the longest time for which anything is kept. */
const DAYS_REMEMBERED = 4000;
/** Recreo did not exist before this, so an earlier date comes from a flat battery. */
export const EARLIEST_TIME: number = Date.UTC(2025, 0);

/** Days are counted from 1970. `countsAs` is the day on which a clock that had fallen behind was put right. */
const entrySchema = z.object({ day: z.int(), countsAs: z.int().optional() });
type Entry = z.infer<typeof entrySchema>;

/** The date as far as it can be trusted. Whatever is deleted for its age is judged by this. */
export interface TrustedDate {
  now: number;
  olderThan(days: number): IsOld;
}

export function dayOf(time: number): number {
  return Math.floor(time / DAY_MS);
}

/** When the clock leaps forward to `today`, the days that it has just spent behind an earlier reading count as today. */
function putRight(entries: Entry[], today: number): Entry[] {
  const latest = Math.max(dayOf(EARLIEST_TIME), ...entries.map(({ day }) => day).filter((day) => day <= today));
  const place = entries.findLastIndex(({ day }) => day === latest);
  return entries.map((entry, index) => (index > place && entry.day < latest ? { ...entry, countsAs: today } : entry));
}

function withDay(entries: Entry[], today: number): Entry[] {
  const last = entries.at(-1)?.day ?? today;
  const earlier = today - last > LONGEST_STEP ? putRight(entries, today) : entries;
  return [...earlier, { day: today }].slice(-DAYS_REMEMBERED);
}

function isSteady(days: number[]): boolean {
  return days.slice(1).every((day, index) => {
    const step = day - (days[index] ?? day);
    return step > 0 && step <= LONGEST_STEP;
  });
}

/** When something that was stamped by the clock really happened, or a later time if that cannot be known. */
function datesIn(entries: Entry[], time: number): (stamp: number) => number {
  const places = new Map(entries.map(({ day }, index) => [day, index]));
  const firstPossible = entries.find(({ day }) => day >= dayOf(EARLIEST_TIME))?.day ?? dayOf(time);
  return (stamp) => {
    const place = places.get(dayOf(stamp));
    if (place === undefined) return stamp < EARLIEST_TIME ? (firstPossible + 1) * DAY_MS : stamp;
    const countsAs = entries[place]?.countsAs;
    const date = countsAs === undefined ? stamp : (countsAs + 1) * DAY_MS;
    // A date in the future says nothing, but at least one day has passed for each later day of use but the last.
    return date > time ? time - Math.max(0, entries.length - place - 2) * DAY_MS : date;
  };
}

/**
 * The days on which the server has run, as the computer's clock gave them and in that order. A clock that is a year
 * fast looks just like a laptop that was off for a year, so neither is believed until it has lasted for some days.
 */
export class Calendar {
  readonly #stored: Collection<Entry[]>;

  constructor(store: Store) {
    this.#stored = store.collection('calendar', { schema: z.array(entrySchema) });
  }

  /** Records that the server is running. It writes only when the date has changed. */
  note(time: number): Promise<Entry[]> {
    const today = dayOf(time);
    return this.#stored.update('days', (entries = []) =>
      entries.at(-1)?.day === today ? entries : withDay(entries, today),
    );
  }

  /** After a jump it is the earliest of the latest readings. It is null while there are too few to compare. */
  async trusted(time: number): Promise<TrustedDate | null> {
    const entries = await this.note(time);
    const latest = entries.slice(-DAYS_TO_BELIEVE).map(({ day }) => day);
    if (latest.length < DAYS_TO_BELIEVE) return null;
    const now = isSteady(latest) ? time : Math.min(...latest) * DAY_MS;
    const dateOf = datesIn(entries, time);
    return { now, olderThan: (days) => (stamp) => dateOf(stamp) < now - days * DAY_MS };
  }
}

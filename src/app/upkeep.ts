import { dayOf } from '../store/calendar.js';
import { DataFolderError } from '../store/errors.js';
import type { Recreo } from './recreo.js';
import { sweep } from './sweep.js';

const MINUTE_MS = 60_000;
/** Soon enough for a laptop that runs for only one short lesson. */
const BACKUP_AFTER_MINUTES = 1;
/** Late enough to leave the start of a lesson alone. */
const SWEEP_AFTER_MINUTES = 10;

/** Runs the periodic jobs until the returned function is called, which resolves once a backup has been called off. */
export function keepUp({ services }: Recreo): () => Promise<void> {
  const { backups, calendar, ledgerQueue, log, rooms } = services;
  const stopping = new AbortController();
  let minutes = 0;

  /** It goes by the date rather than by a timer of 24 hours, which stands still while a laptop sleeps. */
  function daily(afterMinutes: number, failure: string, job: (time: number) => Promise<void>): () => Promise<void> {
    let lastDay: number | undefined;
    let running = Promise.resolve();
    const report = (error: unknown): void => {
      if (!stopping.signal.aborted) log(failure, error instanceof DataFolderError ? error.message : error);
    };
    return () => {
      if (stopping.signal.aborted || minutes < afterMinutes || lastDay === dayOf(Date.now())) return running;
      lastDay = dayOf(Date.now());
      running = running.then(() => job(Date.now())).catch(report);
      return running;
    };
  }

  const backUp = daily(BACKUP_AFTER_MINUTES, 'The daily backup was not made', (time) =>
    backups.make(time, stopping.signal),
  );
  const sweepDaily = daily(SWEEP_AFTER_MINUTES, 'Old games could not be swept', (time) => sweep(services, time));
  // If the day cannot be noted, the sweep meets the same error and reports it.
  const noteDay = (): Promise<unknown> => calendar.note(Date.now()).catch(() => undefined);
  const closeHomework = (): Promise<void> =>
    rooms.closeDueHomework().catch((error: unknown) => log('Homework that is due could not be closed', error));

  noteDay();
  const timer = setInterval(async () => {
    minutes++;
    await Promise.all([noteDay(), closeHomework(), ledgerQueue.retry(), backUp()]);
    await sweepDaily();
  }, MINUTE_MS);
  return () => {
    clearInterval(timer);
    stopping.abort();
    return backUp();
  };
}

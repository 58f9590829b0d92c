import { randomInt } from 'node:crypto';
import { Engine } from '../engine/engine.js';
import { LedgerQueue } from '../engine/ledger-queue.js';
import { type Clock, PlayClock } from '../engine/play-clock.js';
import type { Random } from '../engine/random.js';
import type { Log } from '../lib/log.js';
import { type BankReaders, Banks } from '../school/banks/banks.js';
import type { GameServices } from '../school/games/game-module.js';
import { Codes } from '../school/players/codes.js';
import { Players } from '../school/players/players.js';
import { Rooms } from '../school/rooms/rooms.js';
import { SETTINGS, Settings } from '../school/settings/settings.js';
import { Auth } from '../school/teachers/auth.js';
import type { PasswordCost } from '../school/teachers/passwords.js';
import { STAFF, Teachers } from '../school/teachers/teachers.js';
import { Calendar } from '../store/calendar.js';
import { DailyBackups } from '../store/daily-backups.js';
import { type AppendingDisk, realDisk } from '../store/disk.js';
import { openStore } from '../store/open-store.js';
import { SessionStore } from '../store/session-store.js';
import { Limits } from '../web/http/limits.js';
import { SessionCookie } from '../web/http/session-cookie.js';
import { Tabs } from '../web/http/tabs.js';
import type { Sessions } from '../web/http/visit.js';
import { Streams } from '../web/live/streams.js';
import { MatchService } from '../web/matches/match-service.js';

export interface ServiceOptions {
  folder: string;
  log: Log;
  /** These are replaced in tests. */
  disk?: AppendingDisk;
  random?: Random;
  clock?: Clock;
  passwordCost?: PasswordCost;
  bankReaders?: BankReaders;
}

/** Everything that is built once for a data folder. Only app/ sees the whole; each feature is given what it names. */
export interface Services extends GameServices {
  folder: string;
  calendar: Calendar;
  backups: DailyBackups;
  log: Log;
  limits: Limits;
  sessions: Sessions;
  streams: Streams;
  teachers: Teachers;
  auth: Auth;
  rooms: Rooms;
  ledgerQueue: LedgerQueue;
  close(): Promise<void>;
}

export async function openServices(options: ServiceOptions): Promise<Services> {
  const { folder, log, disk = realDisk, random = (below: number): number => randomInt(below) } = options;
  const { store, secret, close } = await openStore({ folder, disk, log }, [STAFF, SETTINGS]);
  const playClock = await PlayClock.open(store);
  const limits = new Limits();
  const codes = new Codes(store);
  const players = new Players(store, codes);
  const ledgerQueue = new LedgerQueue(store, log);
  const tabs = new Tabs();
  const sessionStore = new SessionStore(store);
  const streams = new Streams(limits, tabs, log);
  const settings = await Settings.open(store);
  const teachers = new Teachers(store, options.passwordCost);
  // Reading the staff makes its spare copy, or mends it from that copy.
  await teachers.all();
  return {
    folder,
    calendar: new Calendar(store),
    backups: new DailyBackups(store, folder, disk),
    log,
    random,
    store,
    limits,
    codes,
    players,
    streams,
    ledgerQueue,
    settings,
    teachers,
    engine: new Engine({
      store,
      random,
      ledgerQueue,
      clock: options.clock ?? playClock,
      onJoin: (player, game, matchId) => players.remember(player, game, matchId),
    }),
    sessions: {
      secret,
      tabs,
      store: sessionStore,
      cookie: new SessionCookie(secret, folder, sessionStore),
      allowance: limits.newSessions,
      onEnd: (sessionId) => streams.endSession(sessionId),
    },
    matchService: new MatchService(streams, limits, players),
    auth: new Auth(teachers, secret),
    banks: new Banks(store, options.bankReaders),
    rooms: new Rooms(store, codes, settings),
    async close(): Promise<void> {
      streams.close();
      await playClock.close();
      await close();
    },
  };
}

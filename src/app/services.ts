import { randomInt } from 'node:crypto';
import type { Game } from '../engine/game.js';
import { LedgerQueue } from '../engine/ledger-queue.js';
import { type AnyMatches, type Engine, type Ledger, Matches } from '../engine/matches.js';
import { type Clock, PlayClock } from '../engine/play-clock.js';
import type { Random } from '../engine/random.js';
import type { Log } from '../lib/log.js';
import { Banks } from '../school/banks/banks.js';
import type { ReadUpload } from '../school/banks/drafts.js';
import { Codes } from '../school/players/codes.js';
import { Players } from '../school/players/players.js';
import { Settings } from '../school/settings/settings.js';
import type { PasswordCost } from '../school/teachers/passwords.js';
import { Teachers } from '../school/teachers/teachers.js';
import { type AppendingDisk, realDisk } from '../store/disk.js';
import { identify } from '../store/identity.js';
import { Journal } from '../store/journal.js';
import { SessionStore } from '../store/session-store.js';
import { Store } from '../store/store.js';
import { Limits } from '../web/http/limits.js';
import { Streams } from '../web/live/streams.js';

export interface SiteOptions {
  folder: string;
  log: Log;
  /** These are replaced in tests. */
  disk?: AppendingDisk;
  random?: Random;
  clock?: Clock;
  passwordCost?: PasswordCost;
  readUpload?: ReadUpload;
}

/** The services that every part of the site shares. */
export interface Site {
  /** Set by `serve` when --host keeps other computers out. */
  isLocalOnly: boolean;
  secret: string;
  log: Log;
  random: Random;
  store: Store;
  limits: Limits;
  sessions: SessionStore;
  codes: Codes;
  players: Players;
  settings: Settings;
  banks: Banks;
  streams: Streams;
  teachers: Teachers;
  /** By game id, for what is done to matches of every kind. */
  allMatches: ReadonlyMap<string, AnyMatches>;
  ledgerQueue: LedgerQueue;
  openMatches<Setup, State, Move, View>(
    game: Game<Setup, State, Move, View>,
    ledger?: Ledger<State>,
  ): Matches<Setup, State, Move, View>;
  close(): Promise<void>;
}

export async function openSite(options: SiteOptions): Promise<Site> {
  const { folder, log, disk = realDisk, random = (below: number): number => randomInt(below) } = options;
  const secret = await identify({ folder, disk, log });
  const journal = await Journal.open({ folder, disk, log });
  const store = new Store({ folder, disk: journal, log });
  const playClock = await PlayClock.open(store);
  const limits = new Limits();
  const codes = new Codes(store);
  const players = new Players(store, codes);
  const ledgerQueue = new LedgerQueue(store, log);
  const streams = new Streams(limits, log);
  const allMatches = new Map<string, AnyMatches>();
  const engine: Engine = {
    store,
    random,
    ledgerQueue,
    clock: options.clock ?? playClock,
    onJoin: (player, game, matchId) => players.remember(player, game, matchId),
  };
  return {
    isLocalOnly: false,
    secret,
    log,
    random,
    store,
    limits,
    codes,
    players,
    streams,
    ledgerQueue,
    sessions: new SessionStore(store),
    settings: await Settings.open(store),
    banks: new Banks(store, options.readUpload),
    teachers: new Teachers(store, options.passwordCost),
    allMatches,
    openMatches: (game, ledger) => {
      const matches = new Matches(engine, game, ledger);
      allMatches.set(game.id, matches);
      return matches;
    },
    async close(): Promise<void> {
      streams.close();
      await playClock.close();
      await store.close();
      await journal.close();
    },
  };
}

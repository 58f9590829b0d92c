import { Allowance, Allowances } from '../../lib/allowance.js';

/** Each limit is far above what a school needs. None is counted by IP address, since a whole class shares one. */
export class Limits {
  readonly newSessions: Allowance = new Allowance({ burst: 10_000, perSecond: 20 });
  readonly newGames: Allowance = new Allowance({ burst: 20_000, perSecond: 50 });
  readonly newGamesByPlayer: Allowances = new Allowances({ burst: 300, perSecond: 0.5 });
  /** Shorter than the 30 or 60 seconds after which proxies give up on an answer. */
  readonly heldRefreshMs: number = 25_000;
  /** A held refresh counts as a stream. */
  readonly streamsPerSession: number = 12;
  readonly streams: number = 10_000;
}

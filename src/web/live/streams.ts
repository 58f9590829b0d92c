import { Router } from 'express';
import type { Log } from '../../lib/log.js';
import { IN_USE_PATH } from '../http/following.js';
import type { Limits } from '../http/limits.js';
import { tooFast } from '../http/problem.js';
import type { Tabs } from '../http/tabs.js';
import type { Visit } from '../http/visit.js';
import { HeldRefresh, noteInUse, takeScreenInUse } from './held-refresh.js';
import { type LiveSource, sendCurrent } from './live-source.js';
import { Restart } from './restart.js';
import { Stream } from './stream.js';

const PING_MS = 15_000;

type Connection = Stream | HeldRefresh;

/** Serves live pages, and keeps the connections that wait for them to change: event streams and held refreshes. */
export class Streams {
  readonly #bySession = new Map<string, Set<Connection>>();
  readonly #restart = new Restart();
  readonly #limits: Limits;
  readonly #log: Log;
  readonly #pings: NodeJS.Timeout;
  #count = 0;

  constructor(limits: Limits, tabs: Tabs, log: Log) {
    this.#limits = limits;
    this.#log = log;
    this.#pings = setInterval(() => {
      tabs.age();
      for (const connection of this.#all()) if (connection instanceof Stream) connection.send('ping', {});
    }, PING_MS).unref();
  }

  get count(): number {
    return this.#count;
  }

  /** The addresses that pages without scripts need besides their own. */
  routes(): Router {
    return Router().get(IN_USE_PATH, noteInUse).use(this.#restart.routes());
  }

  /** Answers a GET of a live page, or of its event stream (`live=events`) or status frame (`live=status`). */
  async serve(visit: Visit, source: LiveSource): Promise<void> {
    if (visit.response.destroyed) return;
    if (visit.isStream) return this.#open(visit, source);
    const seen = takeScreenInUse(visit);
    if (this.#restart.diverts(visit)) return;
    // Past the limit a refresh is answered at once, which costs only the focus.
    if (!seen || this.#isFull) return sendCurrent(visit, source);
    await this.#keep(visit, new HeldRefresh(visit, source, seen, this.#limits.heldRefreshMs)).check();
  }

  /** Ends the connections of a session that is being replaced, since they show what its old owner could see. */
  endSession(sessionId: string): void {
    for (const connection of this.#bySession.get(sessionId) ?? []) connection.end();
  }

  /** Before a clean stop, gives pages without scripts the few seconds that they need to be sent off to wait. */
  async seeOff(): Promise<void> {
    const held = this.#all().filter((connection) => connection instanceof HeldRefresh);
    const sentOff = this.#restart.begin(held.length > 0);
    for (const refresh of held) refresh.end();
    await sentOff;
  }

  /** Every open page then asks again, and so learns if it may no longer be shown. */
  endAll(): void {
    for (const connection of this.#all()) connection.end();
  }

  close(): void {
    clearInterval(this.#pings);
    this.endAll();
  }

  get #isFull(): boolean {
    return this.#count >= this.#limits.streams;
  }

  async #open(visit: Visit, source: LiveSource): Promise<void> {
    if (this.#isFull) throw tooFast();
    visit.response.writeHead(200, {
      'Content-Type': 'text/event-stream; charset=utf-8',
      'Cache-Control': 'no-store, no-transform',
      'X-Accel-Buffering': 'no',
    });
    const stream = this.#keep(visit, new Stream(visit, source, this.#log));
    stream.send('ping', {});
    await stream.refresh();
  }

  #keep<Kept extends Connection>({ sessionId, response }: Visit, connection: Kept): Kept {
    const own = this.#bySession.get(sessionId) ?? new Set();
    // The oldest is closed, since on a flaky network it is the most likely to be dead.
    if (own.size >= this.#limits.streamsPerSession) [...own].at(-this.#limits.streamsPerSession)?.end();
    this.#bySession.set(sessionId, own.add(connection));
    this.#count++;
    response.on('close', () => {
      this.#count--;
      if (own.delete(connection) && own.size === 0) this.#bySession.delete(sessionId);
    });
    return connection;
  }

  #all(): Connection[] {
    return [...this.#bySession.values()].flatMap((own) => [...own]);
  }
}

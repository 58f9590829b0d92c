import { setTimeout as rest } from 'node:timers/promises';
import type { Log } from '../../lib/log.js';
import { Problem } from '../http/problem.js';
import { renderScreen } from '../http/render-screen.js';
import { serverEvent } from '../http/reply.js';
import type { Visit } from '../http/visit.js';
import type { Regions } from '../render/regions.js';
import { matchesStamp, type Screen } from '../render/screen.js';
import type { LiveSource, PageState } from './live-source.js';
import { isSameData } from './same-data.js';
import { swapEvent } from './swap-event.js';
import { afterPupils, nextTurn } from './turns.js';

/** A client with this much unread has stopped reading. */
const MOST_UNREAD_BYTES = 256_000;

/** One page's server-sent events: after each change, the regions that differ for this viewer. */
export class Stream {
  readonly #visit: Visit;
  readonly #source: LiveSource;
  readonly #log: Log;
  #shown: Regions | null = null;
  #shownKey: unknown;
  /** The newest revision whose screen is known to equal `#shown`. */
  #revision = 0;
  #timer: NodeJS.Timeout | undefined;
  #refreshing = false;
  #stale = false;

  constructor(visit: Visit, source: LiveSource, log: Log) {
    this.#visit = visit;
    this.#source = source;
    this.#log = log;
    const unwatch = source.watch(() => this.refresh());
    visit.response.on('close', () => {
      unwatch();
      clearTimeout(this.#timer);
    });
  }

  send(event: string, data: object): void {
    this.#write(serverEvent(event, data), 'utf8');
  }

  end(): void {
    this.#visit.response.end();
  }

  async refresh(): Promise<void> {
    this.#stale = true;
    if (this.#refreshing) return;
    this.#refreshing = true;
    try {
      while (this.#stale && !this.#visit.response.destroyed) {
        // A pupil's reply goes first, and a burst of writes is rendered once.
        await (this.#source.restMs ? afterPupils() : nextTurn());
        this.#stale = false;
        this.#update(await this.#source.current());
        if (this.#source.restMs) await rest(this.#source.restMs, undefined, { ref: false });
      }
    } catch (error) {
      // A viewer who has lost access reloads, and the page says why. After any other failure the browser reconnects.
      if (error instanceof Problem) this.send('go', { path: '' });
      else this.#log('A live update failed', error);
      this.end();
    }
    this.#refreshing = false;
  }

  #write(event: string, encoding: BufferEncoding): void {
    const { response } = this.#visit;
    if (response.writableEnded || response.destroyed) return;
    if (response.writableLength > MOST_UNREAD_BYTES) response.destroy();
    else response.write(event, encoding);
  }

  #update(state: PageState): void {
    if ('goTo' in state) {
      this.send('go', { path: state.goTo });
      this.end();
      return;
    }
    clearTimeout(this.#timer);
    if (state.changesIn !== null && !this.#visit.response.destroyed) {
      this.#timer = setTimeout(() => this.refresh(), state.changesIn + 5).unref();
    }
    if (!isSameData(state.key, this.#shownKey)) {
      const sent = this.#visit.lastSent;
      // If this change was the tab's own move, the reply has already brought it.
      const isKnown =
        this.#shown &&
        state.revision !== this.#revision &&
        sent?.isReply &&
        Number.parseInt(sent.stamp, 10) === state.revision;
      this.#shown = isKnown ? sent.regions : this.#sendScreen(state.screen());
      this.#shownKey = state.key;
    }
    this.#revision = state.revision;
  }

  #sendScreen(screen: Screen): Regions {
    const { regions } = renderScreen(this.#visit, screen);
    const { stamp = '0' } = screen;
    if (this.#shown || !matchesStamp(screen, this.#visit.query.text('revision'))) {
      const shown = this.#shown && { regions: this.#shown, revision: this.#revision };
      this.#write(swapEvent(this.#visit, shown, regions, stamp), 'latin1');
    }
    this.#visit.rememberSent({ stamp, regions, isReply: false });
    return regions;
  }
}

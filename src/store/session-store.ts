import { hash } from 'node:crypto';
import session, { type SessionData } from 'express-session';
import * as z from 'zod';
import { DAY_MS, type IsOld } from '../lib/days.js';
import type { Collection } from './collection.js';
import { WriteError } from './errors.js';
import type { Store } from './store.js';

export const SESSION_LIFE_DAYS = 365;
export const SESSION_LIFE_MS: number = SESSION_LIFE_DAYS * DAY_MS;

export const sessionValuesSchema = z.object({
  playerId: z.string().optional(),
  /** The room last joined, only to offer the way back. */
  roomId: z.string().optional(),
  /** By this a room knows a browser that left it in the middle of a game, or removed. "Not me" keeps it. */
  browser: z.string().optional(),
  language: z.string().optional(),
  /** The preferences that were switched from their default. */
  switched: z.array(z.string()).optional(),
  teacher: z.object({ id: z.string(), stamp: z.string(), until: z.number() }).optional(),
});
export type SessionValues = z.infer<typeof sessionValuesSchema>;

declare module 'express-session' {
  interface SessionData extends Readonly<SessionValues> {}
}

interface SessionRecord {
  facts: SessionValues;
  seenAt: number;
}

/** The file is named by a hash, so a copy of the data folder holds no session cookie. */
function fileOf(sessionId: string): string {
  return hash('sha256', sessionId).slice(0, 40);
}

/**
 * Sessions for express-session. Values change only through `change`, since saving a whole session at the end of a
 * request loses updates when two overlap. A visitor with nothing to remember costs no file: the cookie is signed,
 * so an id with no record is simply a blank session.
 */
export class SessionStore extends session.Store {
  readonly #records: Collection<SessionRecord>;
  /** Sessions that began while nothing could be written, by their files. */
  readonly #unsaved = new Map<string, SessionValues>();

  constructor(store: Store) {
    super();
    this.#records = store.collection('sessions', {
      schema: z.object({ facts: sessionValuesSchema, seenAt: z.number() }),
    });
  }

  async change(sessionId: string, change: (values: SessionValues) => SessionValues): Promise<SessionValues> {
    const file = fileOf(sessionId);
    const { facts } = await this.#records.update(file, (record) => ({
      facts: change(record?.facts ?? this.#unsaved.get(file) ?? {}),
      seenAt: Date.now(),
    }));
    this.#unsaved.delete(file);
    return facts;
  }

  /** If a new session cannot be saved it waits in memory, so that a teacher can sign in and free a full disk. */
  async begin(sessionId: string, values: SessionValues): Promise<void> {
    await this.change(sessionId, () => values).catch((error: unknown) => {
      if (!(error instanceof WriteError)) throw error;
      this.#unsaved.set(fileOf(sessionId), values);
    });
  }

  async valuesOf(sessionId: string): Promise<SessionValues> {
    const file = fileOf(sessionId);
    const unsaved = this.#unsaved.get(file);
    if (unsaved) return this.change(sessionId, (values) => values).catch(() => unsaved);
    const record = await this.#records.get(file);
    if (record && Math.abs(Date.now() - record.seenAt) > DAY_MS) {
      // Noting the visit once a day is enough for the sweep, and a full disk must not stop people from reading pages.
      this.#records.update(file, (latest) => latest && { ...latest, seenAt: Date.now() }).catch(() => undefined);
    }
    return record?.facts ?? {};
  }

  async sweep(isOld: IsOld): Promise<void> {
    for await (const [file, { seenAt }] of this.#records.scan()) {
      if (isOld(seenAt)) await this.#records.retire(file);
    }
  }

  override get(sessionId: string, done: (error: unknown, session?: SessionData) => void): void {
    // The cookie is set only when a session begins. With no age here, express-session does not check whether to renew it.
    const cookie = { originalMaxAge: null };
    this.valuesOf(sessionId).then((values) => done(null, { cookie, ...values }), done);
  }

  /** express-session calls this when a session begins. It is blank then, so there is nothing to save. */
  override set(_sessionId: string, _session: SessionData, done?: () => void): void {
    done?.();
  }

  override destroy(sessionId: string, done?: (error?: unknown) => void): void {
    this.#unsaved.delete(fileOf(sessionId));
    this.#records.remove(fileOf(sessionId)).then(() => done?.(), done);
  }
}

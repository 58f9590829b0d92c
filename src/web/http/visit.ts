import { hash } from 'node:crypto';
import { promisify } from 'node:util';
import type { Request, RequestHandler, Response } from 'express';
import type { Site } from '../../app/services.js';
import type { PlayerId } from '../../engine/game.js';
import { Form } from '../../lib/form.js';
import { asLanguage, chooseLanguage, type Language } from '../../lib/i18n/language.js';
import { newId } from '../../lib/ids.js';
import type { SessionFacts } from '../../store/session-store.js';
import { isLoopback, networkAddresses } from './addresses.js';
import { isPreferred, type Preference } from './preferences.js';
import { tooFast } from './problem.js';

declare module 'express-serve-static-core' {
  interface Request {
    /** Not in a WeakMap: a value that points at its own key outlives every quick collection, and all it holds with it. */
    visit?: Visit;
  }
}

/** A school's computers nearly all send the same header, so the last one read is kept. */
let lastAsked: { header: string | undefined; language: Language } | undefined;

function browserLanguage(request: Request): Language {
  const header = request.headers['accept-language'];
  if (!lastAsked || lastAsked.header !== header)
    lastAsked = { header, language: chooseLanguage(request.acceptsLanguages()) };
  return lastAsked.language;
}

/** One request, with who sent it. */
export class Visit {
  readonly request: Request;
  readonly response: Response;
  readonly site: Site;
  readonly query: Form;
  form: Form = new Form();
  facts: SessionFacts;
  #csrfToken: string | undefined;
  #browserLanguage: Language | undefined;
  #addressed: Pick<Request, 'protocol' | 'host' | 'hostname'> | undefined;

  constructor(request: Request, response: Response, site: Site) {
    this.request = request;
    this.response = response;
    this.site = site;
    this.query = new Form(request.originalUrl.replace(/^[^?]*/, ''));
    // There is no session if reading it is what failed.
    const session: SessionFacts | undefined = request.session;
    const { playerId, roomId, language, switched, teacher } = session ?? {};
    this.facts = { playerId, roomId, language, switched, teacher };
    request.visit = this;
  }

  get language(): Language {
    this.#browserLanguage ??= browserLanguage(this.request);
    return asLanguage(this.facts.language) ?? this.#browserLanguage;
  }

  /** Undefined until the visitor first plays. */
  get playerId(): PlayerId | undefined {
    return this.facts.playerId;
  }

  get sessionId(): string {
    return this.request.sessionID ?? '';
  }

  get isHtmx(): boolean {
    return this.request.headers['hx-request'] === 'true';
  }

  get isStream(): boolean {
    return this.request.method === 'GET' && this.query.text('live') === 'events';
  }

  /** The script sets this cookie once htmx has really started. */
  get hasRunScripts(): boolean {
    return this.request.headers.cookie?.includes('recreo.scripts=1') ?? false;
  }

  get csrfToken(): string {
    this.#csrfToken ??= this.sign('csrf');
    return this.#csrfToken;
  }

  /** True when no other computer can open the site: there is no network, or --host shuts it out. */
  get isAlone(): boolean {
    return isLoopback(this.#address.hostname) && (this.site.isLocalOnly || networkAddresses().length === 0);
  }

  /** For links to pass on: the network's address, or this one's own if that is all that works. */
  get publicOrigin(): string {
    return this.isAlone ? `${this.#address.protocol}://${this.#address.host}` : this.networkOrigin;
  }

  /** The site's address as another computer must type it, so never localhost if there is a network. */
  get networkOrigin(): string {
    const { protocol, host, hostname } = this.#address;
    const address = isLoopback(hostname) ? networkAddresses()[0] : undefined;
    return `${protocol}://${address ? host.replace(hostname, address) : host}`;
  }

  /** Express works out whether it trusts the proxy at each read, and a stream reads these at every update. */
  get #address(): Pick<Request, 'protocol' | 'host' | 'hostname'> {
    const { request } = this;
    this.#addressed ??= { protocol: request.protocol, host: request.host ?? '', hostname: request.hostname ?? '' };
    return this.#addressed;
  }

  param(name: string): string {
    return String(this.request.params[name] ?? '');
  }

  prefers(name: Preference): boolean {
    return isPreferred(this.facts.switched ?? [], name);
  }

  /** A digest that only this session can produce; it is also a valid document id. Cut this short it cannot be extended,
   * so it needs no HMAC, which costs five times as much. */
  sign(text: string): string {
    return hash('sha256', `${this.site.secret} ${this.sessionId} ${text}`).slice(0, 20);
  }

  /** The visitor's player id, made if this is their first game. */
  async player(): Promise<PlayerId> {
    if (this.facts.playerId) return this.facts.playerId;
    const fresh = newId();
    const { playerId = fresh } = await this.changeFacts((facts) => ({ ...facts, playerId: facts.playerId ?? fresh }));
    return playerId;
  }

  async changeFacts(change: (facts: SessionFacts) => SessionFacts): Promise<SessionFacts> {
    const isNew = Object.values(this.facts).every((fact) => fact === undefined);
    if (isNew && !this.site.limits.newSessions.take()) throw tooFast();
    this.facts = await this.site.sessions.change(this.sessionId, change);
    return this.facts;
  }

  /** Ends this session and begins another that knows only `facts`. */
  async renewSession(facts: SessionFacts): Promise<void> {
    this.site.streams.endSession(this.sessionId);
    await promisify(this.request.session.regenerate).call(this.request.session);
    this.#csrfToken = undefined;
    await this.changeFacts(() => facts);
  }
}

/** Turns a function of a visit into an Express handler. */
export function route(handle: (visit: Visit) => void | Promise<void>): RequestHandler {
  return (request: Request): void | Promise<void> => handle(visitOf(request));
}

/** Like `route`, for a check that lets the request go on unless it throws or answers. */
export function gate(check: (visit: Visit) => void | Promise<void>): RequestHandler {
  return async (request: Request, response: Response, next: () => void): Promise<void> => {
    await check(visitOf(request));
    if (!response.headersSent) next();
  };
}

export function visitOf({ visit }: Request): Visit {
  if (!visit) throw new Error('This route is mounted before the session');
  return visit;
}

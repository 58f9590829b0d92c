import { hash } from 'node:crypto';
import type { Request, RequestHandler, Response } from 'express';
import type { PlayerId } from '../../engine/game.js';
import type { Allowance } from '../../lib/allowance.js';
import { Form } from '../../lib/form.js';
import { asLanguage, chooseLanguage, type Language } from '../../lib/i18n/language.js';
import { newId } from '../../lib/ids.js';
import type { SessionStore, SessionValues } from '../../store/session-store.js';
import { CHOSEN_ADDRESS, isLoopback, isPublic, LISTENING_ON, reachableHosts } from './addresses.js';
import { isPreferred, type Preference } from './preferences.js';
import { tooFast } from './problem.js';
import type { SessionCookie } from './session-cookie.js';
import type { LastSent, Tabs } from './tabs.js';

declare module 'express-serve-static-core' {
  interface Request {
    /** A WeakMap would be slower: a visit points at its request, so both would survive every minor garbage collection. */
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

/** What a visit needs to keep its sender's session. */
export interface Sessions {
  secret: string;
  cookie: SessionCookie;
  store: SessionStore;
  /** How many new sessions may be stored. */
  allowance: Allowance;
  tabs: Tabs;
  onEnd(sessionId: string): void;
}

/** One request, with who sent it. */
export class Visit {
  readonly request: Request;
  readonly response: Response;
  readonly query: Form;
  form: Form = new Form();
  session: SessionValues;
  /** Where this same form led a moment ago, if it has been sent twice. */
  ledTo: string | undefined;
  /** Whether this asks for the page that a form has just led to. */
  followsForm = false;
  readonly #sessions: Sessions;
  #csrfToken: string | undefined;
  #tab: string | undefined;
  #hasTextBrowser: boolean | undefined;
  #browserLanguage: Language | undefined;
  #addressed: Pick<Request, 'protocol' | 'host' | 'hostname'> | undefined;

  constructor(request: Request, response: Response, sessions: Sessions, session: SessionValues = {}) {
    this.request = request;
    this.response = response;
    this.#sessions = sessions;
    this.query = new Form(request.originalUrl.replace(/^[^?]*/, ''));
    this.session = session;
    request.visit = this;
  }

  /** Lynx prints a formula's MathML tag by tag, and no markup can stop it. */
  get hasTextBrowser(): boolean {
    this.#hasTextBrowser ??= /^(?:Lynx|E?Links|w3m)\b/.test(this.request.headers['user-agent'] ?? '');
    return this.#hasTextBrowser;
  }

  get language(): Language {
    this.#browserLanguage ??= browserLanguage(this.request);
    return asLanguage(this.session.language) ?? this.#browserLanguage;
  }

  /** Undefined until the visitor first plays. */
  get playerId(): PlayerId | undefined {
    return this.session.playerId;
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

  /** True when a page asks for its own address again, as a refresh does. */
  get comesFromItself(): boolean {
    const from = URL.parse(this.request.get('Referer') ?? '');
    return from !== null && from.pathname + from.search === this.request.originalUrl;
  }

  get csrfToken(): string {
    this.#csrfToken ??= this.sign('csrf');
    return this.#csrfToken;
  }

  /** The hosts by which other computers reach this server directly, the likeliest first. */
  get reachableHosts(): string[] {
    return reachableHosts(this.request.app.get(LISTENING_ON), this.#chosenAddress);
  }

  /** True when the sender sits at the computer that runs Recreo. */
  get isAtServer(): boolean {
    const { ip = '', socket } = this.request;
    return /^(::1|(::ffff:)?127\.)/.test(ip) || ip === socket.localAddress;
  }

  /** True when no other computer can open the site: there is no network, or --host shuts it out. */
  get isAlone(): boolean {
    return isLoopback(this.#address.hostname) && this.reachableHosts.length === 0 && !isPublic(this.#chosenAddress);
  }

  /** The site's address as another computer must type it, so never localhost unless the site `isAlone`. */
  get publicOrigin(): string {
    const chosen = this.#chosenAddress;
    if (isPublic(chosen)) return chosen;
    const { protocol, host, hostname } = this.#address;
    // Anyone at another computer has just proved that the address they used works.
    const isReplaced = isLoopback(hostname) || (chosen !== '' && this.isAtServer);
    const address = isReplaced ? this.reachableHosts[0] : undefined;
    return `${protocol}://${address ? host.replace(hostname, address) : host}`;
  }

  get #chosenAddress(): string {
    return this.request.app.get(CHOSEN_ADDRESS)?.() ?? '';
  }

  /** Express works out whether it trusts the proxy at each read, and a stream reads these at every update. */
  get #address(): Pick<Request, 'protocol' | 'host' | 'hostname'> {
    const { request } = this;
    this.#addressed ??= { protocol: request.protocol, host: request.host ?? '', hostname: request.hostname ?? '' };
    return this.#addressed;
  }

  /** What this visit's browser tab was last sent, if that is still remembered. */
  get lastSent(): LastSent | undefined {
    return this.#sessions.tabs.get(this.#tabId);
  }

  rememberSent(shown: LastSent): void {
    const id = this.#tabId;
    if (id !== '') this.#sessions.tabs.set(id, shown);
  }

  /** The page's script makes up the tab's id, so a plain request has none. */
  get #tabId(): string {
    if (this.#tab === undefined) {
      const tab = this.request.get('Recreo-Tab') ?? this.query.text('tab');
      this.#tab = tab === '' ? '' : `${this.sessionId} ${tab.slice(0, 20)}`;
    }
    return this.#tab;
  }

  param(name: string): string {
    return String(this.request.params[name] ?? '');
  }

  prefers(name: Preference): boolean {
    return isPreferred(this.session.switched ?? [], name);
  }

  /**
   * A digest that only this session can produce, which is also a valid document id. A truncated hash is safe from
   * length extension, so it needs no HMAC, which costs five times as much.
   */
  sign(text: string): string {
    return hash('sha256', `${this.#sessions.secret} ${this.sessionId} ${text}`).slice(0, 20);
  }

  /** The visitor's player id, made if this is their first game. */
  async player(): Promise<PlayerId> {
    if (this.session.playerId) return this.session.playerId;
    const fresh = newId();
    const { playerId = fresh } = await this.updateSession((values) => ({
      ...values,
      playerId: values.playerId ?? fresh,
    }));
    return playerId;
  }

  /** The only way to change a session. The change is stored before this resolves. */
  async updateSession(change: (values: SessionValues) => SessionValues): Promise<SessionValues> {
    this.#countIfNew();
    this.session = await this.#sessions.store.change(this.sessionId, change);
    return this.session;
  }

  /** Ends this session and begins another that holds only `values`. */
  async renewSession(values: SessionValues): Promise<void> {
    this.#countIfNew();
    this.#sessions.onEnd(this.sessionId);
    await this.#sessions.cookie.renew(this.request, this.response);
    this.#csrfToken = undefined;
    this.#tab = undefined;
    await this.#sessions.store.begin(this.sessionId, values);
    this.session = values;
  }

  #countIfNew(): void {
    const isNew = Object.values(this.session).every((value) => value === undefined);
    if (isNew && !this.#sessions.allowance.take()) throw tooFast();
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

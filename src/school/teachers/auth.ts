import { createHmac } from 'node:crypto';
import type { RequestHandler } from 'express';
import { newId } from '../../lib/ids.js';
import { SESSION_LIFE_MS } from '../../store/session-store.js';
import { Problem } from '../../web/http/problem.js';
import { redirect } from '../../web/http/reply.js';
import { cookieName } from '../../web/http/session-cookie.js';
import { route, type Visit } from '../../web/http/visit.js';
import { GuessBrake } from './guess-brake.js';
import { messages } from './messages.js';
import type { Teacher, Teachers } from './teachers.js';

/** One school day, so that a sign-in left on a classroom computer has ended by the next morning. */
const SIGN_IN_LIFE_MS: number = 12 * 3_600_000;
/** Each site on this computer has its own, and Recreo 1.0 gave the name no ending. */
const BROWSER_COOKIES: RegExp = /recreo\.known(?:\.\w+)?=((\w+)-\w+)/g;

/** A form was posted to a teacher's route by someone who is not signed in, or no longer is. */
export class NotSignedIn extends Problem {
  constructor() {
    super(403, messages.say('teachersOnly'));
  }
}

/** Knows which teacher, if any, is signed in to a visit's session. */
export class Auth {
  readonly #teachers: Teachers;
  readonly #secret: string;
  readonly #brake = new GuessBrake();

  constructor(teachers: Teachers, secret: string) {
    this.#teachers = teachers;
    this.#secret = secret;
  }

  async teacherOf(visit: Visit): Promise<Teacher | undefined> {
    const claim = visit.session.teacher;
    if (!claim || claim.until < Date.now()) return undefined;
    return (await this.#teachers.all()).find(({ id, stamp }) => id === claim.id && stamp === claim.stamp);
  }

  /** A route for signed-in teachers. Anyone else is sent to sign in, or refused if they post. */
  route(handle: (visit: Visit, teacher: Teacher) => void | Promise<void>): RequestHandler {
    return route(async (visit) => {
      const teacher = await this.teacherOf(visit);
      if (teacher) return handle(visit, teacher);
      if (visit.request.method === 'POST') throw new NotSignedIn();
      redirect(visit, '/teacher');
    });
  }

  /** Signs the teacher in, or says why not. */
  async tryPassword(visit: Visit, name: string, password: string): Promise<'wrongPassword' | 'tooManyTries' | null> {
    const teacher = await this.#teachers.named(name);
    const check = (): Promise<boolean> => this.#teachers.isPasswordOf(teacher, password);
    const isRight = await this.#brake.attempt(visit.sessionId, this.#knownBrowser(visit, teacher), check);
    if (isRight === null) return 'tooManyTries';
    if (!isRight || !teacher) return 'wrongPassword';
    await this.signIn(visit, teacher);
    return null;
  }

  async signIn(visit: Visit, teacher: Teacher): Promise<void> {
    const { id, stamp } = teacher;
    await visit.renewSession({ ...visit.session, teacher: { id, stamp, until: Date.now() + SIGN_IN_LIFE_MS } });
    visit.response.cookie(cookieName('known', this.#secret), this.#browserToken(teacher, newId()), {
      path: '/teacher',
      httpOnly: true,
      sameSite: 'lax',
      secure: visit.request.secure,
      maxAge: SESSION_LIFE_MS,
    });
  }

  /** This browser's token, if the teacher has signed in from it before. It only grants extra tries at the password. */
  #knownBrowser(visit: Visit, teacher: Teacher | undefined): string | null {
    const cookies = [...(visit.request.headers.cookie ?? '').matchAll(BROWSER_COOKIES)];
    return (
      cookies.find(([, token, nonce = '']) => teacher && token === this.#browserToken(teacher, nonce))?.[1] ?? null
    );
  }

  #browserToken(teacher: Teacher, nonce: string): string {
    const digest = createHmac('sha256', this.#secret).update(`browser ${teacher.id} ${nonce}`).digest('hex');
    return `${nonce}-${digest.slice(0, 20)}`;
  }
}

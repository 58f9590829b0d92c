import { createHash, randomBytes } from 'node:crypto';
import * as z from 'zod';
import { newId } from '../../lib/ids.js';
import { Refusal } from '../../lib/refusal.js';
import type { Collection } from '../../store/collection.js';
import type { VitalDocument } from '../../store/spared-file.js';
import type { Store } from '../../store/store.js';
import { refuseTakenName, sameName } from '../players/person.js';
import { messages } from './messages.js';
import { hashPassword, isPassword, PASSWORD_COST, type PasswordCost, passwordSchema } from './passwords.js';

const LINK_LIFE_MS: number = 7 * 86_400_000;
const LINKS_KEPT = 100;

/** `stamp` changes with the password, which signs out every session that holds the old one. */
const teacherSchema = z.object({ id: z.string(), name: z.string(), password: passwordSchema, stamp: z.string() });
export type Teacher = z.infer<typeof teacherSchema>;

const purposeSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('first') }),
  z.object({ kind: z.literal('invitation'), invitedBy: z.string().optional() }),
  z.object({ kind: z.literal('reset'), teacherId: z.string() }),
]);
export type LinkPurpose = z.infer<typeof purposeSchema>;

/** One document, so that using a link and making its account are one write. The first teacher comes first. */
const staffSchema = z.object({
  teachers: z.array(teacherSchema),
  links: z.array(z.object({ digest: z.string(), until: z.number(), purpose: purposeSchema })),
});
type Staff = z.infer<typeof staffSchema>;

type Link = Staff['links'][number];

/** An invitation that can still be used. Its id is the link's digest, which opens nothing. */
export interface PendingInvitation {
  id: string;
  until: number;
  /** The teacher who made it, if that was recorded. */
  invitedBy: string | undefined;
}

export const STAFF: VitalDocument<Staff> = {
  collection: 'teachers',
  id: 'staff',
  schema: staffSchema,
  costOfLoss: "every teacher's account is then lost, and with it the way to their banks and rooms",
};

const NOBODY: Staff = { teachers: [], links: [] };

function digestOf(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

function findLink({ teachers, links }: Staff, token: string): Link | undefined {
  const link = links.find(({ digest, until }) => digest === digestOf(token) && until > Date.now());
  return link?.purpose.kind === 'first' && teachers.length > 0 ? undefined : link;
}

function isResetFor({ purpose }: Link, teacherId: string): boolean {
  return purpose.kind === 'reset' && purpose.teacherId === teacherId;
}

function isInvitationBy({ purpose }: Link, teacherId: string): boolean {
  return purpose.kind === 'invitation' && purpose.invitedBy === teacherId;
}

export class Teachers {
  readonly #stored: Collection<Staff>;
  readonly #passwordCost: PasswordCost;

  constructor(store: Store, passwordCost: PasswordCost = PASSWORD_COST) {
    this.#passwordCost = passwordCost;
    this.#stored = store.collection(STAFF.collection, STAFF);
  }

  async all(): Promise<Teacher[]> {
    return (await this.#staff()).teachers;
  }

  /** The first teacher sets the site's options and removes colleagues. */
  async isFirst({ id }: Teacher): Promise<boolean> {
    return (await this.all())[0]?.id === id;
  }

  async named(name: string): Promise<Teacher | undefined> {
    return (await this.all()).find((teacher) => sameName(teacher.name, name));
  }

  isPasswordOf(teacher: Teacher | undefined, typed: string): Promise<boolean> {
    return isPassword(typed, teacher?.password, this.#passwordCost);
  }

  /** The path of a new one-time link. Only its digest is stored. */
  async issueLink(purpose: LinkPurpose): Promise<string> {
    const token = randomBytes(16).toString('hex');
    const link = { digest: digestOf(token), until: Date.now() + LINK_LIFE_MS, purpose };
    await this.#stored.update('staff', (staff = NOBODY) => ({
      ...staff,
      links: [...staff.links.filter(({ until }) => until > Date.now()), link].slice(-LINKS_KEPT),
    }));
    return `/teacher/link/${token}`;
  }

  async purposeOf(token: string): Promise<LinkPurpose | undefined> {
    return findLink(await this.#staff(), token)?.purpose;
  }

  /** Makes the link's account, or sets its teacher's password. `name` is ignored for a reset. */
  async useLink(token: string, name: string, typed: string): Promise<Teacher | Refusal> {
    const password = await hashPassword(typed, this.#passwordCost);
    const { result } = await this.#stored.transact<Teacher | Refusal>('staff', (stored) => {
      const staff = stored ?? NOBODY;
      const link = findLink(staff, token);
      if (!link) return { next: stored, result: new Refusal(messages.say('linkSpent')) };
      const { purpose } = link;
      const known = staff.teachers.find(({ id }) => purpose.kind === 'reset' && id === purpose.teacherId);
      const taken = known ? null : refuseTakenName(name, staff.teachers);
      if (taken) return { next: stored, result: taken };
      const teacher = { id: newId(), name, ...known, password, stamp: newId() };
      const teachers = known
        ? staff.teachers.map((other) => (other === known ? teacher : other))
        : [...staff.teachers, teacher];
      // Another reset link, left in a terminal or a message, would take the account from its new password.
      const links = staff.links.filter((other) => other !== link && !isResetFor(other, teacher.id));
      return { next: { teachers, links }, result: teacher };
    });
    return result;
  }

  async invitations(): Promise<PendingInvitation[]> {
    return (await this.#staff()).links.flatMap(({ digest, until, purpose }) =>
      purpose.kind === 'invitation' && until > Date.now() ? { id: digest, until, invitedBy: purpose.invitedBy } : [],
    );
  }

  async cancelInvitation(id: string): Promise<void> {
    await this.#stored.update('staff', (staff = NOBODY) => ({
      ...staff,
      links: staff.links.filter(({ digest }) => digest !== id),
    }));
  }

  /** Their reset links and invitations go too, since either would let them back in. */
  async remove(teacherId: string): Promise<void> {
    await this.#stored.update('staff', ({ teachers, links } = NOBODY) => ({
      teachers: teachers.filter(({ id }) => id !== teacherId),
      links: links.filter((link) => !isResetFor(link, teacherId) && !isInvitationBy(link, teacherId)),
    }));
  }

  async #staff(): Promise<Staff> {
    return (await this.#stored.get('staff')) ?? NOBODY;
  }
}

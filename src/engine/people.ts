import * as z from 'zod';

/**
 * A name that a player plays under; one browser can make several. Games store names only in this shape, which is
 * how a teacher's renaming finds them all.
 */
export const personSchema = z.object({ personId: z.string(), name: z.string() });
export type Person = z.infer<typeof personSchema>;

/** Stands where a removed person's name stood. */
export const NO_NAME = '—';

function isPerson(value: unknown): value is Person {
  return typeof value === 'object' && value !== null && 'personId' in value && 'name' in value;
}

/** The person whom a move asks to seat, which any game's move names as `person`. */
export function personJoining(move: unknown): Person | undefined {
  return typeof move === 'object' && move !== null && 'person' in move && isPerson(move.person)
    ? move.person
    : undefined;
}

/** Every person anywhere inside a stored value. */
export function peopleIn(value: unknown): Person[] {
  if (typeof value !== 'object' || value === null) return [];
  return [...(isPerson(value) ? [value] : []), ...Object.values(value).flatMap(peopleIn)];
}

/** A replacer for `JSON.stringify` that gives each person the name that `nameOf` has for them, if any. */
export function withNames(nameOf: (personId: string) => string | undefined): (key: string, value: unknown) => unknown {
  return (_key, value) => (isPerson(value) ? { ...value, name: nameOf(value.personId) ?? value.name } : value);
}

/** A stored value with one person renamed wherever they stand in it, or the same value if they are not there. */
export function renamed<T>(value: T, schema: z.ZodType<T>, personId: string, name: string | null): T {
  if (!peopleIn(value).some((person) => person.personId === personId)) return value;
  const json = JSON.stringify(
    value,
    withNames((id) => (id === personId ? (name ?? NO_NAME) : undefined)),
  );
  return schema.parse(JSON.parse(json));
}

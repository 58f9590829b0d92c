import * as z from 'zod';

/** Turns a stored value into the next format. It reads the older one with a schema of its own, which never changes. */
export type Migration = (older: unknown) => unknown;

/** Makes a migration of one field into a migration of the object that holds it. */
export function migrateField(field: string, migrate: Migration): Migration {
  return (older) => {
    const holder = z.looseObject({}).parse(older);
    return { ...holder, [field]: migrate(holder[field]) };
  };
}

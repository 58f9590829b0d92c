import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import type { Migration } from '../lib/migration.js';
import { Collection } from './collection.js';
import type { DataFolder } from './document-file.js';

const identitySchema = z.object({ secret: z.string().min(32), isOfOlderFormat: z.boolean().optional() });

function markAsOlder(older: unknown): unknown {
  return { ...identitySchema.parse(older), isOfOlderFormat: true };
}

/** Its format stands for the whole folder's, so every new format of any collection adds a step here. */
const MIGRATIONS: Migration[] = [markAsOlder];

/**
 * Reads the site's signing secret, or makes it on first run. It is read before anything else, the journal included, so
 * that a newer folder is refused untouched. Whoever `willWrite` to the folder raises its format first, so that an older
 * Recreo refuses it in turn.
 */
export async function identify(dataFolder: DataFolder, { willWrite = false } = {}): Promise<string> {
  const site = new Collection('site', { schema: identitySchema, migrations: MIGRATIONS }, dataFolder);
  const { secret } = await site.update('identity', (known) => {
    if (!known) return { secret: randomBytes(32).toString('hex') };
    return known.isOfOlderFormat && willWrite ? { secret: known.secret } : known;
  });
  return secret;
}

import { randomBytes } from 'node:crypto';
import * as z from 'zod';
import type { Migration } from '../lib/migration.js';
import { Collection } from './collection.js';
import type { DataFolder } from './document-file.js';
import type { VitalDocument } from './spared-file.js';

const identitySchema = z.object({ secret: z.string().min(32), isOfOlderFormat: z.boolean().optional() });

function markAsOlder(older: unknown): unknown {
  return { ...identitySchema.parse(older), isOfOlderFormat: true };
}

/** Its format stands for the whole folder's, so every new format of any collection adds a step here. */
const MIGRATIONS: Migration[] = [markAsOlder];

export const IDENTITY: VitalDocument<z.infer<typeof identitySchema>> = {
  collection: 'site',
  id: 'identity',
  schema: identitySchema,
  migrations: MIGRATIONS,
  costOfLoss: 'everyone is then signed out, and pupils need their return codes to find their games',
};

/**
 * Reads the site's signing secret, or makes it on first run. It is never in the journal. Whoever `willWrite` to the
 * folder raises its format first, so that an older Recreo refuses it.
 */
export async function identify(dataFolder: DataFolder, { willWrite = false } = {}): Promise<string> {
  const site = new Collection(IDENTITY.collection, IDENTITY, dataFolder);
  const { secret } = await site.update(IDENTITY.id, (known) => {
    if (!known) return { secret: randomBytes(32).toString('hex') };
    return known.isOfOlderFormat && willWrite ? { secret: known.secret } : known;
  });
  return secret;
}

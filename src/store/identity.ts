import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import { Collection } from './collection.js';
import type { DataFolder } from './document-file.js';

/**
 * Reads the site's signing secret, or makes it on first run. This document's format version stands for the whole
 * folder's, so it is read before anything else, the journal included, and a newer folder is refused untouched.
 */
export async function identify(dataFolder: DataFolder): Promise<string> {
  const site = new Collection('site', { schema: z.object({ secret: z.string().min(32) }) }, dataFolder);
  const { secret } = await site.update('identity', (known) => known ?? { secret: randomBytes(32).toString('hex') });
  return secret;
}

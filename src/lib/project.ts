import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import * as z from 'zod';

const root: string = dirname(createRequire(import.meta.url).resolve('#package'));

/** A file shipped with the package, whether this runs from src/ or dist/. */
export function projectPath(...parts: string[]): string {
  return join(root, ...parts);
}

export const project: { version: string; license: string } = z
  .object({ version: z.string(), license: z.string() })
  .parse(JSON.parse(readFileSync(projectPath('package.json'), 'utf8')));

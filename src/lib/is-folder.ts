import { statSync } from 'node:fs';

/** A listing cannot be trusted to say so: on Windows it calls everything inside OneDrive a link. */
export function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

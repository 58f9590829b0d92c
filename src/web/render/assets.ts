import { readFileSync } from 'node:fs';
import * as z from 'zod';
import { projectPath } from '../../lib/project.js';

let manifest: Map<string, string> | undefined;
const texts = new Map<string, string>();

/** From a name in public/ to its fingerprinted file in dist/public. */
function files(): Map<string, string> {
  if (!manifest) {
    const json: unknown = JSON.parse(readFileSync(projectPath('dist/assets.json'), 'utf8'));
    manifest = new Map(Object.entries(z.record(z.string(), z.string()).parse(json)));
  }
  return manifest;
}

function fileOf(name: string): string {
  const file = files().get(name);
  if (!file) throw new Error(`public/${name} does not exist, or has not been built`);
  return file;
}

export function assetUrl(name: string): string {
  return `/static/${fileOf(name)}`;
}

export function assetText(name: string): string {
  const text = texts.get(name) ?? readFileSync(projectPath('dist/public', fileOf(name)), 'utf8');
  texts.set(name, text);
  return text;
}

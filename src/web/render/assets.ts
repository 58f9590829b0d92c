import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import type { NextFunction, Request, Response } from 'express';
import { z } from 'zod';
import { projectPath } from '../../lib/project.js';
import { errorCode } from '../../store/errors.js';

let manifest: Map<string, string> | undefined;
const loaded = new Map<string, Buffer | null>();
const texts = new Map<string, string>();

/** From a name in public/ to its fingerprinted file in dist/public. */
function files(): Map<string, string> {
  if (!manifest) {
    const json: unknown = JSON.parse(readFileSync(projectPath('dist/public/manifest.json'), 'utf8'));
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

async function load(file: string): Promise<Buffer | null> {
  if (!loaded.has(file)) {
    const bytes = await readFile(projectPath('dist/public', file)).catch((error: unknown) => {
      if (errorCode(error) === 'ENOENT') return null;
      throw error;
    });
    loaded.set(file, bytes);
  }
  return loaded.get(file) ?? null;
}

/** Serves /static/:file, precompressed and cached for good, since a changed file gets a new name. */
export async function serveAsset(request: Request, response: Response, next: NextFunction): Promise<void> {
  const file = [...files().values()].find((known) => known === request.params.file);
  if (!file) return next();
  response.type(extname(file)).set({ 'Cache-Control': 'public, max-age=31536000, immutable', Vary: 'Accept-Encoding' });
  for (const encoding of ['br', 'gzip']) {
    const packed = request.acceptsEncodings(encoding) && (await load(`${file}.${encoding}`));
    if (packed) return void response.set('Content-Encoding', encoding).send(packed);
  }
  response.send(await load(file));
}

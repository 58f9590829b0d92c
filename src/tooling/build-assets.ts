import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, extname, join, sep } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { projectPath } from '../lib/project.js';

const OLDEST_BROWSERS: string[] = ['chrome86', 'firefox91'];
const COMPRESSIBLE: string[] = ['.css', '.js', '.svg', '.wav'];

async function bundle(entry: string): Promise<Uint8Array> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    charset: 'utf8',
    target: OLDEST_BROWSERS,
    logLevel: 'error',
  });
  return Buffer.concat(outputFiles.map((file) => file.contents));
}

async function readAssets(): Promise<Map<string, Uint8Array>> {
  const assets = new Map([['site.js', await bundle(projectPath('src/browser/main.ts'))]]);
  for (const name of readdirSync(projectPath('public'), { recursive: true, encoding: 'utf8' })) {
    const path = projectPath('public', name);
    // A stylesheet named _like-this.css is only imported by others.
    if (statSync(path).isDirectory() || /^[._]/.test(basename(name))) continue;
    assets.set(name.replaceAll(sep, '/'), extname(name) === '.css' ? await bundle(path) : readFileSync(path));
  }
  return assets;
}

/** Writes public/ and the browser script to dist/public: minified, fingerprinted and precompressed. */
export async function buildAssets(): Promise<void> {
  const folder = projectPath('dist/public');
  const manifest: Record<string, string> = {};
  mkdirSync(folder, { recursive: true });
  for (const [name, bytes] of await readAssets()) {
    const extension = extname(name);
    const fingerprint = createHash('sha256').update(bytes).digest('hex').slice(0, 10);
    const file = `${basename(name, extension)}.${fingerprint}${extension}`;
    manifest[name] = file;
    writeFileSync(join(folder, file), bytes);
    if (COMPRESSIBLE.includes(extension)) {
      writeFileSync(join(folder, `${file}.gz`), gzipSync(bytes, { level: 9 }));
      writeFileSync(join(folder, `${file}.br`), brotliCompressSync(bytes));
    }
  }
  writeFileSync(projectPath('dist/assets.json'), JSON.stringify(manifest));
}

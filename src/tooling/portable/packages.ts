import { execSync } from 'node:child_process';
import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { CommandError } from '../../lib/command-error.js';
import { projectPath } from '../../lib/project.js';
import type { System } from './node-file.js';

const lockSchema = z.object({ packages: z.record(z.string(), z.unknown()) });

const manifestSchema = z.looseObject({ dependencies: z.record(z.string(), z.string()) });
/** They are dependencies so that `npm start` can build with no other tool. The zip is built already. */
const BUILD_TOOLS: string[] = ['esbuild', 'htmx.org', 'tsx'];

/** Installs what serving needs on `system`, at the lock file's versions, and returns each package's folder. */
export function installPackages(folder: string, { os, cpu, libc }: System): string[] {
  const manifest = manifestSchema.parse(JSON.parse(readFileSync(projectPath('package.json'), 'utf8')));
  for (const name of BUILD_TOOLS) delete manifest.dependencies[name];
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  copyFileSync(projectPath('package-lock.json'), join(folder, 'package-lock.json'));
  const target = `--os=${os} --cpu=${cpu}${libc ? ` --libc=${libc}` : ''}`;
  const flags = '--omit=dev --include=optional --ignore-scripts --no-bin-links --prefer-offline --no-audit --no-fund';
  try {
    execSync(`npm ci --prefix . ${target} ${flags} --loglevel=error`, { cwd: folder, stdio: ['ignore', 'ignore', 2] });
  } catch {
    throw new CommandError('npm could not fetch the packages. Making the zip needs the internet, unlike using it.');
  }
  const { packages } = lockSchema.parse(JSON.parse(readFileSync(projectPath('package-lock.json'), 'utf8')));
  const installed = Object.keys(packages).filter((path) => path && existsSync(join(folder, path, 'package.json')));
  // npm passes over an optional package that it cannot fetch, which would leave pictures to the slower WebAssembly.
  const sharp = `@img/sharp-${os}${libc === 'musl' ? libc : ''}-${cpu}`;
  const libvips = sharp.replace('sharp', 'sharp-libvips');
  const missing = (os === 'win32' ? [sharp] : [sharp, libvips]).find(
    (name) => !installed.includes(`node_modules/${name}`),
  );
  if (missing) throw new CommandError(`npm did not install ${missing}, which pictures need on that system.`);
  return installed.map((path) => join(folder, path));
}

/** Types, source maps, tests and manuals are most of the packages' files, and a USB stick is slow at small files. */
export function isNeededToRun(path: string): boolean {
  const isTestOrManual = /(^|node_modules\/)(@[^/]+\/)?[^/@][^/]*\/(tests?|docs?|examples?|benchmarks?)\//.test(path);
  return !isTestOrManual && !/(^|\/)\.|\.([cm]?ts|map|md|markdown)$/i.test(path);
}

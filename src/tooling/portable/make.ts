import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve, sep } from 'node:path';
import { Command } from 'commander';
import { type Zippable, zipSync } from 'fflate';
import * as z from 'zod';
import { CommandError } from '../../lib/command-error.js';
import { isFolder } from '../../lib/is-folder.js';
import { projectPath } from '../../lib/project.js';
import { licencesOf } from './licences.js';
import { licenceBeside, readNode, type System } from './node-file.js';
import { installPackages, isNeededToRun } from './packages.js';

interface Flags {
  node: string;
  out?: string;
}

const SYSTEMS: Record<System['os'], { name: string; node: string; script: string; source: string }> = {
  win32: { name: 'windows', node: 'node.exe', script: 'Recreo.cmd', source: 'Recreo.cmd' },
  darwin: { name: 'macos', node: 'node', script: 'Recreo.command', source: 'Recreo.sh' },
  linux: { name: 'linux', node: 'node', script: 'Recreo.sh', source: 'Recreo.sh' },
};
/** How a zip says that a file is a Unix one, with these permissions. */
const PLAIN = { os: 3, attrs: 0o100644 << 16 };
const RUNNABLE = { os: 3, attrs: 0o100755 << 16 };

/** The files at or under `path`, named from `root` with forward slashes. */
function filesAt(root: string, path: string): string[] {
  if (!isFolder(join(root, path))) return [path];
  return readdirSync(join(root, path), { recursive: true, encoding: 'utf8' })
    .map((name) => `${path}/${name.replaceAll(sep, '/')}`)
    .filter((name) => !isFolder(join(root, name)))
    .sort();
}

/** What `npm pack` would hold, which never includes this checkout's own data. */
function programFiles(): string[] {
  const manifest: unknown = JSON.parse(readFileSync(projectPath('package.json'), 'utf8'));
  const { files } = z.object({ files: z.array(z.string()) }).parse(manifest);
  return ['package.json', ...files]
    .flatMap((path) => filesAt(projectPath(), path))
    .filter((path) => !path.startsWith('docs/start/'));
}

function nodeLicence(file: string): string {
  const own = licenceBeside(file);
  if (own) return own;
  console.log(`No LICENSE lies beside ${file}, so the zip has that of this machine's Node.js, ${process.version}.`);
  const local = licenceBeside(process.execPath);
  if (!local) throw new CommandError(`This machine has none either. Put Node's LICENSE file beside ${file}.`);
  return local;
}

function write(file: string, bytes: Uint8Array): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, bytes);
  } catch (error) {
    throw new CommandError(`Cannot write ${file}: ${error instanceof Error ? error.message : error}`);
  }
}

function makeZip(flags: Flags, staging: string): void {
  // npm runs a script in the project's folder, and says here where the command was typed.
  const typed = (path: string): string => resolve(process.env.INIT_CWD ?? '', path);
  const { bytes, system } = readNode(typed(flags.node));
  const licence = nodeLicence(typed(flags.node));
  const { name, node, script, source } = SYSTEMS[system.os];
  const packages = installPackages(staging, system);
  const top = (file: string): Buffer => readFileSync(projectPath('docs/start/portable', file));
  const entries: Zippable = {
    [script]: [top(source), RUNNABLE],
    'Guide.html': top('Guide.html'),
    'Guia.html': top('Guia.html'),
    'Licences.txt': Buffer.from(licencesOf(licence, packages)),
    [`program/${node}`]: [bytes, RUNNABLE],
  };
  for (const path of programFiles()) entries[`program/${path}`] = readFileSync(projectPath(path));
  for (const path of filesAt(staging, 'node_modules').filter(isNeededToRun)) {
    entries[`program/${path}`] = readFileSync(join(staging, path));
  }
  // The name has no version, so that an upgrade unzips into the folder that holds the data.
  const usualName = `recreo-${name}-${system.cpu}.zip`;
  const out = flags.out ? typed(flags.out) : projectPath();
  const file = isFolder(out) ? join(out, usualName) : out;
  write(file, zipSync(entries, { ...PLAIN, level: 3 }));
  console.log(`${Object.keys(entries).length} files, ${Math.round(statSync(file).size / 1e6)} MB:\n${file}`);
}

const flags: Flags = new Command('npm run portable --')
  .description('Makes a zip that runs Recreo with nothing installed')
  .option('--node <file>', "Node's program for the system that will run it", process.execPath)
  .option('--out <path>', "the zip's file, or a folder for it (default: the project's folder)")
  .parse()
  .opts<Flags>();
const staging: string = mkdtempSync(join(tmpdir(), 'recreo-portable-'));
try {
  makeZip(flags, staging);
} catch (error) {
  if (!(error instanceof CommandError)) throw error;
  console.error(`recreo: ${error.message}`);
  process.exitCode = 1;
} finally {
  rmSync(staging, { recursive: true, force: true });
}

import { type SpawnSyncReturns, spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { posix, sep } from 'node:path';
import { projectPath } from '../lib/project.js';
import { SCOPE_NAMES } from '../web/render/templates.js';
import { writeMessageTypes } from './message-types.js';
import { templateCode } from './template-code.js';

const DECLARATION: RegExp = /export const (\w+)[^=]*= new ViewFolder\(\s*'([\w/-]+)'/g;

function filesIn(folder: string, extension: string): string[] {
  return readdirSync(projectPath(folder), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith(extension))
    .map((file) => file.replaceAll(sep, '/'));
}

/** A file of src/, quoted as an import names it. */
function sourceModule(file: string): string {
  return JSON.stringify(projectPath('src', file.replace(/\.ts$/, '.js')));
}

/** For each folder of views/, the type of the ViewFolder that declares its page models. */
function declaredFolders(): Map<string, string> {
  const folders = new Map<string, string>();
  for (const file of filesIn('src', '.ts')) {
    for (const [, name, folder] of readFileSync(projectPath('src', file), 'utf8').matchAll(DECLARATION)) {
      folders.set(folder ?? '', `typeof import(${sourceModule(file)}).${name}`);
    }
  }
  return folders;
}

function writeTemplatesAsTypeScript(): void {
  const folders = declaredFolders();
  rmSync(projectPath('.cache/views'), { recursive: true, force: true });
  for (const file of filesIn('views', '.ejs')) {
    const { dir, name } = posix.parse(file);
    const type = folders.get(dir);
    if (!type) throw new Error(`No ViewFolder declares views/${dir}`);
    const head = [
      `import type { Html } from ${sourceModule('web/render/html.ts')};`,
      `import type { ScopeOf } from ${sourceModule('web/render/view-folder.ts')};`,
      'declare function printText(text: string | number): void;',
      'declare function printHtml(html: Html): void;',
      `export function render({ ${SCOPE_NAMES.join(', ')} }: ScopeOf<${type}, '${name}'>): void {`,
    ];
    const code = templateCode(readFileSync(projectPath('views', file), 'utf8'));
    mkdirSync(projectPath('.cache/views', dir), { recursive: true });
    writeFileSync(projectPath('.cache/views', `${file}.ts`), `${head.join(' ')}${code}\n}\n`);
  }
}

/** TypeScript 7 has no compiler API, so it runs as a command. */
function tsc(config: string): { passed: boolean; output: string } {
  const run: SpawnSyncReturns<string> = spawnSync(
    process.execPath,
    [projectPath('node_modules/typescript/bin/tsc'), '-p', config, '--pretty', 'false'],
    { cwd: projectPath(), encoding: 'utf8' },
  );
  return { passed: run.status === 0, output: run.stdout + run.stderr };
}

writeMessageTypes();
writeTemplatesAsTypeScript();
for (const config of ['src/tooling', 'src/browser']) {
  const { passed, output } = tsc(config);
  process.stdout.write(output.replace(/\.cache\/(views\/\S+\.ejs)\.ts\((\d+),\d+\)/g, '$1($2)'));
  if (!passed) process.exitCode = 1;
}

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { projectPath } from '../../lib/project.js';

const manifestSchema = z.object({
  name: z.string(),
  version: z.string(),
  license: z.string().catch('see its text'),
  main: z.string().catch('index.js'),
});
const LICENCE_FILE: RegExp = /^(licen[cs]e|copying|notice|third.?party)/i;

const INTRODUCTION = `This folder holds Recreo, Node.js and the packages below, each under its own licence. Each package is its npm release
without types, tests and manuals. libvips and the libraries under the LGPL that come with it are separate files in
program/node_modules/@img, which you may replace. Their source is at https://github.com/lovell/sharp-libvips, and the
LGPL and the GPL that it builds on are at https://www.gnu.org/licenses/.`;

function section(title: string, text: string): string {
  return `${'='.repeat(100)}\n${title}\n\n${text.trim()}`;
}

/** A package with no licence file states it at the top of its code, or else in its README, as libvips' list is. */
function packageSection(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8');
  const { name, version, license, main } = manifestSchema.parse(JSON.parse(read('package.json')));
  const files = readdirSync(folder);
  const texts = files.filter((file) => LICENCE_FILE.test(file)).map(read);
  const header = files.includes(main) ? /^(\/\/.*\n)+/.exec(read(main))?.[0] : undefined;
  if (texts.length === 0 && header?.includes('Permission')) texts.push(header);
  if (texts.length === 0 || license.includes('LGPL'))
    texts.push(...files.filter((file) => /^readme/i.test(file)).map(read));
  return section(`${name} ${version} (${license})`, texts.join('\n\n'));
}

/** One text with the licence of everything in the zip. */
export function licencesOf(nodeLicence: string, packageFolders: string[]): string {
  // htmx is not installed with the others, since the build puts it inside the browser's script.
  const folders = [projectPath('node_modules/htmx.org'), ...packageFolders];
  const sections = [
    INTRODUCTION,
    section('Recreo', readFileSync(projectPath('LICENSE'), 'utf8')),
    section('Node.js', nodeLicence),
    ...folders.map(packageSection),
  ];
  return `${sections.join('\n\n')}\n`;
}

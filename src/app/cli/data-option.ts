import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { Option } from 'commander';
import envPaths from 'env-paths';
import { projectPath } from '../../lib/project.js';

/** A checkout keeps its data inside the project. An installed command, which has no src/, uses the user's folder. */
function defaultFolder(): string {
  return existsSync(projectPath('src/main.ts')) ? projectPath('data/state') : envPaths('recreo', { suffix: '' }).data;
}

export function dataOption(): Option {
  return new Option('--data <dir>', 'where games are kept')
    .env('RECREO_DATA')
    .default(defaultFolder())
    .argParser((folder: string): string => (folder === '' ? defaultFolder() : resolve(folder)));
}

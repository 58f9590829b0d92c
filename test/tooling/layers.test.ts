import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { projectPath } from '../../src/lib/project.js';

const WEB = ['render', 'http', 'live', 'matches'];
const SCHOOL = ['settings', 'players', 'teachers', 'banks', 'rooms', 'results', 'games', 'home'];
const GAME = ['rules', 'terminal', 'web', 'modes/class/rules', 'modes/class/web'];
/** From the lowest to the highest. */
const LAYERS = [
  'lib',
  'store',
  'engine',
  ...WEB.map((name) => `web/${name}`),
  'quiz',
  ...SCHOOL.map((name) => `school/${name}`),
  ...GAME.map((name) => `games/battleship/${name}`),
  'app',
];
const PURE = ['games/hangman/rules', 'games/trivia/modes/class/rules', 'quiz', 'quiz/kinds/choice'];
const foldersIn = (folder) =>
  readdirSync(projectPath('src', folder), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? entry.name : [],
  );

const planted = [];
/** `rule` is the one that must refuse the file, or null if none may. */
function plant(folder, code, rule, name = `planted-${planted.length}`) {
  planted.push({ path: `src/${folder}/${name}.ts`, code, rule });
}
const pathTo = (from, file) => `./${posix.relative(from, file)}`.replace('./../', '../');
const importOf = (from, file) => `import type { A } from '${pathTo(from, file)}';\nexport type B = A;`;
const forbid = (from, file) => plant(from, importOf(from, file), 'noRestrictedImports');
const allow = (from, file, name = undefined) => plant(from, importOf(from, file), null, name);

for (const [index, from] of LAYERS.entries()) {
  for (const to of [...LAYERS.slice(index + 1), 'browser', 'tooling']) forbid(from, `${to}/a.js`);
  if (index > 0) allow(from, 'lib/refusal.js');
  if (index > 0 && !/quiz|rules/.test(from)) allow(from, `${LAYERS[index - 1]}/a.js`);
  for (const source of ['lowdb', 'lowdb/node'])
    plant(from, `export * from '${source}';`, from === 'store' ? null : 'noRestrictedImports');
}
for (const game of foldersIn('games')) {
  const other = game === 'trivia' ? 'hangman' : 'trivia';
  for (const from of ['.', ...GAME]) forbid(posix.join('games', other, from), `games/${game}/rules/a.js`);
}
forbid('browser', 'lib/a.js');
forbid('games/millionaire/modes/class/web', 'games/millionaire/modes/hot-seat/web/a.js');
allow('games/millionaire/modes/hot-seat/rules', 'games/millionaire/modes/class/rules/a.js');
plant('engine', "export const later = import('../web/http/a.js');", 'noRestrictedImports');
plant('engine', importOf('engine', 'engine/two.js').replace('B =', 'One ='), 'noImportCycles', 'one');
plant('engine', importOf('engine', 'engine/one.js').replace('B =', 'Two ='), 'noImportCycles', 'two');

for (const from of PURE) {
  const globals = ['Date.now()', 'new Date()', 'performance.now()', 'process.env', 'setTimeout(String)', "fetch('')"];
  for (const code of [...globals, 'crypto.randomUUID()', 'globalThis.Date']) {
    plant(from, `export const value = ${code};`, 'noRestrictedGlobals');
  }
  plant(from, 'export const value = Math.random();', 'noJsRestrictedProperties');
  for (const source of ['node:crypto', 'node:fs', 'node:timers/promises', 'express']) {
    plant(from, `import { randomInt } from '${source}';\nexport const value = randomInt;`, 'noRestrictedImports');
  }
  for (const file of ['store/a', 'web/render/a', 'lib/ids', 'engine/matches', 'school/rooms/rooms'])
    forbid(from, `${file}.js`);
  allow(from, 'engine/random.js');
}
allow('games/trivia/modes/class/rules', 'school/rooms/room.js');
allow('quiz/kinds/choice', 'web/render/a.js', 'views');
allow('quiz/web', 'web/render/a.js');
plant('quiz', "import { hash } from 'node:crypto';\nexport const key = hash;", null);

let found;
beforeAll(() => {
  const folder = mkdtempSync(join(tmpdir(), 'recreo-test-'));
  for (const file of ['biome.json', 'biome.layers.jsonc']) copyFileSync(projectPath(file), join(folder, file));
  for (const { path, code } of planted) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), code);
  }
  const biome = projectPath('node_modules/@biomejs/biome/bin/biome');
  const flags = ['--vcs-enabled=false', '--reporter=json', '--max-diagnostics=none', '--diagnostic-level=error'];
  const { stdout } = spawnSync(process.execPath, [biome, 'lint', ...flags, 'src'], { cwd: folder, encoding: 'utf8' });
  rmSync(folder, { recursive: true });
  found = JSON.parse(stdout).diagnostics.map(({ category, location }) => ({
    path: location.path.replaceAll('\\', '/'),
    rule: posix.basename(category),
  }));
});
const rulesAgainst = (file) => found.filter(({ path }) => path === file.path).map(({ rule }) => rule);

test('the linter refuses every upward import, circle and impure call', () => {
  expect(planted.filter((file) => file.rule && !rulesAgainst(file).includes(file.rule))).toEqual([]);
});

test('the linter accepts imports that go downwards', () => {
  expect(planted.filter((file) => !file.rule && rulesAgainst(file).length > 0)).toEqual([]);
});

test('every folder has a place in the layers', () => {
  expect(foldersIn('.').sort()).toEqual(
    [...new Set(LAYERS.map((name) => name.split('/')[0])), 'browser', 'tooling'].sort(),
  );
  expect(foldersIn('web').sort()).toEqual(WEB.toSorted());
  expect(foldersIn('school').sort()).toEqual(SCHOOL.toSorted());
});

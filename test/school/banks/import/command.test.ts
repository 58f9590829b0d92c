import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { projectPath } from '../../../../src/lib/project.js';
import { readBuiltInQuestions, readQuestionFolder } from '../../../../src/school/banks/built-in.js';

const root = mkdtempSync(join(tmpdir(), 'recreo-questions-'));
afterAll(() => rmSync(root, { recursive: true }));

function folderWith(files) {
  const folder = mkdtempSync(join(root, 'bank-'));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

const check = (...flags) =>
  spawnSync(process.execPath, ['--import', 'tsx', 'src/main.ts', 'questions', 'check', ...flags], {
    cwd: projectPath(),
    encoding: 'utf8',
    env: { ...process.env, LC_ALL: 'en_GB' },
  });

test('questions check reports, and exits 1 until something is usable', () => {
  const file = join(folderWith({ bank: 'Question,A,B\nQ,x,y' }), 'bank');
  expect(check(file)).toMatchObject({ status: 1, stdout: expect.stringMatching(/Line 2: Q.*--first-is-right/s) });
  const { status, stdout } = check(file, '--json', '--first-is-right');
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual({
    format: 'csv',
    questions: [
      { kind: 'choice', text: 'Q', options: ['x', 'y'], answer: 'x', category: null, level: null, explanation: null },
    ],
    skipped: [],
    notes: [],
  });
});

test('questions check names a missing file', () => {
  expect(check('nowhere.csv')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('nowhere.csv: there is no such file'),
  });
});

test.each(['es', 'en'])('the built-in %s bank reads whole', async (language) => {
  expect((await readBuiltInQuestions(language)).length).toBeGreaterThanOrEqual(396);
});

test('extra files come after the known ones, and litter is passed over', async () => {
  const folder = folderWith({
    'a.gift': 'Extra {T}',
    'sport.csv': 'Question,Right\nKnown,x',
    '.DS_Store': '',
    '~$a.xlsx': '',
  });
  expect((await readQuestionFolder(folder)).map(({ text }) => text)).toEqual(['Known', 'Extra']);
});

test('a bad row in a built-in file is an error that names it', async () => {
  const folder = folderWith({ 'art.csv': 'Question,Right,Wrong\nP,x,y\nQ,x,x' });
  await expect(readQuestionFolder(folder)).rejects.toThrow(/art\.csv, line 3: The right answer also/);
});

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { projectPath } from '../../../src/lib/project.js';
import { scratchFolder } from '../../support/server.js';
import { GOLDEN, golden } from './support.js';

const commandLine = (flags) => [projectPath('dist/main.js'), 'battleship', ...flags.split(' ')];
const run = (flags, cwd = GOLDEN) =>
  spawnSync(process.execPath, commandLine(flags), { cwd, encoding: 'utf8', env: { ...process.env, LC_ALL: 'en' } });

test('it prints the game and nothing else', () => {
  const played = run('--size 5 --player1 Ana=commands/tiny-a.txt --player2 Luis=commands/tiny-b.txt');
  expect(played).toMatchObject({ status: 0, stderr: '', stdout: golden('ff2d-05-tiny.transcript.txt') });
});

test('bots play in 3D', () => {
  const { stdout } = run('--dimensions 3 --size 5 --player1 Ana=hard --player2 Luis=easy');
  expect(stdout).toMatch(/\n(Ana|Luis) \(PlayerBot\) wins\n$/);
});

test.each([
  ['--player2 B=commands/tiny3d-a.txt', 'commands/tiny3d-a.txt, line 1: a 2D board needs 2 coordinates, not 3'],
  ['--player2 B=missing.txt', 'cannot read missing.txt: no such file or directory'],
  ['--player2 B=9223372036854775808', 'is not a 64-bit seed, a bot (easy, medium, hard) or a file'],
  ['--player2 B', 'Write NAME=SOURCE'],
  ['--player2 B=2 --size 21', 'from 5 to 20'],
  ['--player2 B=2 --output missing/game.txt', 'cannot write missing/game.txt'],
])('%s fails in one line', (flags, cause) => {
  const { status, stdout, stderr } = run(`--player1 A=1 ${flags}`);
  expect([status, stdout, stderr.trim().split('\n')]).toEqual([1, '', [expect.stringContaining(cause)]]);
});

test('a GIF goes to battleship.gif in silence, and no failure costs a file', () => {
  const folder = scratchFolder();
  expect(run('--player1 A=1 --player2 B=2 --visualiser gif', folder)).toMatchObject({ status: 0, stdout: '' });
  const gif = readFileSync(join(folder, 'battleship.gif'), 'latin1');
  expect(gif).toMatch(/^GIF89a.*;$/s);
  writeFileSync(join(folder, 'a.txt'), 'endput');
  expect(run('--player1 A=1 --player2 B=2 --visualiser gif --square 900', folder).status).toBe(1);
  expect(run('--player1 A=1 --player2 B=a.txt --output ./a.txt', folder).status).toBe(1);
  expect(['battleship.gif', 'a.txt'].map((name) => readFileSync(join(folder, name), 'latin1'))).toEqual([
    gif,
    'endput',
  ]);
});

test('it stops quietly when its reader has had enough', async () => {
  const child = spawn(process.execPath, commandLine('--dimensions 3 --size 20 --player1 A=1 --player2 B=2'));
  let complaints = '';
  child.stderr.on('data', (chunk) => {
    complaints += chunk;
  });
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect([(await once(child, 'close'))[0], complaints]).toEqual([0, '']);
});

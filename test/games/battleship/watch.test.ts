import omggif from 'omggif';
import { expect, test } from 'vitest';
import { rewound } from '../../../src/games/battleship/rules/duel/state.js';
import { viewDuel } from '../../../src/games/battleship/rules/duel/view.js';
import { startServer } from '../../support/server.js';
import { Visitor } from '../../support/visitor.js';
import { golden } from './support.js';

async function watch(values, options = {}) {
  const visitor = await new Visitor(await startServer(), options).open('/battleship/watch');
  return visitor.press('#watch', values);
}

const download = (visitor, link) => visitor.request(visitor.find(link).getAttribute('href'));

test('two seeds play the game of the command line, step by step and as a GIF', async () => {
  const ana = await watch({}, { htmx: true });
  expect([ana.text('#shot'), ana.has('#game-over')]).toEqual(['Shot 0 of 422', false]);
  await (await ana.press('#next')).press('#next');
  expect([ana.text('#shot'), ana.all('td.last').length]).toEqual(['Shot 2 of 422', 2]);
  await ana.press('#go-to-shot', { shot: 9999 });
  expect(ana.text('#game-over')).toBe('Seed 69 wins!');
  expect(new omggif.GifReader((await download(ana, '#download-gif')).body).numFrames()).toBe(423);
});

test('an upload plays a pasted file, and the text is the console’s', async () => {
  const file1 = { name: 'ana.txt', bytes: Buffer.from(`\uFEFF${golden('commands/tiny-a.txt')}`, 'utf16le') };
  const ana = await watch({ size: 5, file1, commands2: golden('commands/tiny-b.txt') });
  const expected = golden('ff2d-05-tiny.transcript.txt').replaceAll('Ana', 'Player 1').replaceAll('Luis', 'Player 2');
  expect((await download(ana, '#download-text')).text).toBe(expected);
});

test('a replay announces each sinking once, and a repeated shot as such', async () => {
  const ana = await watch({});
  const { duel } = ana.server.stateOf('battleship', ana.path.split('/')[2]);
  const results = duel.shots.map(
    ([by], index) => viewDuel(rewound(duel, index + 1), null).boards[1 - by].lastShot.result,
  );
  expect(results.filter((result) => result === 'sunk')).toHaveLength(6);
  await ana.press('#go-to-shot', { shot: results.indexOf('repeated') + 1 });
  expect(ana.texts('#reports p').at(-1)).toContain('already fired at');
});

test('an upload is kept when the other is refused', async () => {
  const fileOf = (text) => ({ name: 'moves.txt', bytes: Buffer.from(text) });
  const [file1, file2] = [fileOf(golden('commands/tiny-a.txt')), fileOf(golden('commands/tiny-b.txt'))];
  for (const refused of [fileOf('put Yacht NORTH 0 0'), fileOf('\n'.repeat(1_000_001))]) {
    const ana = await watch({ size: 5, file1, file2: refused });
    expect((await ana.press('#watch')).has('#field-commands2-error')).toBe(true);
    await ana.press('#watch', { file2 });
    const expected = golden('ff2d-05-tiny.transcript.txt').replaceAll('Ana', 'Player 1').replaceAll('Luis', 'Player 2');
    expect((await download(ana, '#download-text')).text).toBe(expected);
  }
});

test('a script that runs out leaves no winner', async () => {
  const ana = await watch({ size: 7, source1: 'hard', commands2: golden('commands/cut-a.txt') });
  expect((await ana.press('#last')).text('#game-over')).toBe('Out of shots: no winner.');
});

test.each([
  [{ commands2: '\nput Yacht NORTH 0 0' }, 'commands2', 'Player 2, line 2: unknown craft "Yacht"'],
  [{ source1: 'file' }, 'commands1', 'Paste the commands'],
  [{ seed2: '1.5' }, 'seed2', 'A seed is a whole number'],
  [{ dimensions: 3, size: 11, source1: 'hard' }, 'size', 'sizes 5 to 10'],
])('%j is refused beside %s, with what was typed', async (values, field, cause) => {
  const ana = await watch({ seed1: 77, ...values });
  expect([ana.status, ana.text(`#field-${field}-error`)]).toEqual([422, expect.stringContaining(cause)]);
  expect(ana.find('#field-seed1').getAttribute('value')).toBe('77');
});

test('long games point to the command line', async () => {
  expect((await watch({ dimensions: 3, size: 20 })).alert).toContain('more than 10,000 shots');
  const ana = await watch({ dimensions: 3, size: 9, seed1: 17, seed2: -4294967297 });
  expect(ana.text('#aside')).toContain('Past 2,500 shots');
  expect((await ana.request(ana.path.replace(/replay.*/, 'battleship.gif'))).status).toBe(422);
});

test('the largest cube replays within the page budget', async () => {
  const ana = await watch({ dimensions: 3, size: 20, commands1: golden('commands/fr3d-20.txt'), seed2: 20 });
  expect((await ana.press('#last')).text('#game-over')).toBe('Player 1 wins!');
});

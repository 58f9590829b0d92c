import { describe, expect, test } from 'vitest';
import { builtInWords } from '../../../src/games/hangman/web/words.js';
import { BUDGETS, gzipped, MARKUP } from '../../support/page-checks.js';
import { startServer } from '../../support/server.js';
import { listen } from '../../support/stream.js';
import { MODES, Visitor } from '../../support/visitor.js';

async function begin(visitor, values, mode = 'here') {
  await visitor.open('/hangman');
  return visitor.press(`[name=mode][value=${mode}]`, values);
}

async function type(visitor, letters) {
  for (const letter of letters) await visitor.press('[name=letter]', { letter });
}

const clueOf = (visitor) => visitor.text('#clue').replaceAll(' ', '');

describe.each(MODES)('hangman with $mode', ({ htmx }) => {
  test('is won, across a restart', async () => {
    const server = await startServer();
    const pupil = await begin(new Visitor(server, { htmx }), { word: 'hola' });
    await type(pupil, 'hzl');
    expect([clueOf(pupil), ...pupil.texts('#counts dd'), pupil.text('#tried')]).toEqual([
      'H_L_',
      '3',
      '2',
      '1',
      '5',
      'Tried: H Z L',
    ]);
    await pupil.expectInStep();
    await server.restart();
    await type(pupil, 'oa');
    expect(pupil.text('#game-over')).toContain('You won! The word was HOLA');
  });

  test('is lost on the last miss allowed', async () => {
    const pupil = await begin(new Visitor(await startServer(), { htmx }), { word: 'hola', misses: 2, art: 'balloons' });
    await type(pupil, 'z');
    expect(pupil.find('#picture img').getAttribute('src')).toContain('balloons-3');
    await type(pupil, 'y');
    expect(pupil.text('#game-over')).toContain('You lost this one The word was HOLA');
  });

  test('a repeat or a non-letter is refused at no cost, but a resent form is simply counted once', async () => {
    const pupil = await begin(new Visitor(await startServer(), { htmx }), { word: 'hola' });
    await type(pupil, 'z');
    await pupil.resend();
    expect([pupil.status, pupil.alert, pupil.text('#misses')]).toEqual([200, '', '1']);
    await type(pupil, 'z');
    expect([pupil.status, pupil.alert]).toEqual([422, 'You already tried Z. It costs you nothing.']);
    await type(pupil, '7');
    expect([pupil.status, pupil.text('#tries')]).toEqual([422, '1']);
  });

  test('two quick keys from one form both count', async () => {
    const pupil = await begin(new Visitor(await startServer(), { htmx }), { word: 'hola' });
    await Promise.all(
      ['H', 'L', 'H'].map((letter) => pupil.request(`${pupil.path}/guess`, pupil.prepare(`#key-${letter}`))),
    );
    await pupil.reload();
    expect([clueOf(pupil), pupil.text('#tries')]).toEqual(['H_L_', '2']);
  });

  test('a friend plays by link while the setter watches, and nobody else can', async () => {
    const server = await startServer();
    const setter = await begin(new Visitor(server, { htmx }), { word: 'sol' }, 'link');
    const stream = await listen(setter);
    const link = setter.text('#invite-link');
    const friend = await new Visitor(server, { htmx }).open(link);
    const latecomer = await new Visitor(server, { htmx }).open(link);
    await type(friend, 's');
    await type(latecomer, 'z');
    expect([latecomer.status, latecomer.text('h1'), latecomer.has('#clue')]).toEqual([
      404,
      'Someone else got there first',
      false,
    ]);
    await type(friend, 'ol');
    expect([friend.text('#misses'), friend.has('#game-over')]).toEqual(['0', true]);
    await expect.poll(() => stream.html).toContain('Your friend won!');
  });
});

test('a guess swaps only what changed, within budget, even for the longest phrase', async () => {
  const word = 'El veloz murciélago hindú comía feliz cardillo y kiwi, ¡ñam!';
  const pupil = await begin(new Visitor(await startServer(), { htmx: true, language: 'es' }), { word });
  await type(pupil, 'e');
  expect(pupil.swapped).toEqual(['word', 'counts', 'key-E', 'announcer', 'token-keys']);
  expect(gzipped(pupil.reply.text)).toBeLessThanOrEqual(BUDGETS.move);
  await type(pupil, 'x');
  expect(pupil.swapped).toEqual(['picture', 'counts', 'key-X', 'announcer', 'token-keys']);
});

test('a tab that has fallen behind catches up with its next guess', async () => {
  const pupil = await begin(new Visitor(await startServer(), { htmx: true }), { word: 'hola' });
  await pupil.request(`${pupil.path}/guess`, pupil.prepare('#key-Z'));
  await type(pupil, 'h');
  expect(pupil.has('#key-Z[disabled]')).toBe(true);
});

test('bad set-up says why beside each field and keeps what was typed', async () => {
  const pupil = await begin(new Visitor(await startServer()), { word: `${MARKUP}ß`, misses: '13' });
  expect(pupil.status).toBe(422);
  expect(pupil.text('#field-word-error')).toContain('“ß”');
  expect(pupil.text('#field-misses-error')).toContain('1 to 12');
  expect(pupil.find('[name=word]').attributes).toMatchObject({ type: 'password', value: `${MARKUP}ß` });
});

test('a set-up form sent twice starts one game, which the home page offers', async () => {
  const pupil = await begin(new Visitor(await startServer()), { word: 'hola' });
  const { path } = pupil;
  expect((await pupil.resend()).path).toBe(path);
  await pupil.open('/');
  expect(pupil.all('.unfinished a').map((link) => link.getAttribute('href'))).toEqual([path]);
});

test('a drawn word fits the theme and level, and keeps its language when the page changes', async () => {
  const server = await startServer();
  const pupil = await begin(new Visitor(server, { language: 'es' }), { theme: 'food', difficulty: 'hard' }, 'draw');
  const { word } = server.stateOf('hangman', pupil.id).puzzle;
  expect(builtInWords('es', 'food', 'hard')).toContain(word.toLowerCase());
  await pupil.pressText('English');
  expect([pupil.text('#hint'), pupil.texts('#counts dt')[0], pupil.all('.keys button').length]).toEqual([
    'Comida',
    'Tries',
    27,
  ]);
});

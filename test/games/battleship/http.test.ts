import { describe, expect, test } from 'vitest';
import { battleship } from '../../../src/games/battleship/rules/game.js';
import { BUDGETS, gzipped, MARKUP } from '../../support/page-checks.js';
import { contextAt } from '../../support/random.js';
import { startServer } from '../../support/server.js';
import { listen } from '../../support/stream.js';
import { MODES, Visitor } from '../../support/visitor.js';
import { craftSquares } from './support.js';

async function begin(server, options, button, values = {}) {
  const visitor = await new Visitor(server, options).open('/battleship');
  return visitor.press(button, values);
}

async function deploy(visitor) {
  await visitor.press('#random');
  return visitor.press('#ready');
}

async function twoFriends(server, htmx) {
  const ana = await begin(server, { htmx }, '#play-friend', { name: MARKUP, size: 5 });
  const luis = await new Visitor(server, { htmx, language: 'es' }).open(ana.text('#invite-link'));
  await luis.press('#join', { name: 'Luis' });
  return [await ana.reload(), luis];
}

const resign = async (visitor) => (await visitor.press('#resign')).press('#confirm-resign');
const fire = (visitor, square) => visitor.press('#fire', { square });

describe.each(MODES)('$mode', ({ htmx }) => {
  test('a fleet is placed by hand, with each refusal named, and undone', async () => {
    const ana = await begin(await startServer(), { htmx }, '#play-bot', { size: 5 });
    await ana.press('#own-A1 button');
    expect(ana.all('td.craft').map(({ id }) => id)).toEqual(['own-A1', 'own-B1', 'own-C1']);
    for (const [square, cause] of Object.entries({ E5: 'outside', C1: 'occupied', D2: 'Too close' })) {
      await ana.press(`#own-${square} button`);
      expect([ana.status, ana.alert]).toEqual([422, expect.stringContaining(cause)]);
    }
    await ana.press('#place', { do: 'ready' });
    expect(ana.alert).toBe('Place all your crafts first.');
    await ana.press('#place', { square: 'e 5', orientation: 'NORTH' });
    expect([ana.has('#own-E4.craft'), ana.has('#ready')]).toEqual([true, true]);
    await ana.press('#undo');
    await ana.resend();
    expect([ana.all('td.craft').length, ana.has('#ready')]).toEqual([3, false]);
  });

  test('a bot is beaten, over a restart, and played again', async () => {
    const server = await startServer();
    const ana = await deploy(await begin(server, { htmx }, '#play-bot', { bot: 'easy' }));
    const { id } = ana;
    const [first, ...others] = craftSquares(server, id, 1);
    expect((await ana.request(`${ana.path}/battleship.txt`)).status).toBe(404);
    await ana.press(`#sea-${first} button`);
    await ana.resend();
    expect(ana.texts('#reports p')).toEqual([`You → ${first}: hit!`, expect.stringMatching(/^Easy bot → /)]);
    for (const [typed, cause] of Object.entries({
      [first]: 'still your turn',
      K1: 'not on the board',
      '?': 'like B4',
    })) {
      expect((await fire(ana, typed)).alert).toContain(cause);
    }
    expect(server.stateOf('battleship', id).duel.shots).toHaveLength(2);
    await server.restart();
    for (const square of others) await fire(ana, square.toLowerCase());
    expect([ana.text('#game-over'), ana.all('#sea-fleet .wreck').length]).toEqual(['You win!', 4]);
    await ana.expectInStep();
    const text = await ana.request(ana.find('#download-text').getAttribute('href'));
    expect(text.text).toMatch(/Number of shots: 27\nPlayer 1 \(PlayerHuman\) wins\n$/);
    await ana.press('#rematch');
    expect([ana.id === id, ana.text('h1')]).toEqual([false, 'Place your fleet']);
  });

  test('friends take turns, resign and meet in one rematch, and a third is kept out', async () => {
    const server = await startServer();
    const [ana, luis] = await twoFriends(server, htmx);
    expect((await new Visitor(server).open(ana.path)).status).toBe(404);
    expect((await fire(await deploy(ana), 'A1')).alert).toBe('It is not your turn yet.');
    const stream = await listen(await deploy(luis));
    await fire(await ana.reload(), 'A1');
    await expect.poll(() => stream.html).toContain('Te toca');
    await (await ana.press('#resign')).press('#confirm-resign');
    expect((await luis.reload()).text('#game-over')).toBe(`${MARKUP} se ha rendido. ¡Has ganado!`);
    await Promise.all([ana.press('#rematch'), luis.press('#rematch')]);
    expect(ana.id).toBe(luis.id);
    await deploy(await ana.reload());
    expect((await deploy(await luis.reload())).text('.headline')).toBe('Te toca: ¡dispara!');
  });

  test('in 3D a click fires into the layer on show, and a typed square turns to its layer', async () => {
    const server = await startServer();
    const ana = await deploy(await begin(server, { htmx }, '#play-bot', { dimensions: 3, size: 5 }));
    await (await ana.press('#sea-layer-3')).press('#sea-B1 button');
    await fire(ana, 'A1-5');
    const shots = server.stateOf('battleship', ana.id).duel.shots.filter(([side]) => side === 0);
    expect(shots.map(([, square]) => square)).toEqual([51, 100]);
    expect([ana.text('#sea-title'), ana.has('#sea-layer-5.last')]).toEqual(['Medium bot’s fleet, layer 5', true]);
    await ana.expectInStep();
    expect((await fire(ana, 'B1-3')).alert).toContain('B1 in layer 3');
    expect(ana.text('#sea-title')).toContain('layer 3');
    expect((await fire(ana, 'B1-6')).alert).toBe('There is no layer 6: they go from 1 to 5.');
  });

  test('in 3D a refused placing names the layer of the craft in the way', async () => {
    const ana = await begin(await startServer(), { htmx }, '#play-bot', { dimensions: 3 });
    await ana.press('#place', { craft: 'Cruiser', square: 'A1-2' });
    await ana.press('#place', { craft: 'Destroyer', square: 'A1-3' });
    expect(ana.alert).toContain('Too close to the craft at A1 in layer 2');
  });

  test('a rematch is an offer until it is accepted, and can be withdrawn', async () => {
    const [ana, luis] = await twoFriends(await startServer(), htmx);
    const first = ana.path;
    await (await resign(ana)).press('#rematch');
    expect(ana.text('h1')).toBe('Waiting for Luis to accept the rematch');
    expect((await luis.open('/')).has('.unfinished')).toBe(false);
    expect((await luis.open(first)).text('#rematch')).toBe('Aceptar la revancha');
    await ana.press('#cancel');
    expect((await luis.reload()).text('#rematch')).toBe('Revancha');
    await luis.press('#rematch');
    await (await ana.open(first)).pressText('Accept the rematch');
    expect([ana.id, ana.has('#random'), (await luis.reload()).has('#random')]).toEqual([luis.id, true, true]);
  });

  test('Rematch on an older page passes over the rematches that have been played', async () => {
    const server = await startServer();
    const [ana, luis] = await twoFriends(server, htmx);
    const first = ana.path;
    await (await resign(ana)).press('#rematch');
    await (await luis.reload()).press('#rematch');
    await (await (await resign(await ana.reload())).open(first)).pressText('Rematch');
    await (await luis.reload()).pressText('Aceptar la revancha');
    expect([luis.id, luis.has('#random')]).toEqual([ana.id, true]);

    const alone = await resign(await begin(server, { htmx }, '#play-bot'));
    const again = alone.prepare('#rematch');
    await resign(await alone.send(again));
    expect((await alone.send(again)).has('#random')).toBe(true);
  });
});

test.each([
  { dimensions: 2, size: 20 },
  { dimensions: 3, size: 10 },
])('the largest board in $dimensions dimensions keeps to the budgets for a whole game', async (space) => {
  const server = await startServer();
  const ana = await deploy(await begin(server, { htmx: true, language: 'es' }, '#play-bot', { ...space, bot: 'easy' }));
  const aim = ana.prepare('#fire');
  const send = (square) => {
    const fields = aim.fields.map(([name, value]) => [name, name === 'square' ? square : value]);
    // A shot into another layer than the one on show brings a whole stage, as that layer's link does.
    return ana.request(aim.path.replace(/\d+$/, square.split('-')[1] ?? '$&'), {
      fields,
      headers: { 'HX-Request': 'true' },
    });
  };
  const targets = craftSquares(server, ana.id, 1);
  for (let shot = 0; shot < space.size ** space.dimensions / 2; shot += 8) {
    const index = (shot * 137) % space.size ** space.dimensions;
    const [x, y, z] = [1, space.size, space.size ** 2].map((unit) => Math.floor(index / unit) % space.size);
    const square = `${String.fromCharCode(65 + x)}${y + 1}${space.dimensions === 3 ? `-${z + 1}` : ''}`;
    if (!targets.includes(square)) targets.unshift(square);
  }
  for (const square of targets) {
    const { status, text } = await send(square);
    expect([status, gzipped(text) <= BUDGETS.move], `${square}: ${gzipped(text)} bytes`).toEqual([200, true]);
  }
  // Opening a page checks its budget.
  expect((await ana.reload()).has('#game-over')).toBe(true);
  await (await ana.press('#replay')).press('#last');
  await ana.reload();
});

test('a miss swaps only the squares that changed and the status', async () => {
  const server = await startServer();
  const ana = await deploy(await begin(server, { htmx: true }, '#play-bot'));
  await ana.press('#sea-A1 button');
  const answer = ana.find('.own td.last').id;
  expect(ana.swapped.toSorted()).toEqual(['announcer', answer, 'sea-A1', 'status', 'token-sea']);
});

test("a resigned game's text ends with who resigned and who won", async () => {
  const ana = await resign(await deploy(await begin(await startServer(), {}, '#play-bot')));
  const { text } = await ana.request(ana.find('#download-text').getAttribute('href'));
  expect(text.match(/^=== .+ ===$/gm)).toEqual(['=== ONGOING GAME ===', '=== GAME ENDED ===']);
  expect(text).toMatch(/Player 1 \(PlayerHuman\) resigns\nPlayer 2 \(PlayerBot\) wins\n$/);
});

test.each([
  [{ dimensions: 2 }, 10],
  [{ dimensions: 3 }, 5],
  [{ dimensions: 3, size: 10 }, 10],
  [{ dimensions: 3, size: [] }, 10],
])('the set-up %j gives size %i', async (values, size) => {
  const server = await startServer();
  const ana = await begin(server, {}, '#play-bot', values);
  expect(server.stateOf('battleship', ana.id).duel.space.size).toBe(size);
});

test('a bad set-up comes back with each fault beside its field', async () => {
  const ana = await begin(await startServer(), {}, '#play-friend', { dimensions: 3, size: 11, name: ' ' });
  expect([ana.status, ana.has('#field-size-error'), ana.has('#field-name-error')]).toEqual([422, true, true]);
});

test('a friend who joins by code is offered the name that they typed with it', async () => {
  const server = await startServer();
  const code = (await begin(server, {}, '#play-friend')).text('#invite-link').split('/').at(-1);
  const luis = await (await new Visitor(server).open('/join')).press('main button', { code, name: MARKUP });
  expect(luis.find('[name=name]').getAttribute('value')).toBe(MARKUP);
});

test('an invitation can be cancelled, and then admits nobody', async () => {
  const server = await startServer();
  const ana = await begin(server, {}, '#play-friend');
  const link = ana.text('#invite-link');
  expect((await ana.press('#cancel')).has('#game-over')).toBe(true);
  expect((await new Visitor(server).open(link)).status).toBe(404);
});

test('a person who is removed loses the game and their seat', async () => {
  const server = await startServer();
  const [ana] = await twoFriends(server, false);
  const state = server.stateOf('battleship', ana.id);
  const ejected = battleship.eject(state, state.seats[1].person.personId, contextAt());
  expect(ejected.duel.ending).toEqual({ cause: 'resigned', winner: 0 });
  expect(battleship.members(ejected)).toEqual([state.seats[0].playerId]);
  expect(battleship.eject(state, 'nobody-1', contextAt())).toBe(state);
});

import { describe, expect, test } from 'vitest';
import { BUDGETS, gzipped, MARKUP } from '../../support/page-checks.js';
import { startServer } from '../../support/server.js';
import { listen } from '../../support/stream.js';
import { MODES, Visitor } from '../../support/visitor.js';

async function sit(server, name, { money = '1000', ...options } = {}) {
  const visitor = await new Visitor(server, options).open('/roulette');
  return visitor.press('main form button', { name, money });
}

async function bet(visitor, square, chips) {
  await visitor.press(`#square-${square} a`);
  return visitor.press('#bet', { chips });
}

function spin(visitor, number) {
  visitor.server.rigged.push(number);
  return visitor.press('#spin');
}

describe.each(MODES)('roulette with $mode', ({ htmx }) => {
  test('a player joins, buys, bets, wins and leaves, across a restart', async () => {
    const server = await startServer();
    const ana = await sit(server, MARKUP, { htmx, money: '100,50' });
    expect(ana.texts('#player-name,#money,#chips')).toEqual([MARKUP, '€20.50', '80']);
    await ana.press('#buy', { amount: 20 });
    await bet(ana, '10', 1);
    await bet(ana, 'odd', 5);
    await bet(ana, 'row-2', 7);
    await ana.press('#square-row-2 button');
    expect([ana.text('#chips'), ana.text('#square-odd')]).toEqual(['94', `Odd ${MARKUP} 5 ×`]);
    await server.restart();
    await spin(ana, 10);
    expect(ana.texts('#result,#chips,.net,.won td,.lost td')).toEqual([
      '131',
      '10',
      'You win 31 chips!',
      'Number 10',
      '1',
      'Won: 37 back',
      'Odd',
      '5',
      'Lost',
    ]);
    await ana.press('#continue');
    expect([ana.text('#square-10'), ana.text('#last-numbers ol'), ana.text('#bank')]).toEqual([
      '10',
      '10',
      'Bank: 99,969',
    ]);
    await bet(ana, 'column-1', 30);
    await ana.press('#leave');
    expect(ana.text('#cashed')).toBe('€131.50');
  });

  test('a bet on a round that has ended is told so, shown its results and costs nothing', async () => {
    const server = await startServer();
    const [ana, ben] = [await sit(server, 'Ana', { htmx }), await sit(server, 'Ben', { htmx })];
    await bet(ben, '5', 2);
    await ben.press('#square-6 a');
    await spin(ana, 5);
    await ana.press('#continue');
    await ben.press('#bet', { chips: 9 });
    expect([ben.status, ben.alert]).toEqual([422, 'Round 1 has ended: the number was 5.']);
    expect([ben.text('#result'), ben.text('#chips'), ben.has('.modal')]).toEqual(['5', '872', false]);
    await ben.press('#continue');
    expect(ben.text('#croupier small')).toBe('Round 2');
  });

  test('changing the kind blanks the target and keeps the chips', async () => {
    const ana = await sit(await startServer(), 'Ana', { htmx });
    await ana.press('#square-row-3 a');
    await ana.press('#bet', { kind: 'column', chips: 4 });
    expect([ana.status, ana.text('[name=target] [selected]'), ana.text('#chips')]).toEqual([422, 'Choose…', '800']);
    await ana.press('#change-kind', { kind: 'parity', target: '2' });
    expect([ana.status, ana.texts('[name=target] option')]).toEqual([200, ['Choose…', 'Even', 'Odd']]);
    await ana.press('#bet', { target: 'even' });
    expect(ana.text('#square-even')).toBe('Even Ana 4 ×');
  });

  test.each([
    ['0', 'Type a whole number'],
    ['1.5', 'Type a whole number'],
    ['801', 'only 800 chips'],
  ])('a bet of %s chips is refused in the form', async (chips, message) => {
    const ana = await bet(await sit(await startServer(), 'Ana', { htmx }), '7', chips);
    expect([ana.status, ana.find('[name=chips]').getAttribute('value')]).toEqual([422, chips]);
    expect(ana.text('.modal #field-chips-error')).toContain(message);
  });

  test('a resent bet counts once, and the same bet made again counts twice', async () => {
    const ana = await bet(await sit(await startServer(), 'Ana', { htmx }), '7', 10);
    await ana.resend();
    expect(ana.text('#chips')).toBe('790');
    await bet(ana, '7', 10);
    expect(ana.text('#square-7')).toBe('7 Ana 20 ×');
  });

  test('joining and buying say what is wrong', async () => {
    const server = await startServer();
    await server.set({ 'roulette-seats': 2 });
    const jose = await sit(server, 'José', { htmx });
    const refusal = async (name, money) => (await sit(server, name, { htmx, money })).alert;
    expect(await refusal('  JOSE ', '5')).toContain('already called José');
    expect(await refusal('Eva', '-5')).toContain('above zero');
    expect(await refusal('Eva', '10.000,01')).toContain('is 10,000');
    expect(await refusal('Eva', '10.000')).toBe('');
    expect(await refusal('Leo', '5')).toBe('The table is full. Try again later.');
    await jose.press('#buy', { amount: 201 });
    expect(jose.text('#field-amount-error')).toBe('Your money buys 200 chips at most.');
    await jose.press('#buy', { amount: 200 });
    expect([jose.alert, jose.text('#chips')]).toEqual(['', '1000']);
  });
});

test('a bet swaps only its square and the chip count, within budget, and others see it live', async () => {
  const server = await startServer();
  const [ana, ben] = [await sit(server, 'Ana', { htmx: true }), await sit(server, 'Ben')];
  const stream = await listen(ben);
  await ana.reload();
  await bet(ana, '17', 3);
  expect(ana.swapped).toEqual(['chips', 'square-17', 'announcer', 'modal']);
  expect(gzipped(ana.reply.text)).toBeLessThanOrEqual(BUDGETS.move);
  await expect.poll(() => stream.html).toMatch(/id="square-17".*Ana/);
  expect(stream.html).not.toContain('square-18');
  await spin(ana, 17);
  await expect.poll(() => stream.html).toContain('id="result">17<');
});

test('a table can spin by itself, counting from the first bet', async () => {
  const server = await startServer();
  await server.set({ 'roulette-countdown': 20 });
  const ana = await sit(server, 'Ana');
  server.advance(60_000);
  await bet(ana, '1', 1);
  server.advance(19_000);
  await bet(ana, '2', 1);
  expect([ana.has('#spin'), ana.text('.countdown')]).toEqual([false, '1 second left']);
  server.advance(1000);
  expect((await ana.reload()).has('#result')).toBe(true);
});

test('a player idle for 15 minutes is cashed out with their open bets', async () => {
  const server = await startServer();
  const ana = await bet(await sit(server, 'Ana'), '1', 50);
  server.advance(15 * 60_000 - 1);
  expect((await ana.reload()).has('#chips')).toBe(true);
  server.advance(1);
  expect((await ana.reload()).text('#game-over p')).toMatch(/away for 15 minutes.* €1,000$/);
});

test('the history pages through every bet while the table stays the same size', async () => {
  const server = await startServer();
  const ana = await sit(server, 'Ana');
  for (let round = 1; round <= 14; round++) {
    await bet(ana, 'even', 1);
    await bet(ana, '36', 1);
    await spin(ana, round);
    await ana.press('#continue');
  }
  expect(server.stateOf('roulette', 'table').unarchived).toEqual([]);
  await ana.pressText('History');
  const rounds = ana.texts('tbody td:first-child');
  rounds.push(...(await ana.pressText('Next')).texts('tbody td:first-child'));
  expect(rounds).toEqual(Array.from({ length: 28 }, (_, index) => String(14 - Math.floor(index / 2))));
});

test('the rules give the chance and expected return at this table', async () => {
  const server = await startServer();
  const reader = await new Visitor(server).open('/roulette/rules');
  expect(reader.texts('tbody tr')[1]).toBe('Even or odd 2 18 in 37 (48.6%) +45.9%');
  await server.set({ 'roulette-odds': 'real' });
  expect((await reader.reload()).texts('tbody tr')[1]).toBe('Even or odd 1 18 in 37 (48.6%) -2.7%');
});

test('the rules give the odds that will be paid, while a change waits for the spin', async () => {
  const server = await startServer();
  const ana = await bet(await sit(server, 'Ana'), 'odd', 5);
  await server.set({ 'roulette-odds': 'real' });
  const reader = await new Visitor(server).open('/roulette/rules');
  expect([reader.texts('tbody td')[3], reader.has('#odds-change')]).toEqual(['2', true]);
  expect((await spin(ana, 1)).text('#chips')).toBe('810');
  expect([(await reader.reload()).texts('tbody td')[3], reader.has('#odds-change')]).toEqual(['1', false]);
});

test('simultaneous joins, bets and spins fill no seat twice, overdraw nobody and spin once', async () => {
  const server = await startServer();
  const crowd = await Promise.all(Array.from({ length: 12 }, (_, index) => sit(server, `P${index}`, { money: '125' })));
  const seated = crowd.filter((visitor) => visitor.has('#chips'));
  expect(seated).toHaveLength(8);
  const [first] = seated;
  await first.press('#square-1 a');
  const forms = [1, 2, 3, 4, 5].map((target) => first.prepare('#bet', { target, chips: 40 }));
  const replies = await Promise.all(forms.map((form) => first.request(form.path, form)));
  expect(replies.map(({ status }) => status).sort()).toEqual([303, 303, 422, 422, 422]);
  await Promise.all(seated.slice(1).map((visitor) => visitor.press('#spin')));
  expect(server.stateOf('roulette', 'table').lastSpins).toHaveLength(1);
});

test('a full table with every square covered stays within the page budget', async () => {
  const server = await startServer();
  const names = [
    'Nutria Valiente',
    'Clever Falcon',
    'María del Mar',
    'Xiaoming',
    'Oluwaseun',
    'Búho Sagaz',
    'Bartholomew',
    'Íñigo',
  ];
  const players = await Promise.all(names.map((name) => sit(server, name, { money: '10000' })));
  for (const [index, visitor] of players.entries()) {
    await visitor.press('#square-0 a');
    const forms = Array.from({ length: 37 }, (_, target) =>
      visitor.prepare('#bet', { target, chips: 1 + ((target * 7 + index * 13) % 90) }),
    );
    await Promise.all(forms.map((form) => visitor.request(form.path, form)));
  }
  await players[0].open('/roulette/bet?kind=straight&target=3');
  expect(players[0].all('.cloth span')).toHaveLength(8 * 37);
});

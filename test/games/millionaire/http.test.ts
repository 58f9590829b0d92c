import { describe, expect, test } from 'vitest';
import { project } from '../../../src/lib/project.js';
import { BUDGETS, gzipped, MARKUP } from '../../support/page-checks.js';
import { startServer } from '../../support/server.js';
import { MODES, Visitor } from '../../support/visitor.js';
import { offerBank, question } from './banks.js';
import { answer, begin, climb, walkAway } from './playing.js';

const stateOf = ({ server, path }) => server.stateOf('millionaire', path.split('/')[2]);

describe.each(MODES)('50x15 with $mode', ({ htmx }) => {
  const arrive = async () => new Visitor(await startServer(), { htmx });

  test('is won from the welcome, across a restart', async () => {
    const ana = await (await arrive()).open('/millionaire');
    await ana.pressText('Help');
    await ana.pressText('Play');
    await ana.press('.setup button', { name: MARKUP });
    expect(ana.text('h1')).toBe(`Good luck, ${MARKUP}!`);
    await ana.press('#continue');
    await climb(ana, 7);
    expect(ana.text('#stakes')).toBe('Playing for €3,600. Walking away keeps €2,700. A miss leaves €1,800.');
    expect(ana.text('[aria-current]')).toBe('€3,600');
    await ana.server.restart();
    await climb(ana, 8);
    expect(ana.text('#game-over #prize')).toBe('€300,000');
    await ana.expectInStep();
    await ana.press('#credits');
    expect(ana.text('[role=dialog]')).toContain(`Version ${project.version}. Free software under the MIT licence.`);
    await ana.pressText('Leave');
    expect(ana.path).toBe('/');
  });

  test('a miss shows the right answer, keeps the safe rung and offers the same set-up again', async () => {
    const ana = await climb(await begin(await arrive(), { hardest: 1, tricky: 'on', bank: 'es' }), 6);
    await answer(ana, 'wrong');
    const {
      climb: {
        log: { questions },
      },
      choices,
    } = stateOf(ana);
    const { options, right, explanation } = questions[6];
    expect(questions.map(({ level }) => level)).toEqual(Array(15).fill(1));
    expect(choices).toEqual({ hardest: 1, tricky: true, bank: 'es' });
    expect(ana.find('#question').closest('[lang]').getAttribute('lang')).toBe('es');
    expect(ana.text('#game-over #prize')).toBe('€1,800');
    expect(ana.text('[name=answer].right').endsWith(options[right])).toBe(true);
    expect(ana.text('#explanation')).toBe(explanation);
    await ana.expectInStep();
    await ana.pressText('Play again');
    await ana.press('.setup button');
    expect(stateOf(ana)).toMatchObject({ choices, person: { name: 'Ana' }, climb: { asked: 0 } });
  });

  test('walking away asks first, and keeps the last rung', async () => {
    const ana = await climb(await begin(await arrive()), 3);
    await ana.press('#walk');
    expect(ana.text('[role=dialog]')).toContain('you keep €450');
    expect(stateOf(ana).climb.walked).toBe(false);
    await ana.press('#confirm-walk');
    expect([ana.text('#game-over #prize'), ana.has('[role=dialog]')]).toEqual(['€450', false]);
    await ana.expectInStep();
  });

  test('each lifeline shows its result, which a reload keeps, and is then disabled', async () => {
    const ana = await begin(await arrive());
    for (const lifeline of ['fifty', 'audience', 'phone']) {
      await ana.press(`[name=lifeline][value=${lifeline}]`);
      expect(ana.has(`#hint-${lifeline}`)).toBe(true);
      await ana.expectInStep();
    }
    expect(ana.all('[name=answer][disabled]')).toHaveLength(2);
    const shown = ana.texts('#hint-audience span').map((percent) => Number.parseInt(percent, 10));
    expect(shown).toEqual(stateOf(ana).climb.lifelines.audience.percents);
    await climb(ana, 1);
    expect([ana.all('[name=lifeline][disabled]').length, ana.has('.clue')]).toEqual([3, false]);
    await ana.press('[name=lifeline]');
    expect([ana.status, ana.alert]).toEqual([422, 'You have already used that lifeline.']);
  });

  test('invalid values get a message and change nothing', async () => {
    const ana = await begin(await arrive());
    const before = stateOf(ana);
    for (const [button, values] of [
      ['[name=answer]', { answer: 'x' }],
      ['[name=answer]', { answer: '' }],
      ['[name=answer]', { answer: MARKUP }],
      ['[name=answer]', { question: 'one' }],
      ['[name=answer]', { question: 2 }],
      ['[name=lifeline]', { lifeline: 'constructor' }],
    ]) {
      await ana.press(button, values);
      expect([ana.status, ana.alert !== '']).toEqual([422, true]);
    }
    expect(stateOf(ana)).toEqual(before);
  });

  test('an answer to question 3 that is sent again is not taken for question 4', async () => {
    const ana = await climb(await begin(await arrive()), 2);
    const oldForms = ana.all('[name=answer]').map((button) => ana.prepare(button));
    await climb(ana, 1);
    const before = stateOf(ana);
    for (const form of oldForms) await ana.send(form);
    expect(stateOf(ana)).toEqual(before);
    expect(ana.text('h1')).toBe('Ana: Question 4 of 15');
  });

  test('a teacher’s bank of two plays true/false, six options and pictures, and its text stays text', async () => {
    const ana = await arrive();
    const picture = { file: 'map.png', description: MARKUP };
    const options = [...'123456'].map((digit) => MARKUP + digit);
    await offerBank(ana.server, [
      question('map', { level: 2, text: MARKUP, options, picture, category: MARKUP, explanation: MARKUP }),
      question('sun', { level: 1, kind: 'true-false', answer: false }),
    ]);
    await begin(ana);
    expect(ana.texts('[name=answer]')).toEqual(['A: True', 'B: False']);
    expect(ana.texts('#ladder li')).toEqual(['€150', '€300']);
    expect(ana.has('[value=fifty][disabled]')).toBe(true);
    await (await climb(ana, 1)).reload();
    expect([ana.text('#question'), ana.all('[name=answer]').length]).toEqual([MARKUP, 6]);
    expect(ana.find('#asked img').attributes).toEqual({ src: '/pictures/map.png', alt: MARKUP });
    expect(ana.has('[value=fifty][disabled]')).toBe(false);
    await (await climb(ana, 1)).reload();
    expect(ana.text('#game-over #prize')).toBe('€300');
  });
});

test('set-up names each fault and keeps what was typed', async () => {
  const ana = await new Visitor(await startServer()).open('/millionaire/new');
  await ana.press('.setup button', { name: ' ', bank: 'gone', tricky: 'on' });
  expect([ana.status, ana.has('[name=tricky][checked]')]).toEqual([422, true]);
  expect(ana.all('[role=alert]').map(({ id }) => id)).toEqual(['field-name-error', 'field-bank-error']);
  await ana.press('.setup button', { name: 'Ana', hardest: 4 });
  expect(ana.alert).toBe('Choose the levels from the list.');
  await offerBank(ana.server, [question('word', { kind: 'short-answer', answer: 'word' })]);
  await ana.press('.setup button', { hardest: 3 });
  expect(ana.alert).toContain('no questions with options');
});

test('an unfinished game is on its player’s home page, and closed to others', async () => {
  const ana = await climb(await begin(new Visitor(await startServer())), 1);
  expect((await new Visitor(ana.server).open(ana.path)).status).toBe(404);
  expect((await ana.open('/')).text()).toContain('Ana · question 2 of 15');
});

test('each event has its sound, but only once sound is on', async () => {
  const ana = await begin(new Visitor(await startServer()));
  const sound = () => ana.all('audio').map((audio) => /(\w+)\.\w+\.wav$/.exec(audio.getAttribute('src'))[1]);
  await ana.press('[name=lifeline]');
  expect(sound()).toEqual([]);
  await ana.press('[name=sound]');
  expect(sound()).toEqual(['lifeline']);
  await answer(ana);
  expect(sound()).toEqual(['applause']);
  await answer(await ana.press('#continue'), 'wrong');
  expect(sound()).toEqual(['wrong']);
  await offerBank(ana.server, [question('only')]);
  await answer(await begin(ana));
  expect(sound()).toEqual(['win']);
});

test('every move from the first answer to walking away is within budget', async () => {
  const ana = await begin(new Visitor(await startServer(), { htmx: true, language: 'es' }));
  const sizes = [];
  const measure = () => sizes.push(gzipped(ana.reply.text));
  for (let number = 1; number < 15; number++) {
    for (const button of number === 9 ? ['[value=phone]', '[value=audience]', '[value=fifty]'] : []) {
      measure(await ana.press(button));
    }
    measure(await answer(ana));
    measure(await ana.press('#continue'));
  }
  measure(await walkAway(ana));
  expect(Math.max(...sizes)).toBeLessThanOrEqual(BUDGETS.move);
});

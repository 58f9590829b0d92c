import { expect, test } from 'vitest';
import { questionOnShow, rungOf } from '../../../src/games/millionaire/modes/climb/rules/climber.js';
import { classClimb, progressOf } from '../../../src/games/millionaire/modes/climb/rules/game.js';
import { ascentOf } from '../../../src/games/millionaire/modes/climb/rules/state.js';
import { Refusal } from '../../../src/lib/refusal.js';
import { answersBy } from '../../../src/quiz/answer-log.js';
import { showQuestion } from '../../../src/quiz/answering.js';
import { deal } from '../../../src/quiz/dealing.js';
import { Ruling } from '../../../src/quiz/ruling.js';
import { formOf, MATHS, rightFields, wrongFields } from '../../support/kinds.js';
import { classNames, openLesson, resultsOf } from '../../support/lesson.js';
import { contextAt, player, seeded } from '../../support/random.js';
import { startServer } from '../../support/server.js';
import { cardsOf, offerBank, question } from './banks.js';
import { CLIMB, optionOf, questionFor, step } from './climb-play.js';

/** Ana alone, on the rules. */
function climbOf(cards, seed = 1) {
  const context = contextAt(0, seeded(seed));
  const questions = cards.map((card) => deal(card, 'en', context.random));
  const ana = {
    play: classClimb.start({ questions, language: 'en' }, [], context),
    ascent: () => ascentOf(ana.play, 'ana'),
    shown: () => questionOnShow(ana.ascent()),
    move(move) {
      ana.play = classClimb.play(
        ana.play,
        player('ana'),
        { ...move, question: ana.ascent().climber.turn },
        [],
        context,
      );
    },
    /** Answers and goes on, and gives the question's index and the rung reached. */
    answer(isRight) {
      const asked = ana.ascent().climber.question;
      const fields = isRight ? rightFields(ana.shown(), 'letters') : wrongFields(ana.shown(), 'letters', 'slip');
      ana.move({ kind: 'answer', form: formOf(fields) });
      ana.move({ kind: 'next' });
      return [asked, rungOf(ana.ascent())];
    },
  };
  return ana;
}

async function begin(names, bank, values = {}) {
  const server = await startServer();
  const lesson = await openLesson(server, names);
  if (bank) await offerBank(server, bank);
  await lesson.start(CLIMB, { order: 'bank', ...values });
  return { server, lesson, ...lesson };
}

test('a miss costs a rung, returns after three other questions, and gives the rung back', () => {
  const ana = climbOf(cardsOf({ none: 7 }));
  expect(progressOf(ana.play, 'ana').stage).toBe('notBegun');
  const steps = [true, true, false, true, true, true, true].map(ana.answer);
  expect(steps.map(([asked]) => asked)).toEqual([0, 1, 2, 3, 4, 5, 2]);
  expect(steps.map(([, rung]) => rung)).toEqual([1, 2, 1, 2, 3, 4, 6]);
  expect(progressOf(ana.play, 'ana').stage).toBe('underWay');
  expect([ana.answer(true), progressOf(ana.play, 'ana').stage]).toEqual([[6, 7], 'finished']);
});

test.each([1, 2, 15, 16, 50])(
  '%i questions, missed at random, end at the top with the first answers logged',
  (count) => {
    for (const seed of [1, 2, 3]) {
      const [ana, dice, first] = [climbOf(cardsOf({ none: count }), seed), seeded(seed), new Map()];
      const top = Math.min(15, count);
      for (let rung = 0; ana.shown(); ) {
        const isRight = dice(2) === 0;
        const [asked, reached] = ana.answer(isRight);
        if (!first.has(asked)) first.set(asked, Number(isRight));
        if (isRight) expect(reached).toBeGreaterThanOrEqual(count > 15 ? rung : rung + 1);
        else expect(reached).toBe(Math.max(0, rung - 1));
        expect(reached === top).toBe(!ana.shown());
        if (ana.ascent().climber.question === asked)
          expect([first.size, ana.ascent().climber.misses.length]).toEqual([count, 1]);
        rung = reached;
      }
      expect(answersBy(ana.play.log, 'ana').map(({ question, credit }) => [question, credit])).toEqual([...first]);
    }
  },
);

test.each(['choice', 'multiple', 'matching', 'ordering', 'gaps'])('a missed %s comes back in a new order', (kind) => {
  const ana = climbOf([{ ...MATHS[kind], key: kind }]);
  for (let tries = 0; tries < 10; tries++) {
    const before = showQuestion(ana.shown());
    ana.answer(false);
    expect(showQuestion(ana.shown())).not.toEqual(before);
  }
  expect(ana.answer(true)).toEqual([0, 1]);
});

test('a typed answer that the teacher accepts does not come back', () => {
  const ana = climbOf([{ ...MATHS['short-answer'], key: 'typed' }, ...cardsOf({ none: 1 })]);
  ana.answer(false);
  ana.play = classClimb.rule(ana.play, new Ruling('typed', 0, 'slip', 'accepted'));
  expect([ana.answer(true), ana.shown()]).toEqual([[1, 2], undefined]);
  expect(classClimb.report(ana.play).scores.ana.in('en')).toBe('2 of 2');
});

test('options that were dealt as written still move, and those that must keep their order do not', async () => {
  const server = await startServer();
  const lesson = await openLesson(server, ['Ana']);
  await offerBank(server, [question('free'), question('fixed', { keepOrder: true })]);
  server.rigged.push(0, 1, 2, 3);
  await lesson.start(CLIMB, { order: 'bank' });
  const [ana] = lesson.pupils;
  const places = [];
  for (const deed of ['wrong', 'wrong', 'right', 'right']) {
    await step(ana, deed);
    places.push(questionFor(server, ana.id, 'Ana').right);
  }
  expect(places.map((place) => place === 0)).toEqual([true, true, false, true]);
});

test('a pupil climbs through explanations to the top; a latecomer starts; what nobody reached is no miss', async () => {
  const bank = [question('a', { explanation: 'Because.' }), question('b'), question('c')];
  const { server, lesson, teacher, projector, pupils } = await begin(['Ana', 'Ben'], bank);
  const [ana] = pupils;
  await step(ana, 'right');
  await ana.expectInStep();
  expect([ana.text('#explanation'), ana.text('#prize')]).toEqual(['Because.', '€150']);
  await ana.press('#continue');
  const stale = ana.prepare(optionOf(questionFor(server, ana.id, 'Ana'), 'right'));
  await step(ana, 'wrong');
  expect([ana.text('#verdict h2'), ana.text('#prize')]).toEqual([expect.stringContaining('Down a rung'), '€0']);
  await ana.press('#continue');
  expect((await ana.send(stale)).alert).toBe('That was for another question, so it does not count.');
  await server.restart();
  await step(await ana.reload(), 'right');
  await step(ana, 'right');
  expect(ana.text('#heading')).toBe('Another chance: Question 2 of 3');
  await ana.press('#continue');
  expect([ana.has('#game-over'), ana.text('#prize'), ana.text('#score')]).toEqual([
    true,
    '€450',
    'You got 2 of 3 right at the first try.',
  ]);

  await step(await lesson.join('Cai'), 'wrong');
  await lesson.reload();
  expect(teacher.texts('#roster li')).toEqual(['Ben not begun', 'Cai 0/3, 1 missed', '✓ Ana 3/3, 1 missed']);
  expect([projector.text('#arrived'), projector.has('#finish')]).toEqual(['1 of 3 at the top', false]);
  await teacher.press('#end-game');
  expect(await resultsOf(lesson)).toMatchObject({
    Ana: { right: 2, wrong: 1, unanswered: 0 },
    Cai: { right: 0, wrong: 1, unanswered: 0 },
  });
});

test('the projector names nobody in the lower half, and leads to the podium once all are at the top', async () => {
  const names = classNames(4);
  const { projector, pupils } = await begin(names, [question('a'), question('b')]);
  const named = () => projector.reload().then(() => names.filter((name) => projector.text('main').includes(name)));
  expect(await named()).toEqual([]);
  await step(pupils[0], 'wrong');
  for (const pupil of pupils.slice(1)) await step(pupil, 'right');
  expect(await named()).toEqual(names.slice(1, 3));
  await step(pupils[0], 'right');
  for (const pupil of [pupils[0], ...pupils.slice(1).reverse()]) await step(pupil, 'right');
  expect(await named()).toEqual([names[0], names[3]]);
  await projector.press('#finish');
  // The first to arrive had a miss.
  expect(projector.texts('#podium b')).toEqual(names.slice(1).reverse());
});

test("a pupil's move does not concern a classmate's screen", () => {
  const ana = climbOf(cardsOf({ none: 2 }));
  const before = ana.play;
  ana.answer(true);
  expect(['ana', 'ben'].map((id) => classClimb.concerns(before, ana.play, player(id)))).toEqual([true, false]);
});

test('a first answer records its lifelines, and a climb can be played without them', async () => {
  const { server, lesson, pupils } = await begin(['Ana'], [question('a')]);
  const [ana] = pupils;
  await step(await ana.press('[value=fifty]'), 'right');
  expect(answersBy(server.stateOf(CLIMB, ana.id).play.log, 'p1')).toMatchObject([{ credit: 1, lifelines: ['fifty'] }]);
  await lesson.start(CLIMB, { lifelines: 'off' });
  expect([ana.has('#question'), ana.has('#lifelines')]).toEqual([true, false]);
  const move = { kind: 'lifeline', lifeline: 'fifty', question: 1 };
  expect(classClimb.play(server.stateOf(CLIMB, ana.id).play, player('p1'), move, [], contextAt())).toBeInstanceOf(
    Refusal,
  );
});

test('what an erased pupil last typed leaves the stored climb', async () => {
  const { server, lesson, pupils } = await begin(['Ana', 'Ben'], [MATHS['short-answer']]);
  await pupils[0].press('#send', { answer: 'my own words' });
  const isStored = () => JSON.stringify(server.stateOf(CLIMB, pupils[1].id)).includes('my own words');
  expect(isStored()).toBe(true);
  await lesson.edit('Ana', 'erase');
  expect([isStored(), (await pupils[1].reload()).has('#question')]).toEqual([false, true]);
});

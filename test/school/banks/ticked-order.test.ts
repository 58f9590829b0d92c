import { expect, test } from 'vitest';
import { drawCard, offerOf } from '../../../src/games/trivia/rules/deck.js';
import { cardsOf } from '../../games/trivia/fixtures.js';
import { openLesson } from '../../support/lesson.js';
import { seeded } from '../../support/random.js';
import { importBank, openDesk, quizCsv } from './editor/support.js';

const TICKED = [2, 3, 5, 7, 8, 9, 11, 12];
const TEXTS = TICKED.map((number) => `What is twice ${number}?`);

async function startTicked(mode, values = {}) {
  const { server, teacher } = await openDesk();
  const bank = await importBank(teacher, quizCsv(12));
  const lesson = await openLesson(server, ['Ana', 'Ben', 'Cai', 'Dee'], { teacher });
  await (await teacher.open(`/teacher/banks/${bank}`)).press('#play-ticked', { question: TICKED });
  await (await teacher.press(`#mode-${mode}`)).press('#start', values);
  const { id } = teacher;
  await lesson.reload();
  return { ...lesson, play: () => server.stateOf(mode, id).play };
}

test('every pupil of a battleship class gets ticked questions in their order', async () => {
  const { log, pairings } = (await startTicked('battleship-class')).play();
  expect(log.questions.map(({ text }) => text)).toEqual(TEXTS);
  expect(pairings.flatMap(({ seats }) => seats.map(({ first }) => first))).toEqual([0, 0, 0, 0]);
});

test('the hot seat asks ticked questions in their order, from one contestant to the next', async () => {
  const { projector, play } = await startTicked('millionaire-hot-seat');
  const ladder = () => play().turn.climb.log.questions.map(({ text }) => text);
  await projector.press('#call');
  expect(ladder()).toEqual(TEXTS);
  await (await (await projector.press('#walk')).press('#confirm-walk')).press('#continue');
  await projector.press('#call');
  expect(ladder()).toEqual([...TEXTS.slice(1), TEXTS[0]]);
});

test('a class Trivial opens with the first ticked question', async () => {
  const { contest } = (await startTicked('trivia-class', { opening: 'on' })).play();
  expect([contest.terms.isInOrder, contest.log.questions[0].text]).toEqual([true, TEXTS[0]]);
});

test('Trivial keeps the order within each category, and starts it again when it is used up', () => {
  const cards = cardsOf(2, 5);
  const { categories } = offerOf(cards);
  const random = seeded();
  let used = [];
  const drawn = Array.from({ length: 20 }, (_, turn) => {
    const next = drawCard(cards, categories[turn % 2], { level: null, isInOrder: true, used }, random);
    used = next.used;
    return next.card;
  });
  for (const { name } of categories) {
    const ofCategory = ({ category }) => category === name;
    expect(drawn.filter(ofCategory)).toEqual([...cards, ...cards].filter(ofCategory));
  }
});

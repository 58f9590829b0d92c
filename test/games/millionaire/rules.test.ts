import { describe, expect, test } from 'vitest';
import { millionaire } from '../../../src/games/millionaire/rules/game.js';
import { Refusal } from '../../../src/lib/refusal.js';
import { answering } from '../../support/answers.js';
import { contextAt, player } from '../../support/random.js';
import { cardsOf } from './banks.js';

const LADDER = [150, 300, 450, 900, 1800, 2100, 2700, 3600, 4500, 9000, 18000, 36000, 72000, 144000, 300000];
const MISS_LEAVES = [0, 0, 0, 0, 0, 1800, 1800, 1800, 1800, 1800, 9000, 9000, 9000, 9000, 9000];

const play = (state, move, by = 'ana') =>
  millionaire.play(state, player(by), { question: state.climb.asked, ...move }, contextAt());
const viewOf = (state) => millionaire.view(state, player('ana'));
const answer = (state, offset = 0) =>
  play(state, answering('ABCD'[(state.climb.log.questions[state.climb.asked - 1].right + offset) % 4]));

function atQuestion(number, count = 15) {
  const setup = {
    playerId: 'ana',
    person: { personId: 'ana-1', name: 'Ana' },
    choices: { bank: 'en', hardest: 3, tricky: false },
    cards: cardsOf({ none: count }),
    language: 'en',
    seen: [],
  };
  let state = play(millionaire.start(setup, contextAt()), { kind: 'next' });
  while (state.climb.asked < number) state = play(answer(state), { kind: 'next' });
  return state;
}

describe.each(LADDER.map((prize, index) => ({ number: index + 1, prize })))('question $number', ({ number, prize }) => {
  test('has its prizes for a miss, for walking away and for winning a bank that ends there', () => {
    const state = atQuestion(number);
    expect(viewOf(answer(state, 1)).ending).toMatchObject({ verdict: 'failed', prize: MISS_LEAVES[number - 1] });
    expect(viewOf(play(state, { kind: 'walk' })).ending).toMatchObject({
      verdict: 'walked',
      prize: LADDER[number - 2] ?? 0,
    });
    expect(viewOf(answer(atQuestion(number, number))).ending).toMatchObject({ verdict: 'won', prize });
  });
});

test('a short ladder still has its fifth rung safe', () => {
  expect(viewOf(answer(atQuestion(7, 7), 1)).ending.prize).toBe(1800);
});

test.each(['', 'E', 'p', '1', '0', 'AB', 'á', '-1', '__proto__'])('the answer %j is refused', (letter) => {
  expect(play(atQuestion(1), answering(letter)).reason.key).toBe('notAnOption');
});

test.each([answering('A'), { kind: 'walk' }, { kind: 'lifeline', lifeline: 'phone' }])(
  '$kind counts only on the open question that it names',
  (move) => {
    expect(play(atQuestion(4), { ...move, question: 3 }).reason.key).toBe('otherQuestion');
    expect(play(answer(atQuestion(3)), move).reason.key).toBe('notAsking');
    expect(play(answer(atQuestion(3), 1), move).reason.key).toBe('alreadyOver');
    expect(play(atQuestion(3), move, 'stranger')).toBeInstanceOf(Refusal);
  },
);

test('going on never skips a question', () => {
  const [open, answered] = [atQuestion(2), answer(atQuestion(2))];
  expect(play(open, { kind: 'next' })).toBe(open);
  expect(play(answered, { kind: 'next', question: 1 })).toBe(answered);
});

test('an option that 50:50 removed is refused, and is back for the next question', () => {
  const state = play(atQuestion(1), { kind: 'lifeline', lifeline: 'fifty' });
  const letter = 'ABCD'[viewOf(state).question.hints.removed[0]];
  expect(play(state, answering(letter)).reason.key).toBe('removedOption');
  expect(play(play(answer(state), { kind: 'next' }), answering(letter))).not.toBeInstanceOf(Refusal);
});

import { describe, expect, test } from 'vitest';
import { HUB, wedgeSquare } from '../../../src/games/trivia/rules/board.js';
import { standingsOf } from '../../../src/games/trivia/rules/contest-view.js';
import { trivia } from '../../../src/games/trivia/rules/game.js';
import { Refusal } from '../../../src/lib/refusal.js';
import { answering, lastQuestion } from '../../support/answers.js';
import { contextAt, player } from '../../support/random.js';
import { CARDS, person, termsOf } from './fixtures.js';

const FIRST_OF_SPOKE = 43;

/** Ana set the game up; Ben and Cleo sit at their own computers. */
function table(terms = {}, anaToken = {}) {
  const setup = { owner: 'Ana', code: 'code', people: [person('Ana')], guests: 2, terms: termsOf(3, terms) };
  const game = {
    state: trivia.start(setup, contextAt()),
    now: 0,
    get contest() {
      return game.state.contest;
    },
    /** Returns the key of the refusal, if any. */
    play(who, move, random = undefined) {
      const full = { step: game.contest.step, cards: CARDS, ...move };
      const next = trivia.play(game.state, player(who), full, contextAt(game.now, random));
      if (next instanceof Refusal) return next.reason.key;
      game.state = next;
    },
    goTo(square, face) {
      expect(game.play('Ana', { kind: 'roll' }, () => face - 1)).toBeUndefined();
      return game.play('Ana', { kind: 'move', square });
    },
    answer(isRight) {
      const { right } = lastQuestion(game.contest);
      game.play('Ana', answering(isRight ? right : (right + 1) % 4));
      game.play('Ana', { kind: 'continue' });
    },
  };
  for (const name of ['Ben', 'Cleo']) game.play(name, { kind: 'sit', person: person(name) });
  Object.assign(game.contest.tokens[0], anaToken);
  return game;
}

describe('a full game', () => {
  test('a right answer rolls again, and wins a wedge only on a wedge square, once', () => {
    const game = table();
    game.goTo(FIRST_OF_SPOKE, 1);
    game.answer(true);
    expect(game.contest.tokens[0].wedges).toEqual([]);
    for (const [square, face] of [
      [1, 5],
      [4, 3],
      [1, 3],
    ]) {
      game.goTo(square, face);
      game.answer(true);
    }
    expect(game.contest).toMatchObject({ turn: 0, phase: { kind: 'roll', again: true } });
    expect(game.contest.tokens[0].wedges).toEqual([0]);
  });

  test('a wrong answer passes the turn', () => {
    const game = table();
    game.goTo(wedgeSquare(1), 6);
    game.answer(false);
    expect(game.contest.turn).toBe(1);
    expect(game.contest.tokens[0]).toMatchObject({ wedges: [], right: [0, 0, 0], wrong: [0, 1, 0] });
  });

  test('"roll again" asks nothing, and a square out of reach is refused', () => {
    const game = table({}, { square: 1 });
    expect(game.goTo(2, 2)).toBe('outOfReach');
    game.play('Ana', { kind: 'move', square: 3 });
    expect(game.contest).toMatchObject({ turn: 0, phase: { kind: 'roll', again: true } });
  });

  test('on the hub the player picks the category, and wins no wedge', () => {
    const game = table({}, { square: 1, wedges: [0, 1] });
    game.goTo(HUB, 6);
    expect(game.play('Ana', { kind: 'category', category: 3 })).toBe('notOnOffer');
    game.play('Ana', { kind: 'category', category: 2 });
    expect([game.contest.phase.asked.stake, lastQuestion(game.contest).category]).toEqual(['none', 'Topic 2']);
  });

  test.each([true, false])('with every wedge, the hub’s question wins only if right: %s', (isRight) => {
    const game = table({}, { square: 1, wedges: [0, 1, 2] });
    game.goTo(HUB, 6);
    game.answer(isRight);
    expect(game.contest.phase).toMatchObject(isRight ? { kind: 'over', winner: 0 } : { kind: 'roll' });
    expect(game.contest.tokens[0].wedges).toEqual([0, 1, 2]);
  });
});

describe('a short game', () => {
  test('any right answer wins its wedge, and the turn passes after three', () => {
    const game = table({ length: 'short' });
    for (const square of [FIRST_OF_SPOKE, FIRST_OF_SPOKE + 1, FIRST_OF_SPOKE]) {
      expect(game.goTo(square, 1)).toBeUndefined();
      game.answer(true);
    }
    expect([game.contest.turn, game.contest.tokens[0].wedges.length]).toEqual([1, 2]);
  });

  test('the last wedge wins at once', () => {
    const game = table({ length: 'short' }, { wedges: [1, 2] });
    game.goTo(wedgeSquare(0), 6);
    game.answer(true);
    expect(game.contest.phase).toMatchObject({ kind: 'over', winner: 0 });
    expect(game.contest.tokens[0].wedges).toHaveLength(3);
  });
});

describe('seats', () => {
  test('only the player in turn moves, and only with a current form', () => {
    const game = table();
    expect(game.play('Ben', { kind: 'roll' })).toBe('notYourTurn');
    expect(game.play('Ana', { kind: 'roll', step: 7 })).toBe('movedOn');
    expect(game.play('Ana', { kind: 'continue' })).toBe('movedOn');
    expect(game.play('Dan', { kind: 'sit', person: person('Dan') })).toBe('noSeatLeft');
    expect(game.play('Ben', { kind: 'resign', seat: 0 })).toBe('notYourSeat');
    expect(game.play('Ben', { kind: 'end' })).toBe('onlyTheOwner');
  });

  test('the owner skips at once, a rival after a minute, and a stranger never', () => {
    const game = table();
    expect(game.play('Ben', { kind: 'skip' })).toBe('tooSoonToSkip');
    game.now = 60_000;
    expect(game.play('Dan', { kind: 'skip' })).toBe('notYourSeat');
    game.play('Ben', { kind: 'skip' });
    game.play('Ana', { kind: 'skip' });
    expect(game.contest.turn).toBe(2);
  });

  test('whoever resigns is passed over, and the last one left wins', () => {
    const game = table({}, { wedges: [0] });
    game.play('Ben', { kind: 'resign', seat: 1 });
    game.play('Ana', { kind: 'skip' });
    expect(game.contest.turn).toBe(2);
    game.state = trivia.eject(game.state, 'ana-1', contextAt());
    expect(standingsOf(game.contest).map(({ index, won }) => [index, won])).toEqual([
      [2, true],
      [0, false],
      [1, false],
    ]);
  });

  test('an early end ranks by wedges and then right answers, and a tie shares its place', () => {
    const game = table({}, { right: [9, 0, 0] });
    for (const token of game.contest.tokens.slice(1)) Object.assign(token, { wedges: [1], right: [0, 1, 0] });
    game.play('Ana', { kind: 'end' });
    const places = () => standingsOf(game.contest).map(({ index, place, won }) => `${index} ${place} ${won}`);
    expect(places()).toEqual(['1 1 true', '2 1 true', '0 3 false']);
    game.contest.tokens[2].right = [1, 1, 0];
    expect(places()).toEqual(['2 1 true', '1 2 false', '0 3 false']);
  });
});

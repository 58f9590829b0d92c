import { describe, expect, test } from 'vitest';
import { classBattleship as rules } from '../../../src/games/battleship/modes/class/rules/game.js';
import { positionOf } from '../../../src/games/battleship/modes/class/rules/state.js';
import { pointsOf } from '../../../src/games/battleship/rules/placement.js';
import { Refusal } from '../../../src/lib/refusal.js';
import { newLog } from '../../../src/quiz/answer-log.js';
import { answersIn } from '../../../src/school/results/summary.js';
import { HOST } from '../../conformance/class-subject.js';
import { answering } from '../../support/answers.js';
import { contextAt, player, seeded } from '../../support/random.js';
import { at, deckOf, flat } from './support.js';

const pupilsOf = (ids) => ids.map((id) => ({ personId: id, name: id, team: null }));

/** Pupils come one by one, so they are paired in the order given. */
function classOf(ids, setup = {}) {
  const context = contextAt(0, seeded(3));
  const terms = { space: flat(5), bot: 'easy', placesAtRandom: true, log: newLog(), language: 'en', ...setup };
  let pupils = [];
  const game = {
    play: rules.start(terms, [], context),
    present(...present) {
      pupils = pupilsOf(present);
      game.play = rules.pupilsChanged(game.play, pupils, context);
    },
    /** Gives the key of the refusal, if there is one. */
    move(id, move) {
      const next = rules.play(game.play, id ? player(id) : HOST, move, pupils, context);
      if (next instanceof Refusal) return next.reason.key;
      game.play = next;
    },
    hit(id, index) {
      const { pairing, side } = positionOf(game.play, id);
      const fleet = pairing.duel.fleets[1 - side].map(pointsOf).sort((one, other) => one.length - other.length);
      return game.move(id, { kind: 'fire', target: fleet.flat()[index] });
    },
    answer: (id, option, number = null) => game.move(id, { ...answering(option), number }),
    view: (id) => rules.view(game.play, player(id), pupils, pupils),
    pairs: () => game.play.pairings.map(({ seats }) => seats.map(({ pupilId }) => pupilId ?? 'bot').join('-')),
    scores: () => Object.values(rules.report(game.play).scores).map((score) => score.in('en')),
    end() {
      game.play = rules.end(game.play);
    },
  };
  for (const count of ids.keys()) game.present(...ids.slice(0, count + 1));
  return game;
}

describe('pairing', () => {
  test('it is drawn at random', () => {
    const setup = { ...classOf([]).play };
    const rivals = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => {
      const { pairing, side } = positionOf(rules.start(setup, pupilsOf([...'abcd']), contextAt(0, seeded(seed))), 'a');
      return pairing.seats[1 - side].pupilId;
    });
    expect(new Set(rivals).size).toBeGreaterThan(1);
  });

  test('a latecomer replaces a bot only until the first shot', () => {
    const game = classOf([...'abc']);
    expect(game.pairs()).toEqual(['a-b', 'c-bot']);
    game.hit('c', 0);
    game.present(...'abcd');
    game.present(...'abcde');
    expect(game.pairs()).toEqual(['a-b', 'c-bot', 'd-e']);
  });

  test('a latecomer places their own fleet, not the bot’s', () => {
    const { duel } = classOf([...'ab'], { placesAtRandom: false }).view('b');
    expect([duel.ready, duel.boards[1].crafts]).toEqual([[false, false], []]);
  });

  test('an absent pupil’s bot moves at once, and they have their side back when they return', () => {
    const game = classOf([...'ab']);
    game.present('b');
    expect(game.view('b').duel).toMatchObject({ turn: 1, shotCount: 1 });
    expect(game.view('b').contenders[0].name).toBeNull();
    game.present(...'ab');
    game.hit('b', 0);
    expect(game.view('a').duel).toMatchObject({ turn: 0, shotCount: 2 });
  });

  test('a deserted duel stands still, and does not keep the game from ending', () => {
    const game = classOf([...'abc']);
    expect(game.move('a', { kind: 'stand-in', pupilId: 'c' })).toBe('teacherOnly');
    game.move('', { kind: 'stand-in', pupilId: 'c' });
    expect(game.hit('c', 0)).toBe('returnFirst');
    for (const index of [0, 1, 2, 3, 4]) for (const id of 'ab') if (!game.play.isOver) game.hit(id, index);
    expect(game.play.isOver).toBe(true);
    expect(game.scores()).toEqual(['Won, 2 sunk', 'Lost, 1 sunk', 'Left to a bot, 0 sunk']);
  });

  test('a move in one duel leaves the views of another as they were', () => {
    const game = classOf([...'abcd']);
    const before = game.view('c');
    game.hit('a', 0);
    expect(game.view('c')).toEqual(before);
  });

  test('early finishers get a bot and then a new classmate, keep their crafts, and are not waited for', () => {
    const game = classOf([...'abcdef']);
    const finish = (pair) => {
      for (const index of [0, 1, 2, 3, 4]) for (const id of index < 4 ? pair : pair[0]) game.hit(id, index);
    };
    const playOn = (ids) => [...ids].map((id) => game.move(id, { kind: 'new-rival' }));
    finish('ab');
    playOn('abac');
    expect(game.pairs().slice(3)).toEqual(['a-bot', 'b-bot']);
    finish('cd');
    playOn('cd');
    expect(game.pairs().slice(3)).toEqual(['a-c', 'b-d']);
    for (const [id, index] of [
      ['a', 0],
      ['c', 0],
      ['a', 1],
    ])
      game.hit(id, index);
    finish('ef');
    expect(game.play.isOver).toBe(true);
    expect(game.scores().slice(0, 4)).toEqual(['Won, 3 sunk', 'Lost, 1 sunk', 'Won, 2 sunk', 'Lost, 1 sunk']);
  });

  test('the bell gives a duel to whoever has sunk more', () => {
    const game = classOf([...'abcd']);
    for (const [id, index] of [
      ['a', 0],
      ['b', 0],
      ['a', 1],
    ])
      game.hit(id, index);
    game.end();
    expect(game.scores()).toEqual(['Won, 1 sunk', 'Lost, 0 sunk', 'Drew, 0 sunk', 'Drew, 0 sunk']);
  });
});

describe('with a bank', () => {
  test('a right answer earns one shot, and a wrong one passes the turn', () => {
    const game = classOf([...'ab'], { log: newLog(deckOf(1)) });
    expect(game.move('a', { kind: 'fire', target: at(0, 0) })).toBe('answerFirst');
    expect([game.answer('a', 1, 2), game.answer('a', 3)]).toEqual(['otherQuestion', 'chooseOption']);
    game.answer('a', 0);
    expect(game.view('a').quiz).toMatchObject({
      step: 'correcting',
      solution: { response: 0, question: { right: 1 } },
    });
    game.answer('b', 1);
    expect([game.hit('b', 0), game.hit('b', 1), game.hit('a', 0)]).toEqual([undefined, 'notYourTurn', 'answerFirst']);
    game.move('a', { kind: 'continue' });
    game.move('', { kind: 'stand-in', pupilId: 'a' });
    expect(
      answersIn(rules.report(game.play)).map(({ pupilId, given, outcome }) => [pupilId, given, outcome === 'right']),
    ).toEqual([
      ['a', '0', false],
      ['b', '1', true],
    ]);
  });

  test('an answer during the rival’s turn loads one shot, or costs the next turn', () => {
    const game = classOf([...'ab'], { log: newLog(deckOf(1)) });
    expect([game.answer('b', 1), game.answer('b', 1), game.hit('b', 0)]).toEqual([
      undefined,
      'otherQuestion',
      'notYourTurn',
    ]);
    game.answer('a', 1);
    expect([game.hit('a', 0), game.hit('b', 0)]).toEqual([undefined, undefined]);
    game.answer('b', 0);
    game.move('b', { kind: 'continue' });
    expect([game.view('b').quiz.step, game.answer('b', 1)]).toEqual(['owing', 'otherQuestion']);
    game.answer('a', 1);
    game.hit('a', 1);
    expect([game.view('b').duel.turn, game.view('b').quiz.step]).toEqual([0, 'asking']);
  });

  test('a turn that is owed is also paid to a bot that steps in', () => {
    const game = classOf([...'ab'], { log: newLog(deckOf(1)) });
    game.answer('b', 0);
    game.move('b', { kind: 'continue' });
    game.present('b');
    expect([game.view('b').duel.turn, game.view('b').quiz.step]).toEqual([1, 'asking']);
  });

  test('an answer adds under ten characters to the state', () => {
    const game = classOf([...'ab'], { log: newLog(deckOf(3)) });
    const before = JSON.stringify(game.play).length;
    for (const id of 'ab'.repeat(500)) {
      game.answer(id, 0);
      game.move(id, { kind: 'continue' });
    }
    expect(answersIn(rules.report(game.play))).toHaveLength(1000);
    expect(JSON.stringify(game.play).length - before).toBeLessThanOrEqual(10_000);
  });
});

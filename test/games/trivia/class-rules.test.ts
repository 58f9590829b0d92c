import fc from 'fast-check';
import { expect, test } from 'vitest';
import { classTrivia as rules } from '../../../src/games/trivia/modes/class/rules/game.js';
import { reachableFrom } from '../../../src/games/trivia/rules/board.js';
import { latestSolution } from '../../../src/games/trivia/rules/contest.js';
import { standingsOf } from '../../../src/games/trivia/rules/contest-view.js';
import { Refusal } from '../../../src/lib/refusal.js';
import { answersIn } from '../../../src/school/results/summary.js';
import { HOST, PROJECTOR } from '../../conformance/class-subject.js';
import { answering, lastQuestion } from '../../support/answers.js';
import { contextAt, player, seeded } from '../../support/random.js';
import { CARDS, termsOf } from './fixtures.js';

/** `teams` gives the team of p0, p1 and so on. A refused move leaves its reason in `refusal`. */
function classOf(teams, { minutes = null, seconds = 30, wedges = 6, ...pace } = {}) {
  const random = seeded(1);
  const listOf = (list) =>
    list.flatMap((team, n) => (team === 'gone' ? [] : { personId: `p${n}`, name: `P${n}`, team }));
  const game = {
    now: 0,
    pupils: listOf(teams),
    context: () => contextAt(game.now, random),
    view: (viewer = HOST) => rules.view(game.play, viewer, game.pupils),
    phase: () => game.play.contest.phase,
    move(by, move) {
      const full = { step: game.play.contest.step, cards: CARDS, ...move };
      const next = rules.play(game.play, by === HOST ? by : player(by), full, game.pupils, game.context());
      game.refusal = next instanceof Refusal ? next.reason.key : null;
      if (!game.refusal) game.play = next;
      return game;
    },
    ask() {
      while (game.phase().kind !== 'question') {
        const { tokens, turn, die } = game.play.contest;
        const [square] = reachableFrom(tokens[turn].square, die.face);
        game.move(HOST, {
          kind: game.phase().kind === 'verdict' ? 'continue' : game.phase().kind,
          square,
          category: 0,
        });
      }
      return game;
    },
    /** A character for each pupil: 0 is the right option, 1 to 3 are wrong ones, and a dash stays silent. */
    vote(votes) {
      const { right } = lastQuestion(game.play.contest);
      for (const [n, vote] of [...votes].entries()) {
        if (vote !== '-') game.move(`p${n}`, answering((right + Number(vote)) % 4));
      }
      return game;
    },
    become(list) {
      game.pupils = listOf(list);
      game.play = rules.pupilsChanged(game.play, game.pupils, game.context());
      return game;
    },
    wait(seconds) {
      game.now += seconds * 1000;
      while ((rules.clock.dueAt(game.play) ?? Infinity) <= game.now) {
        game.play = rules.clock.expire(game.play, game.pupils, game.context());
      }
      return game;
    },
    end: () => Object.assign(game, { play: rules.end(game.play, game.pupils, game.context()) }),
    outcomes: () =>
      answersIn(rules.report(game.play, game.pupils)).map(
        ({ pupilId, outcome }) => pupilId + { right: '+', wrong: '-', unanswered: '?' }[outcome],
      ),
  };
  game.play = rules.start(
    { terms: termsOf(wedges, { length: 'short', seconds }), minutes, ...pace },
    game.pupils,
    game.context(),
  );
  return game;
}

test('the team in turn answers what most of it chose, whatever the others do, and every answer is reported', () => {
  const votes = fc.array(fc.constantFrom('0', '1', '2', '-'), { minLength: 7, maxLength: 7 });
  fc.assert(
    fc.property(votes, (cast) => {
      const game = classOf([0, 0, 0, 0, 1, 1, 1]).ask();
      const { right } = lastQuestion(game.play.contest);
      game.vote(cast.join('')).wait(30);
      const count = (vote) => cast.slice(0, 4).filter((one) => one === vote).length;
      const most = Math.max(1, ...['0', '1', '2'].map(count));
      const leading = ['0', '1', '2'].filter((vote) => count(vote) === most).map((vote) => (right + Number(vote)) % 4);
      if (leading.length > 1) expect(game.play.tied).toEqual(leading.sort());
      else expect(latestSolution(game.play.contest).response).toBe(leading[0] ?? null);
      expect(game.end().outcomes()).toEqual(cast.map((vote, n) => `p${n}${{ 0: '+', '-': '?' }[vote] ?? '-'}`));
    }),
    { seed: 1 },
  );
});

test('a pupil has one answer, and only the teacher closes the vote', () => {
  const game = classOf([0, 1]).ask().vote('0');
  expect([game.vote('0').refusal, game.vote('1').refusal]).toEqual([null, 'alreadyAnswered']);
  expect(game.move('p1', answering(4)).refusal).toBe('chooseOption');
  expect(game.move(HOST, answering(0)).refusal).toBe('pupilsOnly');
  expect(game.move('p0', { kind: 'close' }).refusal).toBe('teacherOnly');
  const { step } = game.play.contest;
  expect(game.move(HOST, { kind: 'close' }).phase().kind).toBe('verdict');
  expect(game.move('p1', { ...answering(0), step }).refusal).toBe('tooLate');
});

test('a tie waits with no clock for the captain, whose late vote does not break it', () => {
  const game = classOf([0, 0, 0, 1]).ask();
  const { step } = game.play.contest;
  const { right } = lastQuestion(game.play.contest);
  game.vote('-01').wait(3600);
  expect(game.view(player('p1')).own.score).toEqual({ right: 0, asked: 0 });
  expect(game.move('p0', { ...answering(right), step }).refusal).toBe('tooLate');
  expect([game.vote('-0').refusal, game.vote('2').refusal]).toEqual(['captainOnly', 'notOnOffer']);
  expect(game.vote('0').play.contest.tokens[0].wedges).toHaveLength(1);
  expect(game.outcomes()).toEqual(['p0?', 'p1+', 'p2-', 'p3?']);
});

test('captains take turns within each team, and empty teams are skipped', () => {
  const game = classOf([1, 4, 1, 4, 1]);
  expect(game.move('p2', { kind: 'roll' }).refusal).toBe('captainOnly');
  const captains = Array.from({ length: 7 }, () => game.ask().vote('11111').view().captain.name);
  expect(captains).toEqual(['P0', 'P1', 'P2', 'P3', 'P4', 'P1', 'P0']);
});

test('the game follows pupils who leave, come late or change team', () => {
  const game = classOf([0, 0, 1]);
  expect(game.become(['gone', 0, 1]).view().captain.name).toBe('P1');
  expect(game.become(['gone', 5, 1]).view().captain.name).toBe('P2');
  game.ask().vote('-00').become([0, 5, 1, 1]);
  expect(game.become([0, 5, 'gone', 'gone']).move(HOST, { kind: 'continue' }).view().captain.name).toBe('P1');
  game.ask().vote('-0').become([0, 5, 1]).vote('1');
  expect(game.become([0, 5]).phase().kind).toBe('verdict');
  expect(game.outcomes()).toEqual(['p1+', 'p2+', 'p0-', 'p1+']);
  const ranked = standingsOf(game.end().play.contest).slice(0, 2);
  expect(ranked.map(({ index }) => index)).toEqual([5, 1]);
});

test('the bell counts down by minutes, and a vote that closed before it still counts', () => {
  const game = classOf([0, 1], { minutes: 3 }).wait(61);
  expect(game.view(PROJECTOR).front.minutesLeft).toBe(2);
  game.ask().vote('0').wait(600);
  expect([game.phase().kind, game.play.contest.tokens[0].wedges.length]).toEqual(['over', 1]);
});

test('a question cut short by the bell counts for the pupils and not for the team', () => {
  const game = classOf([0, 1], { minutes: 1, seconds: null }).ask().vote('0').wait(60);
  expect([game.outcomes(), game.play.contest.tokens[0].wedges]).toEqual([['p0+', 'p1?'], []]);
});

test('neither a classmate’s vote nor a passing minute changes a pupil’s view', () => {
  const game = classOf([0, 0, 1], { minutes: 5, seconds: null }).ask();
  const before = game.view(player('p1'));
  expect(game.vote('0').wait(90).view(player('p1'))).toEqual(before);
});

const purses = (game, teams) =>
  game.play.contest.tokens.slice(0, teams).map(({ stars, wedges }) => [stars, wedges.length]);

test('a team out of turn earns a star when half of its votes are right, and three buy a wedge', () => {
  const game = classOf([0, 1, 1, 2, 2, 2]);
  game.ask().vote('001011');
  expect(purses(game, 3).map(([stars]) => stars)).toEqual([0, 1, 0]);
  game.ask().vote('000111').ask().vote('000111');
  expect([purses(game, 3).slice(1), game.view().earned]).toEqual([
    [
      [0, 1],
      [0, 0],
    ],
    { stars: [1], wedges: [1] },
  ]);
});

test('stars never buy the winning wedge, and then buy a second chance', () => {
  const game = classOf([0, 1], { wedges: 2 });
  while (game.play.contest.tokens[1].stars < 3) game.ask().vote(game.play.contest.turn === 0 ? '10' : '11');
  expect(purses(game, 2)[1]).toEqual([3, 1]);
  expect(game.ask().vote('11').view().hasSecondChance).toBe(true);
  expect([game.ask().play.contest.turn, purses(game, 2)[1]]).toEqual([1, [0, 1]]);
  expect(game.vote('11').ask().play.contest.turn).toBe(0);
});

test('a game from before there were stars plays on without them', () => {
  const game = classOf([0, 1]);
  for (const token of game.play.contest.tokens) delete token.stars;
  expect(purses(game.ask().vote('00'), 2)[1]).toEqual([undefined, 0]);
});

test('a game can open with a question for all, and the best team begins', () => {
  const game = classOf([0, 0, 1, 1, 2], { opensWith: CARDS }).vote('01001');
  expect([game.play.contest.turn, purses(game, 3).flat()]).toEqual([1, [1, 0, 1, 0, 0, 0]]);
  expect(game.move('p2', { kind: 'continue' }).phase()).toEqual({ kind: 'roll', again: false });
});

test('a brisk game begins with the captain’s roll, which is made for them unless the room is empty', () => {
  const game = classOf([0, 0, 1], { briskWith: CARDS });
  expect([0, 14, 1].map((seconds) => game.wait(seconds).phase().kind)).toEqual(['roll', 'roll', 'move']);
  expect(rules.clock.dueAt(classOf([], { briskWith: CARDS }).play)).toBe(null);
});

test('a slow captain’s moves are made for them, but never to a class that has stopped answering', () => {
  const game = classOf([0, 0, 1], { briskWith: CARDS, opensWith: CARDS }).vote('000');
  const toQuestion = () => {
    for (let wait = 0; wait < 60 && game.phase().kind !== 'question'; wait++) game.wait(1);
    expect(game.phase().kind).toBe('question');
  };
  expect([29, 1, 14, 1].map((seconds) => game.wait(seconds).phase().kind)).toEqual(['verdict', 'roll', 'roll', 'move']);
  toQuestion();
  expect(game.vote('010').play.tied).toHaveLength(2);
  expect(game.wait(15).phase().kind).toBe('verdict');
  toQuestion();
  expect([game.wait(3600).phase().kind, rules.clock.dueAt(game.play)]).toEqual(['verdict', null]);
});

import { describe, expect, test } from 'vitest';
import { classQuiz } from '../../../src/games/millionaire/modes/class/rules/game.js';
import { hotSeat } from '../../../src/games/millionaire/modes/hot-seat/rules/game.js';
import { classTrivia } from '../../../src/games/trivia/modes/class/rules/game.js';
import { answersBy } from '../../../src/quiz/answer-log.js';
import { playOf, secretsOf } from '../../games/battleship/class-play.js';
import { HOT_SEAT, optionsIn, QUIZ } from '../../games/millionaire/class-play.js';
import { stateOf, toQuestion } from '../../games/trivia/class-play.js';
import { openLesson, resultsOf } from '../../support/lesson.js';
import { startServer } from '../../support/server.js';

const NAMES = ['Ana', 'Ben', 'Eva', 'Iker', 'Luz'];
const NOTHING = { right: 0, wrong: 0, unanswered: 0 };

async function begin(mode, fields = {}, names = NAMES) {
  const lesson = await openLesson(await startServer(), names);
  await lesson.start(mode, fields);
  const gamePath = lesson.teacher.path;
  return Object.assign(lesson, {
    /** Presses a button on the teacher's page of the game. */
    press: async (button, values = {}) => (await lesson.teacher.open(gamePath)).press(button, values),
    game: () => lesson.teacher.open(gamePath),
  });
}

/** Closes the room and opens it again, and only these pupils come. The game is still paused. */
async function nextWeek(lesson, names) {
  const { teacher } = lesson;
  await (await (await teacher.open(lesson.consolePath)).press('#close-room')).press('#reopen');
  lesson.code = teacher.text('#room-code');
  lesson.pupils.length = 0;
  for (const name of names) await lesson.join(name);
}

async function answer(lesson, mode, pupils, deed = 'right') {
  await lesson.game();
  for (const pupil of pupils) await (await pupil.reload()).press(optionsIn(lesson, mode)[deed]);
}

/** The last cell of each pupil's row of the results, which is their score in the game. */
async function scoresOf({ teacher, consolePath }) {
  await teacher.open(`${consolePath}/results`);
  return teacher.all('#by-pupil tbody tr').map((row) => row.querySelectorAll('td').at(-1).text.trim());
}

describe('class 50x15', () => {
  test('five answer question 1 of 4 and three finish next week: the two absentees have 1 of 1', async () => {
    const lesson = await begin(QUIZ, { count: 4 });
    await answer(lesson, QUIZ, lesson.pupils);
    await nextWeek(lesson, NAMES.slice(0, 3));
    await lesson.press('#resume');
    for (const number of [1, 2, 3, 4]) {
      if (number > 1) await answer(lesson, QUIZ, lesson.pupils);
      expect((await lesson.game()).all('#roster li')).toHaveLength(3);
      await (await lesson.press('#reveal')).press('#continue');
    }
    expect(await scoresOf(lesson)).toEqual(['4 of 4', '4 of 4', '4 of 4', '1 of 1', '1 of 1']);
    expect(Object.values(await resultsOf(lesson)).map(({ unanswered }) => unanswered)).toEqual([0, 0, 0, 0, 0]);
  });

  test('Reveal, Next and End work during a pause, and mark nobody', async () => {
    const lesson = await begin(QUIZ, { count: 4 }, ['Ana', 'Ben']);
    await answer(lesson, QUIZ, lesson.pupils.slice(0, 1));
    await lesson.press('#pause');
    for (const button of ['#reveal', '#continue', '#reveal', '#continue', '#resume']) await lesson.press(button);
    await answer(lesson, QUIZ, lesson.pupils.slice(0, 1));
    await (await lesson.press('#pause')).press('#end-game');
    expect(await resultsOf(lesson)).toEqual({ Ana: { ...NOTHING, right: 2 }, Ben: NOTHING });
  });

  test('a pupil who joins at a reveal is not counted in it', async () => {
    const lesson = await begin(QUIZ, { count: 1 }, ['Ana']);
    await answer(lesson, QUIZ, lesson.pupils);
    await lesson.press('#reveal');
    expect((await lesson.join('Ben')).text('main')).toContain('does not count for you');
    expect((await lesson.game()).text('main')).toContain('1 of 1');
    expect((await resultsOf(lesson)).Ben).toEqual(NOTHING);
  });
});

describe.each([
  [QUIZ, classQuiz],
  [HOT_SEAT, hotSeat],
])('%s', (mode, rules) => {
  async function toFirstQuestion(fields = {}) {
    const lesson = await begin(mode, fields, ['Ana']);
    if (mode === HOT_SEAT) await lesson.press('#call');
    await lesson.reload();
    return lesson;
  }

  test('the results leave out a question until it is revealed', async () => {
    const lesson = await toFirstQuestion();
    const rows = async () => (await lesson.teacher.open(`${lesson.consolePath}/results`)).all('#by-question tbody tr');
    await answer(lesson, mode, lesson.pupils);
    expect(await rows()).toHaveLength(0);
    await lesson.press('#reveal');
    expect(await rows()).toHaveLength(1);
  });

  test('the report says where a lifeline was used', async () => {
    const lesson = await toFirstQuestion();
    await lesson.pupils[0].press('[name=lifeline][value=phone]');
    for (let round = 0; round < 2; round++) {
      await answer(lesson, mode, lesson.pupils);
      await (await lesson.press('#reveal')).press('#continue');
    }
    const { play, pupils } = lesson.teacher.server.stateOf(mode, lesson.teacher.id);
    const given = answersBy(rules.report(play, pupils).log, pupils[0].personId);
    expect(given.map(({ lifelines }) => lifelines)).toEqual([['phone'], undefined]);
  });

  test('without lifelines, none is shown or given', async () => {
    const lesson = await toFirstQuestion({ lifelines: 'off' });
    const [ana] = lesson.pupils;
    expect(ana.has('#lifelines')).toBe(false);
    const [csrf, path] = [ana.find('[name=csrf]').getAttribute('value'), ana.path];
    await ana.send({ path: `${path}/lifeline`, fields: Object.entries({ csrf, question: '1', lifeline: 'fifty' }) });
    expect(ana.alert).toContain('without lifelines');
  });
});

describe('the hot seat', () => {
  test('only those present are drawn, and an absent contestant keeps what they won', async () => {
    const lesson = await begin(HOT_SEAT);
    await lesson.press('#call', { pupil: 'p1' });
    await answer(lesson, HOT_SEAT, lesson.pupils);
    await (await lesson.press('#reveal')).press('#continue');
    await nextWeek(lesson, ['Luz']);
    await lesson.press('#resume');
    expect(lesson.teacher.texts('[name=pupil] option').slice(1)).toEqual(['Luz']);
    await lesson.press('#call');
    await answer(lesson, HOT_SEAT, lesson.pupils);
    await (await lesson.press('#reveal')).press('#end-game');
    expect(await scoresOf(lesson)).toEqual(['1 of 1 · €150', ...Array(3).fill('1 of 1'), '2 of 2 · €150']);
  });

  test('a contestant who changes computer goes on climbing', async () => {
    const lesson = await begin(HOT_SEAT);
    await lesson.press('#call', { pupil: 'p1' });
    await lesson.edit('Ana', 'free');
    expect((await lesson.join('Ana')).has('#lifelines')).toBe(true);
  });
});

describe('Trivial', () => {
  const FIELDS = { teams: 2, seconds: 'none' };

  test('an absent pupil is not captain, waited for or marked', async () => {
    const lesson = await begin('trivia-class', FIELDS);
    const captainOf = ({ play, pupils }) =>
      pupils.find(({ personId }) => personId === play.voters[play.captains[0]]).name;
    const absent = captainOf(stateOf(lesson));
    await nextWeek(lesson, NAMES.filter((name) => name !== absent).reverse());
    await lesson.press('#resume');
    expect([stateOf(lesson).play.contest.turn, captainOf(stateOf(lesson))]).toEqual([
      0,
      expect.not.stringMatching(absent),
    ]);
    const { right } = await toQuestion(lesson, lesson.teacher);
    for (const pupil of lesson.pupils) await (await pupil.reload()).press(`[name=answer][value="${right}"]`);
    expect(stateOf(lesson).play.contest.phase.kind).toBe('verdict');
    expect((await resultsOf(lesson))[absent]).toEqual(NOTHING);
  });

  test('its teams cannot be dealt again under way, and its report keeps them and the winner afterwards', async () => {
    const lesson = await begin('trivia-class', FIELDS);
    const { teacher, consolePath } = lesson;
    const { right } = await toQuestion(lesson, teacher);
    for (const pupil of lesson.pupils) await (await pupil.reload()).press(`[name=answer][value="${right}"]`);
    const before = stateOf(lesson);
    expect((await (await teacher.open(consolePath)).press('#make-teams', { teams: 0 })).alert).toContain(
      'middle of a game',
    );
    await lesson.press('#end-game');
    expect((await (await teacher.open(consolePath)).press('#make-teams', { teams: 4 })).alert).toBe('');
    await lesson.edit('Ana', 'remove');
    await lesson.game();
    const { play, pupils } = stateOf(lesson);
    const idsIn = (team) => before.pupils.filter((pupil) => pupil.team === team).map(({ personId }) => personId);
    expect(classTrivia.report(play, pupils).teams).toMatchObject([
      { team: 0, pupilIds: idsIn(0), hasWon: true },
      { team: 1, pupilIds: idsIn(1), hasWon: false },
    ]);
  });
});

describe('hangman', () => {
  const WORDS = { words: 'a\nb\ncd' };

  async function find(pupil, ...words) {
    await pupil.reload();
    for (const word of words) {
      for (const letter of word) await pupil.press(`#key-${letter}`);
      if (pupil.has('#continue')) await pupil.press('#continue');
    }
  }

  test('it ends without the absent, who are scored on the words that they finished', async () => {
    const lesson = await begin('hangman-class', WORDS, ['Ana', 'Ben', 'Eva']);
    const [ana, ben] = lesson.pupils;
    await find(ana, 'A', 'B', 'CD');
    await find(ben, 'A', 'B', 'C');
    expect((await resultsOf(lesson)).Ben).toEqual({ ...NOTHING, right: 2 });
    await nextWeek(lesson, ['Ana']);
    await lesson.press('#resume');
    await find(await lesson.join('Eva'), 'A', 'B', 'CD');
    expect((await lesson.game()).has('#game-over')).toBe(true);
    expect(await scoresOf(lesson)).toEqual(['3 of 3', '2 of 2', '3 of 3']);
    expect((await resultsOf(lesson)).Ben).toEqual({ ...NOTHING, right: 2 });
  });

  test('a word stays out of the results while a pupil is on it', async () => {
    const lesson = await begin('hangman-class', WORDS, ['Ana', 'Ben']);
    const answers = async () =>
      (await lesson.teacher.open(`${lesson.consolePath}/results`)).texts('#by-question td:first-child b');
    await find(lesson.pupils[0], 'A', 'B', 'CD');
    await find(lesson.pupils[1], 'A', 'B', 'C');
    expect(await answers()).toEqual(['A', 'B', '(still being asked)']);
    await lesson.press('#end-game');
    expect(await answers()).toEqual(['CD', 'A', 'B']);
  });

  test('it ends when the last pupil whom it waits for leaves', async () => {
    const lesson = await begin('hangman-class', WORDS, ['Ana', 'Ben']);
    await find(lesson.pupils[0], 'A', 'B', 'CD');
    await lesson.edit('Ben', 'free');
    expect((await lesson.game()).has('#game-over')).toBe(true);
    expect(await scoresOf(lesson)).toEqual(['3 of 3', '']);
  });
});

test('in battleship a bot plays for an absent rival until they come, and the end marks nobody', async () => {
  const lesson = await begin('battleship-class', { bank: 'en', size: 5, fleets: 'random' }, ['Ana', 'Ben']);
  const [first, second] = ['Ana', 'Ben'].sort((one) => (secretsOf(lesson, one).side === 0 ? -1 : 1));
  await nextWeek(lesson, [second]);
  await lesson.press('#resume');
  expect((await lesson.pupils[0].reload()).has('#question')).toBe(true);
  expect((await lesson.join(first)).has('#return')).toBe(false);
  expect(playOf(lesson).pairings[0].seats.map(({ isBot }) => isBot)).toEqual([false, false]);
  await lesson.press('#end-game');
  expect(await resultsOf(lesson)).toEqual({ Ana: NOTHING, Ben: NOTHING });
});

test.each(['battleship-class', 'millionaire-climb'])('the results hide the answers until %s is over', async (mode) => {
  const lesson = await begin(mode, { bank: 'en', size: 5, fleets: 'random' }, ['Ana', 'Ben']);
  const shown = async () => {
    await lesson.teacher.open(`${lesson.consolePath}/results`);
    return lesson.teacher
      .all('#by-question tbody td:first-child')
      .map((cell) => !cell.text.includes('still being asked'));
  };
  await lesson.pupils[0].press('[name=answer]');
  expect(await shown()).toEqual([false]);
  await lesson.press('#end-game');
  expect(await shown()).toEqual([true]);
});

describe('the lab', () => {
  test('a paused game projects the big code, and then waits only for those who came', async () => {
    const lesson = await begin('roulette-lab');
    await nextWeek(lesson, ['Ana', 'Noa']);
    await lesson.projector.reload();
    expect([lesson.projector.text('#room-code'), lesson.projector.texts('#arrivals li')]).toEqual([
      lesson.code,
      ['Ana', 'Noa'],
    ]);
    expect((await lesson.press('#resume')).all('#roster li')).toHaveLength(2);
  });

  test('a newcomer sees no ending of a game that they had no part in, and a removed pupil keeps their score', async () => {
    const lesson = await begin('roulette-lab', {}, ['Ana']);
    await lesson.press('#end-game');
    const late = await lesson.join('Noa');
    expect([late.has('.waiting'), late.has('#game-over')]).toEqual([true, false]);
    await nextWeek(lesson, ['Ana']);
    expect([lesson.pupils[0].has('.waiting'), (await lesson.projector.reload()).text('#room-code')]).toEqual([
      true,
      lesson.code,
    ]);
    await lesson.edit('Ana', 'remove');
    expect(await scoresOf(lesson)).toEqual(['100 points', '']);
  });
});

import { describe, expect, test, vi } from 'vitest';
import { answersBy, newLog, outcomeOf, pollOf, withAnswer, withUnanswered } from '../../src/quiz/answer-log.js';
import { showQuestion } from '../../src/quiz/answering.js';
import { deal } from '../../src/quiz/dealing.js';
import { NO_DETAILS } from '../../src/quiz/details.js';
import { readWrittenGaps } from '../../src/quiz/kinds/gaps/typed-gaps.js';
import { KIND_NAMES } from '../../src/quiz/kinds/index.js';
import { openLesson } from '../support/lesson.js';
import { seeded } from '../support/random.js';
import { startServer } from '../support/server.js';
import { downloadSheet } from '../support/sheet.js';
import { startGame } from '../support/solo-games.js';
import { Visitor } from '../support/visitor.js';

const details = { ...NO_DETAILS, text: 'Is snow white?' };

/** For each kind: a question, how it reads in words, and what a pupil does to get it right and to get it wrong. */
const EXAMPLES = {
  choice: {
    question: { kind: 'choice', ...details, options: ['Never', 'Always', 'In May'], right: 1, keepOrder: false },
    right: ['Always', (pupil) => pupil.pressText('Always')],
    wrong: ['Never', (pupil) => pupil.pressText('Never')],
  },
  'true-false': {
    question: { kind: 'true-false', ...details, answer: true },
    right: ['True', (pupil) => pupil.pressText('True')],
    wrong: ['False', (pupil) => pupil.pressText('False')],
  },
  'short-answer': {
    question: { kind: 'short-answer', ...details, answer: 'Sí' },
    right: ['sí', (pupil) => pupil.press('#send', { answer: ' sí ' })],
    wrong: ['si', (pupil) => pupil.press('#send', { answer: 'si' })],
  },
  numeric: {
    question: { kind: 'numeric', ...details, accepted: [{ value: 7, tolerance: 1, credit: 1 }], unit: null },
    right: ['8', (pupil) => pupil.press('#send', { answer: '8' })],
    wrong: ['9', (pupil) => pupil.press('#send', { answer: '9' })],
  },
  multiple: {
    question: { kind: 'multiple', ...details, options: ['Cold', 'Hot', 'Wet'], right: [0, 2], keepOrder: false },
    right: ['Cold; Wet', (pupil) => fillIn(pupil, 'answer', { Cold: true, Wet: true })],
    wrong: ['Hot', (pupil) => fillIn(pupil, 'answer', { Hot: true })],
  },
  matching: {
    question: {
      kind: 'matching',
      ...details,
      pairs: [
        { prompt: 'coal', match: 'black' },
        { prompt: 'snow', match: 'white' },
      ],
      decoys: [],
    },
    right: ['coal → black; snow → white', (pupil) => fillIn(pupil, 'part', { coal: 0, snow: 1 })],
    wrong: ['coal → white; snow → black', (pupil) => fillIn(pupil, 'part', { coal: 1, snow: 0 })],
  },
  ordering: {
    question: { kind: 'ordering', ...details, items: ['ice', 'water', 'steam'] },
    right: ['ice → water → steam', (pupil) => fillIn(pupil, 'part', { ice: 1, water: 2, steam: 3 })],
    wrong: ['steam → ice → water', (pupil) => fillIn(pupil, 'part', { ice: 2, water: 3, steam: 1 })],
  },
  gaps: {
    question: {
      kind: 'gaps',
      ...details,
      ...readWrittenGaps('Snow is [[white]], [[*cold|hot]], and melts at [[#0]].'),
    },
    right: ['White; cold; 0', (pupil) => pupil.press('#send', { part: ['White', 'cold', '0'] })],
    wrong: ['red; hot; —', (pupil) => pupil.press('#send', { part: ['red', 'hot', ''] })],
  },
};

/** Sends a value for each control by the text beside it, wherever the shuffle has put it. `true` ticks a box. */
function fillIn(pupil, name, values) {
  const given = pupil.all(`[name=${name}]`).flatMap((control) => {
    const value = values[control.closest('label').querySelector('[lang]').text.trim()];
    return value === true ? control.getAttribute('value') : (value ?? []);
  });
  return pupil.press('#send', { [name]: given });
}

test('every kind has an example', () => {
  expect(Object.keys(EXAMPLES)).toEqual(KIND_NAMES);
});

describe.each(Object.entries(EXAMPLES))('%s', (_kind, { question, right, wrong }) => {
  /** Banks keep words for hangman, so the quizzes are handed the question directly. */
  async function serve() {
    const server = await startServer();
    const { editions } = server.services.banks;
    const edition = { ...(await editions.publish([question])), cards: [{ ...question, key: 'key' }], language: 'en' };
    vi.spyOn(server.services.banks, 'open').mockResolvedValue(edition);
    vi.spyOn(editions, 'get').mockResolvedValue(edition);
    return server;
  }

  async function toQuestion(screen) {
    while (!screen.has('#question')) await screen.press('#call,#roll,[name=square],[name=category],#continue');
    return screen;
  }

  test('a pupil is shown nothing that depends on the answer', () => {
    const shown = showQuestion(deal({ ...question, explanation: 'Because.', key: 'key' }, 'en', seeded()));
    for (const secret of ['right', 'answer', 'explanation', 'key']) expect(shown).not.toHaveProperty(secret);
  });

  test.each([
    ['millionaire', '#game-over.won', '#game-over.failed'],
    ['trivia', '#continuing,.prize', '#continuing'],
  ])('is asked and marked in %s', async (game, afterRight, afterWrong) => {
    const server = await serve();
    for (const [[, answer], credit, outcome] of [
      [right, 1, afterRight],
      [wrong, 0, afterWrong],
    ]) {
      const pupil = await answer(await toQuestion(await startGame(new Visitor(server), game)));
      const { climb, contest } = server.stateOf(game, pupil.id);
      expect([pupil.alert, pupil.has(outcome)]).toEqual(['', true]);
      expect(Object.values((climb ?? contest).log.answers)).toEqual([[[0, expect.anything(), credit]]]);
    }
  });

  test.each(['millionaire-class', 'millionaire-hot-seat', 'millionaire-climb', 'trivia-class', 'battleship-class'])(
    'is asked, marked and reported in %s',
    async (mode) => {
      const lesson = await openLesson(await serve(), ['Ana', 'Ben']);
      const { teacher, pupils } = lesson;
      await lesson.start(mode, { bank: 'en', fleets: 'random' });
      if (!['battleship-class', 'millionaire-climb'].includes(mode)) await toQuestion(teacher);
      await lesson.reload();
      const [first, second] = pupils.toSorted((one, other) => other.has('#question') - one.has('#question'));
      await wrong[1](first);
      await right[1](await second.reload());
      expect([first.alert, second.alert]).toEqual(['', '']);
      if ((await teacher.reload()).has('#reveal')) await teacher.press('#reveal');
      await lesson.reload();

      await teacher.open(`${lesson.consolePath}/results`);
      const [, ...rows] = (await downloadSheet(teacher, '#csv-answers')).rows;
      expect(Object.fromEntries(rows.map(([, name, , , given, outcome]) => [name, [given, outcome]]))).toEqual({
        [first.name]: [wrong[0], 'Wrong'],
        [second.name]: [right[0], 'Right'],
      });
    },
  );
});

test('the log tells a pupil who gave no answer from one who was not asked, and keeps a repeated question twice', () => {
  let log = newLog([{ ...EXAMPLES.choice.question, key: 'key' }]);
  log = withUnanswered(withAnswer(log, ['ana'], 0, 0), ['ana', 'ben'], 0);
  log = withAnswer(log, ['ana'], 0, 1);
  const outcomes = ['ana', 'ben', 'absent'].map((id) => answersBy(log, id).map(outcomeOf));
  expect(outcomes).toEqual([['wrong', 'right'], ['unanswered'], []]);
  expect(pollOf(log, ['ana', 'ben', 'absent'], 0)).toEqual({ right: 1, asked: 1, byOption: [0, 1, 0] });
});

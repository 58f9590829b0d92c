import { expect, test } from 'vitest';
import { NO_DETAILS } from '../../../src/quiz/details.js';
import { askedQuestions } from '../../../src/school/results/asked-questions.js';

const picture = (file) => [{ type: 'picture', file, description: '' }];
const [dog, cat, hen, cow] = ['dog.png', 'cat.png', 'hen.png', 'cow.png'].map(picture);
const choice = (key, options, right) => ({ kind: 'choice', ...NO_DETAILS, text: 'Which?', key, options, right });
const ordering = (key, items) => ({ kind: 'ordering', ...NO_DETAILS, text: 'Smallest first', key, items });

test.each([
  ['pictures as options, shuffled', [choice('a', [dog, cat], 0), choice('b', [cat, dog], 1)], [2]],
  ['the same pictures with another one right', [choice('a', [dog, cat], 0), choice('a', [dog, cat], 1)], [1, 1]],
  ['other pictures to order', [ordering('a', [cat, dog]), ordering('b', [hen, cow])], [1, 1]],
  ['a word with other wrong options', [choice('a', ['dog', 'cat'], 0), choice('a', ['hen', 'dog'], 1)], [2]],
])('each question has one row of results: %s', (_name, questions, counts) => {
  const log = { questions, answers: { p1: questions.map((_, index) => [index, null, 0]) } };
  const asked = askedQuestions([{ record: { log, scores: { p1: {} } } }]);
  expect(asked.map((one) => one.counts.unanswered)).toEqual(counts);
});

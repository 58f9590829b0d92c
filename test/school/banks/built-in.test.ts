import { describe, expect, test } from 'vitest';
import { fold } from '../../../src/lib/i18n/text.js';
import { LEVELS } from '../../../src/quiz/details.js';
import { BUILT_IN_BANKS, readBuiltInQuestions } from '../../../src/school/banks/built-in.js';

/** How often always choosing the option that scores highest would be right, with ties settled by lot. */
function successOf(questions, score) {
  const chances = questions.map(({ options, right }) => {
    const scores = options.map(score);
    const best = Math.max(...scores);
    return scores[right] === best ? 1 / scores.filter((other) => other === best).length : 0;
  });
  return chances.reduce((sum, chance) => sum + chance) / questions.length;
}

const banks = await Promise.all(
  BUILT_IN_BANKS.map(async (language) => ({ language, questions: await readBuiltInQuestions(language) })),
);

describe.each(banks)('the built-in bank in $language', ({ questions }) => {
  const textsWhere = (isFaulty) => questions.filter(isFaulty).map(({ text }) => text);

  test('has at least 20 questions of each level in each of 6 categories', () => {
    const categories = new Set(questions.map(({ category }) => category));
    expect(categories.size).toBe(6);
    for (const category of categories) {
      for (const level of LEVELS) {
        const count = questions.filter((one) => one.category === category && one.level === level).length;
        expect(count, `${category}, level ${level}`).toBeGreaterThanOrEqual(20);
      }
    }
  });

  test('gives each question four different options and a one-line explanation', () => {
    const distinct = (options) => new Set(options.map(fold).filter(Boolean)).size;
    expect(textsWhere(({ options }) => options.length !== 4 || distinct(options) !== 4)).toEqual([]);
    expect(textsWhere(({ explanation }) => !/^.{10,140}$/.test(explanation ?? ''))).toEqual([]);
  });

  test('asks nothing twice', () => {
    const wording = questions.map(({ text }) => fold(text).replace(/[^\p{L}\p{N}]/gu, ''));
    expect(textsWhere((_, index) => wording.indexOf(wording[index]) !== index)).toEqual([]);
  });

  test('does not give the answer away by its length', () => {
    const groups = [questions, ...LEVELS.map((level) => questions.filter((one) => one.level === level))];
    for (const group of groups) {
      // Chance is 25%; this allows two and a half standard errors for a group of its size.
      const margin = 2.5 * Math.sqrt((0.25 * 0.75) / group.length);
      expect(Math.abs(successOf(group, (option) => option.length) - 0.25)).toBeLessThan(margin);
      expect(Math.abs(successOf(group, (option) => -option.length) - 0.25)).toBeLessThan(margin);
    }
  });

  test('has no right option that towers over the others', () => {
    const towers = ({ options, right }) =>
      options.every((option, index) => index === right || options[right].length > 1.5 * option.length + 4);
    expect(textsWhere(towers)).toEqual([]);
  });
});

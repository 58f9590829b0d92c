import { expect } from 'vitest';
import { endingOf } from '../../src/games/millionaire/rules/climb.js';
import { storedIn } from '../support/stored.js';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Works the statistics out again from the matches on disk, and compares. Returns how much there was to compare. */
export function expectStatisticsToAgree(folder) {
  const all = (collection) => Object.values(storedIn(folder, collection));

  const answersIn = ({ tokens }) => sum(tokens.flatMap(({ right, wrong }) => [...right, ...wrong]));
  const finished = all('trivia').filter(
    ({ state: { contest } }) => contest.phase.kind === 'over' && answersIn(contest) > 0,
  );
  expect(
    all('trivia-finished')
      .flat()
      .map(({ key }) => key)
      .sort(),
  ).toEqual(finished.map(({ id }) => id).sort());
  for (const rows of [all('trivia-careers'), all('trivia-ranking').flat()]) {
    expect(sum(rows.map(({ played }) => played))).toBe(finished.length * 2);
    expect(sum(rows.map(({ right, wrong }) => right + wrong))).toBe(
      sum(finished.map(({ state }) => answersIn(state.contest))),
    );
  }

  const best = {};
  for (const { state } of all('millionaire')) {
    const prize = endingOf(state.climb)?.prize;
    if (prize) best[state.person.personId] = Math.max(prize, best[state.person.personId] ?? 0);
  }
  expect(
    Object.fromEntries(
      all('millionaire-best')
        .flat()
        .map(({ personId, prize }) => [personId, prize]),
    ),
  ).toEqual(best);

  const table = all('roulette')[0]?.state;
  const history = all('roulette-history').flat();
  if (table) {
    expect(history.map(({ key }) => Number(key)).sort((a, b) => a - b)).toEqual(
      Array.from({ length: table.entriesMade }, (_, index) => index + 1),
    );
    expect(table.bank).toBe(table.rules.bank + sum(history.map(({ chips, returned = 0 }) => chips - returned)));
  }
  return { trivia: finished.length, millionaire: Object.keys(best).length, roulette: history.length };
}

import { expect, test, vi } from 'vitest';
import { NO_NAME } from '../../../src/engine/people.js';
import { trivia } from '../../../src/games/trivia/rules/game.js';
import { careerKey } from '../../../src/games/trivia/web/records/records.js';
import { RANKED, Statistics } from '../../../src/games/trivia/web/records/statistics.js';
import { realDisk } from '../../../src/store/disk.js';
import { Store } from '../../../src/store/store.js';
import { contextAt, player } from '../../support/random.js';
import { scratchFolder } from '../../support/server.js';
import { person, termsOf } from './fixtures.js';

const open = (disk = realDisk) => new Statistics(new Store({ folder: scratchFolder(), disk, log: expect.unreachable }));

/** A game ended early, in which each name gave that many right answers and one wrong. */
function finished(id, rights) {
  const people = Object.keys(rights).map(person);
  const state = trivia.start({ owner: 'owner', code: null, people, guests: 0, terms: termsOf(2) }, contextAt());
  for (const [index, right] of Object.values(rights).entries()) {
    Object.assign(state.contest.tokens[index], { right: [right, 0], wrong: [0, 1] });
  }
  return { id, state: trivia.play(state, player('owner'), { kind: 'end' }, contextAt()) };
}

const namesIn = async (statistics) => (await statistics.ranking()).map((row) => row.person.name);

test('games add up, each once however often it is recorded, and no folder is ever listed', async () => {
  const disk = { ...realDisk, list: vi.fn(realDisk.list) };
  const statistics = open(disk);
  const games = [
    finished('a', { Ana: 3, Ben: 1 }),
    finished('b', { Ana: 1, Ben: 9 }),
    finished('c', { Ana: 2, Cleo: 0 }),
  ];
  await Promise.all([...games, ...games].map((game) => statistics.record(game)));
  expect(await statistics.career(careerKey('ana-1'))).toMatchObject({
    played: 3,
    won: 2,
    categories: [
      { name: 'Topic 0', right: 6, wrong: 0 },
      { name: 'Topic 1', right: 0, wrong: 3 },
    ],
  });
  expect(await namesIn(statistics)).toEqual(['Ana', 'Ben', 'Cleo']);
  expect((await statistics.finished.page(1)).total).toBe(3);
  expect(disk.list).not.toHaveBeenCalled();
});

test('a game with no answer is not counted', () => {
  const { state } = finished('a', { Ana: 0, Ben: 0 });
  expect(open().mark(state)).toBe('over');
  for (const token of state.contest.tokens) token.wrong = [0, 0];
  expect(open().mark(state)).toBeNull();
});

test('a renamed person is renamed everywhere, and a removed one leaves a blank', async () => {
  const statistics = open();
  await statistics.record(finished('a', { Ana: 3, Ben: 1 }));
  await statistics.renamePerson('ben-1', 'Benjamin');
  await statistics.renamePerson('ana-1', null);
  expect(await namesIn(statistics)).toEqual(['Benjamin']);
  expect((await statistics.career(careerKey('ben-1'))).person.name).toBe('Benjamin');
  expect(await statistics.career(careerKey('ana-1'))).toBeUndefined();
  const [{ scores }] = (await statistics.finished.page(1)).entries;
  expect(scores.map((score) => score.person.name)).toEqual([NO_NAME, 'Benjamin']);
});

test('the ranking keeps its length, and a removal lets the next one in', async () => {
  const statistics = open();
  const pairs = Array.from({ length: RANKED / 2 + 1 }, (_, n) => finished(`m${n}`, { [`W${n}`]: 100, [`L${n}`]: n }));
  await Promise.all(pairs.map((game) => statistics.record(game)));
  expect((await namesIn(statistics)).slice(RANKED - 1)).toEqual(['L2']);
  await statistics.renamePerson('w0-1', null);
  expect((await namesIn(statistics)).slice(RANKED - 1)).toEqual(['L1']);
});

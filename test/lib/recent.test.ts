import { expect, test } from 'vitest';
import { Recent } from '../../src/lib/recent.js';

test('results are kept up to the limit, and then make way for new ones', () => {
  const recent = new Recent(2);
  expect(['a', 'b'].map((key) => recent.keep(key, key.toUpperCase()))).toEqual(['A', 'B']);
  expect(['a', 'b', 'c'].map((key) => recent.get(key))).toEqual(['A', 'B', undefined]);
  recent.keep('c', 'C');
  expect(['a', 'b', 'c'].map((key) => recent.get(key))).toEqual([undefined, undefined, 'C']);
});

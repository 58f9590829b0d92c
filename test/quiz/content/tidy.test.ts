import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contentSchema } from '../../../src/quiz/content/content.js';
import { plainText } from '../../../src/quiz/content/plain-text.js';
import { tidyContent } from '../../../src/quiz/content/tidy.js';
import { textFault } from '../../../src/quiz/fault.js';
import { contents, element as e } from './trees.js';

const gap = { type: 'gap', index: 0 };

test.each([
  ['plain paragraphs', [e('paragraph', ' a '), e('paragraph', 'b')], 'a\nb'],
  ['runs of one style', [e('strong', 'a'), e('emphasis'), e('strong', 'b '), 'c'], [e('strong', 'ab'), ' c']],
  ['a style around blocks', [e('strong', e('paragraph', 'a'))], [e('strong', 'a')]],
  ['an underlined blank', ['a ', e('underline', '\u00a0'.repeat(5))], 'a ___'],
  ['code with a gap', [e('listing', '\n  if ', gap, ':  \n\tb\n')], [e('listing', '  if ', gap, ':\n\tb')]],
  ['a cell with no row', [e('table', e('cell', 'a'))], [e('table', e('row', e('cell', 'a')))]],
  ['Persian', 'می\u200cخواهم C++\u200e\u202e', 'می\u200cخواهم C++\u200e'],
  ['needless marks', 'a\u200cb\u200e\u200b', 'ab'],
])('tidies %s', (_name, content, expected) => expect(tidyContent(content)).toEqual(expected));

test('tidying twice changes nothing, and loses no letter', () => {
  const letters = (content) => JSON.stringify(content).match(/word/g)?.length;
  const property = fc.property(contents, (content) => {
    const tidied = tidyContent(content);
    expect(tidyContent(tidied)).toEqual(tidied);
    expect(letters(tidied)).toBe(letters(content));
  });
  fc.assert(property, { seed: 13, numRuns: 600 });
});

test.each(['bullets', 'sup', 'paragraph', 'table'])('a tree of %s deeper than the stack is kept shallow', (type) => {
  let node = 'deep';
  for (let depth = 0; depth < 50_000; depth++) node = e(type, node);
  const tidied = contentSchema.parse(tidyContent([node]));
  expect(plainText(tidied)).toContain('deep');
  expect(JSON.stringify(tidied).length).toBeLessThan(600);
});

test('a text with too many parts is refused', () => {
  const content = Array.from({ length: 800 }, () => [e('strong', 'a'), 'b']).flat();
  expect(textFault('text', content, 6000).reason.key).toBe('tooIntricate');
});

test.each([
  [['10', e('sup', '18')], '10¹⁸'],
  [['H', e('sub', '2'), 'O'], 'H₂O'],
  [['e', e('sup', 'x+y')], 'e^(x+y)'],
  [['x', e('sup', 'y'), 'z'], 'x^y z'],
  [[e('table', e('row', e('cell', '1'), e('cell', '2')), e('row', e('cell', '3')))], '1 | 2\n3'],
  [[e('numbers', e('item', e('paragraph', 'a'), e('bullets', e('item', 'b'))))], '1. a\n   • b'],
])('flattens %j', (content, expected) => expect(plainText(content)).toBe(expected));

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Form } from '../../../src/lib/form.js';
import { fromMarkdown, toMarkdown } from '../../../src/quiz/content/markdown.js';
import { plainText } from '../../../src/quiz/content/plain-text.js';
import { tidyContent } from '../../../src/quiz/content/tidy.js';
import { fromTyped, toTyped } from '../../../src/quiz/content/typed.js';
import { contents, element as e } from './trees.js';

const typed = (text) => fromTyped(text, new Form('format=markdown'));

describe('the editor', () => {
  test.each([
    '2*3*4',
    '(a+b)*(c+d)*(e)',
    'x**2 + y**2',
    'SELECT COUNT(*), MAX(*)',
    'a_b_c and __init__',
    'un___ and ___ing',
    '1. What is it?',
    '1492. Who sailed?',
    '- 5',
    '# a comment',
    '> 3',
    'What do <b>bold</b> and <u> do, or &lt;?',
    'C:\\*.txt on \\\\server',
    'l`eau et l`air',
    'Order these:\n1. one\n2. two',
    'One\n\nTwo\n---',
    '[a](b) | c',
    '\\(a *b* c\\) and $$\\{x\\}$$',
    'The [[*cat|dog]] and the [[*rat|hen]]',
  ])('takes and shows %j as it is', (text) => {
    expect(typed(text)).toBe(text);
    expect(toTyped(text)).toBe(text);
  });

  test.each([
    ['a **b** *c* ~~d~~', ['a ', e('strong', 'b'), ' ', e('emphasis', 'c'), ' ', e('strike', 'd')]],
    ['un**believ**able', ['un', e('strong', 'believ'), 'able']],
    ['H<sub>2</sub>O, 2*3*4 <b>', ['H', e('sub', '2'), 'O, 2*3*4 <b>']],
    ['`$a` or `b$`', [e('code', '$a'), ' or ', e('code', 'b$')]],
    ['Run:\n\n```\nif a:\n    b\n```', [e('paragraph', 'Run:'), e('listing', 'if a:\n    b')]],
    ['1. a\n2. b', [e('numbers', e('item', 'a'), e('item', 'b'))]],
    ['![A \\[big\\] dog](a1.png)', [{ type: 'picture', file: 'a1.png', description: 'A [big] dog' }]],
    [
      '| x | y |\n| --- | --- |\n| \\(|a|\\) | [[*a|b]] |',
      [
        e(
          'table',
          e('row', e('heading', 'x'), e('heading', 'y')),
          e('row', e('cell', '\\(|a|\\)'), e('cell', '[[*a|b]]')),
        ),
      ],
    ],
    ['\\*a\\*', '*a*'],
  ])('reads and writes %j', (text, content) => {
    expect(typed(text)).toEqual(content);
    expect(toTyped(content)).toBe(text);
  });

  test('takes a form with no format as literal text', () => {
    expect(fromTyped('**a** <u>b</u>', new Form())).toBe('**a** <u>b</u>');
  });

  test.each(['| a |\n| --- |\n| b | lost |', '``` print(lost)\nb\n```', `${'- '.repeat(60)}lost **b**`])(
    'drops nothing of %j',
    (text) => expect(plainText(typed(text))).toContain('lost'),
  );
});

test('files may use more of Markdown', () => {
  expect(fromMarkdown('# Title\n_a_ &lt; [b](http://c)\n\n    code')).toEqual([
    e('paragraph', e('strong', 'Title')),
    e('paragraph', e('emphasis', 'a'), ' < b'),
    e('listing', 'code'),
  ]);
  expect(fromMarkdown('3. a\n4. b')).toBe('3. a\n4. b');
});

test.each([
  ['Markdown', toMarkdown, fromMarkdown],
  ['the editor', toTyped, typed],
])('every tree comes back from %s', (_name, write, read) => {
  const property = fc.property(contents, (content) => {
    expect(read(write(content)), write(content)).toEqual(tidyContent(content));
  });
  fc.assert(property, { seed: 13, numRuns: 400 });
});

import fc from 'fast-check';
import { BLOCK_TYPES, type Content, INLINE_TYPES, type Node } from '../../../src/quiz/content/content.js';

const AWKWARD = [
  ...'ab1 \n\t*_`~|\\$<>&#![]()-+.:"\'é\u200cم\u200f',
  ...[
    'word',
    ' and ',
    '\n\n',
    '**',
    '```',
    '1. ',
    '2. ',
    '- ',
    '<u>',
    '</u>',
    '<:br>',
    '&amp;',
    '&#42;',
    '![a](a.png)',
  ],
  ...['\\(a*b|c*d\\)', '$$x_1$$', '$x$', '[[*a|b]]', '[[', ']]', '\\(', '\\)', '\\[', '\\]', '| --- |'],
  ...['<script>alert(1)</script>', '" onload="', '<img src=x onerror=alert(1)>', '\\(\\text{<script>}\\)'],
];

export const texts = fc.array(fc.constantFrom(...AWKWARD), { maxLength: 6 }).map((pieces) => pieces.join(''));

/** Any tree at all, with its elements in any order. */
const { node } = fc.letrec<{ node: Node }>((tie) => ({
  node: fc.oneof(
    { maxDepth: 5, depthSize: 'medium' },
    { arbitrary: texts, weight: 4 },
    fc.record({ type: fc.constant('picture' as const), file: fc.constant('a1.png'), description: texts }),
    fc.record({ type: fc.constant('gap' as const), index: fc.nat(9) }),
    {
      weight: 6,
      arbitrary: fc.record({
        type: fc.constantFrom(...INLINE_TYPES, ...BLOCK_TYPES),
        children: fc.array(tie('node'), { maxLength: 3 }),
      }),
    },
  ),
}));

export const contents: fc.Arbitrary<Content> = fc.oneof(texts, fc.array(node, { maxLength: 4 }));

export const element = (type, ...children): Node => ({ type, children });

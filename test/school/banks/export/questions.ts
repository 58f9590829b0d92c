import fc from 'fast-check';
import { checkQuestion } from '../../../../src/quiz/check.js';
import { mapLeaves } from '../../../../src/quiz/content/content.js';
import { clean } from '../../../../src/quiz/content/tidy.js';
import { QuestionFault } from '../../../../src/quiz/fault.js';
import { modelAnswer } from '../../../../src/quiz/kinds/short-answer/marking.js';
import { pictureFileName } from '../../../../src/school/banks/import/picture.js';
import { contents } from '../../../quiz/content/trees.js';
import { GIF } from '../editor/support.js';

const file = pictureFileName(GIF);
const AWKWARD = [
  ...'=~#{}:\\/*"\',;|%@+-<>&$ ABab012ñ€😀',
  ...['->', '::', '//', '####', '\\n', '\\nu', '%50%', '[html]', '<b>', '</b>', '&amp;', '$CATEGORY:', '{T}', ']]>'],
  ...[
    'True',
    'top',
    'Default for x',
    '{1:SA:=a}',
    '[[1]]',
    '\\(x=\\frac{1}{2}\\)',
    '$x$',
    'C#',
    '[tag:word]',
    '«math»',
  ],
];
const line = fc
  .string({ unit: fc.constantFrom(...AWKWARD), minLength: 1, maxLength: 4 })
  .map(clean)
  .filter(Boolean);

function usable(tree) {
  if (typeof tree === 'string') return tree;
  return mapLeaves(tree, (leaf) =>
    typeof leaf === 'string' ? [leaf] : leaf.type === 'gap' ? [] : [{ ...leaf, file }],
  );
}

const content = fc.oneof(line, contents.map(usable));
const several = (item, minLength = 2) => fc.array(item, { minLength, maxLength: 4 });
const credit = fc.constantFrom(1, 0.5, 0.3333333, 0);
const number = fc.oneof(fc.integer(), fc.constantFrom(0.1, -19.6, 6.02e23, 1.5e-9));
const range = { value: number, tolerance: fc.constantFrom(0, 0.05, 2) };

/** Answers with any credit, and then one that is wholly right. */
const answers = (fields) =>
  fc
    .tuple(several(fc.record({ ...fields, credit }), 0), fc.record({ ...fields, credit: fc.constant(1) }))
    .map((parts) => parts.flat());

const typed = { accepted: answers({ text: line }), isCaseSensitive: fc.boolean() };
const weight = fc.integer({ min: 1, max: 3 });
const options = answers({ text: line }).filter(
  (all) => all.length > 1 && new Set(all.map(({ text }) => text)).size === all.length,
);
const gap = fc.oneof(
  fc.record({ type: fc.constant('typed'), weight, ...typed }),
  fc.record({ type: fc.constant('numeric'), weight, accepted: answers(range), unit: fc.constant(null) }),
  fc.record({ type: fc.constant('choice'), weight, options, keepOrder: fc.boolean() }),
);

const details = {
  text: content,
  category: fc.option(line, { freq: 2 }),
  level: fc.constantFrom(null, 1, 2, 3),
  explanation: fc.option(content, { freq: 2 }),
  picture: fc.oneof(
    { weight: 3, arbitrary: fc.constant(null) },
    fc.record({ file: fc.constant(file), description: line }),
  ),
};
const of = (kind, fields) => fc.record({ kind: fc.constant(kind), ...details, ...fields });
const checked = (drafts) => drafts.map(checkQuestion).filter((question) => !(question instanceof QuestionFault));

const QUESTIONS = {
  choice: of('choice', { options: several(content), right: fc.nat(3), keepOrder: fc.boolean() }),
  multiple: of('multiple', { options: several(content), right: fc.subarray([0, 1, 2]), keepOrder: fc.boolean() }),
  'true-false': of('true-false', { answer: fc.boolean() }),
  word: of('short-answer', { text: fc.oneof(content, fc.constant('')), answer: line }),
  typed: of('short-answer', { typed: fc.record(typed) }).map((one) => ({ ...one, answer: modelAnswer(one.typed) })),
  numeric: of('numeric', { accepted: answers(range), unit: fc.option(line, { freq: 2 }) }),
  matching: of('matching', { pairs: several(fc.record({ prompt: content, match: line })), decoys: several(line, 0) }),
  ordering: of('ordering', { items: several(content) }),
  gaps: of('gaps', { gaps: several(gap, 1), after: line }).map(({ after, ...one }) => ({
    ...one,
    text: [one.text, one.gaps.flatMap((_, index) => [{ type: 'gap', index }, after])].flat(),
  })),
};

export const anyQuestion = checked(fc.oneof(...Object.values(QUESTIONS)));

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkQuestion } from '../../../../src/quiz/check.js';
import { gapsIn, mapLeaves } from '../../../../src/quiz/content/content.js';
import { clean } from '../../../../src/quiz/content/tidy.js';
import { QuestionFault } from '../../../../src/quiz/fault.js';
import { KIND_NAMES } from '../../../../src/quiz/kinds/index.js';
import { literally, markTyped, modelAnswer } from '../../../../src/quiz/kinds/short-answer/marking.js';
import { withAdded } from '../../../../src/school/banks/contents.js';
import { contents, texts } from '../../../quiz/content/trees.js';
import { openDesk, questionsIn } from './support.js';

const EACH = 20;

const record = (fields) => fc.record(fields, { noNullPrototype: true });
const some = (item, minLength = 1, maxLength = 4) => fc.array(item, { minLength, maxLength });
const gapless = contents.map((content) => mapLeaves(content, (leaf) => [leaf.type === 'gap' ? '_' : leaf]));
const line = fc
  .tuple(fc.constantFrom('', '', '*', '\\*', '#', '%50%', '!Aa', 'Paris'), texts)
  .map((pieces) => clean(pieces.join('')))
  .filter(Boolean);
const credit = fc.constantFrom(1, 1, 1, 0, 0.5, 0.3333333, 0.07);
const answers = some(record({ text: line, credit }));
const typedRule = { accepted: answers, isCaseSensitive: fc.boolean() };
const numericRule = {
  accepted: some(
    record({
      value: fc.oneof(
        fc.constantFrom(0, 1.234, -1.234, 1500, 6.02e23, 1e-7),
        fc.double({ min: 1e-9, max: 1e30, noNaN: true }),
      ),
      tolerance: fc.constantFrom(0, 0.125, 1e-9, 0.1 + 0.2),
      credit,
    }),
  ),
  unit: fc.constantFrom(null, 'm/s²', '1/s', '%', 'J/(kg K)'),
};
const weight = fc.constantFrom(1, 1, 2, 0.5);
const gap = fc.oneof(
  record({ type: fc.constant('typed'), weight, ...typedRule }),
  record({ type: fc.constant('numeric'), weight, ...numericRule }),
  record({ type: fc.constant('choice'), weight, options: answers, keepOrder: fc.boolean() }),
);
const options = { options: some(gapless, 2, 10), keepOrder: fc.boolean() };

const OWN_FIELDS = {
  choice: record({ ...options, right: fc.nat(9) }),
  multiple: record({ ...options, right: fc.subarray([0, 1, 2, 3]) }),
  'true-false': record({ answer: fc.boolean() }),
  'short-answer': fc.oneof(
    record({ answer: line }),
    record(typedRule)
      .map((typed) => ({ answer: modelAnswer(typed), typed }))
      .filter(({ answer, typed }) => markTyped(typed, answer) === 1),
    fc.tuple(line, answers).map(([answer, others]) => ({
      answer,
      typed: { accepted: [{ text: literally(answer), credit: 1 }, ...others], isCaseSensitive: false },
    })),
  ),
  numeric: record(numericRule),
  matching: record({ pairs: some(record({ prompt: gapless, match: line }), 2, 6), decoys: some(line, 0) }),
  ordering: record({ items: some(gapless, 2, 7) }),
  gaps: fc.tuple(contents, gapless, some(gap, 9, 9)).map(([first, last, gaps]) => {
    let index = 0;
    const whole = [first, { type: 'gap' }, last].flat();
    const text = mapLeaves(whole, (leaf) => [leaf.type === 'gap' ? { type: 'gap', index: index++ } : leaf]);
    return { text, gaps: gaps.slice(0, gapsIn(text).length) };
  }),
};

const details = record({
  text: gapless,
  category: fc.option(line),
  level: fc.constantFrom(null, 1, 2, 3),
  explanation: fc.option(gapless),
  picture: fc.option(record({ file: fc.constant('a1.png'), description: fc.oneof(fc.constant(''), line) }), {
    freq: 2,
  }),
});

function questionsOf(kind) {
  const checked = fc
    .tuple(details, OWN_FIELDS[kind])
    .map(([shared, own]) => checkQuestion({ kind, ...shared, ...own }))
    .filter((question) => !(question instanceof QuestionFault));
  return fc.sample(checked, { seed: 13, numRuns: EACH });
}

/** A browser sends a large field's line breaks as CR LF, and drops those of a one-line field. */
function asBrowser(teacher, sent) {
  const isOneLine = (name, value) =>
    teacher.all(`input[name="${name}"]`).some((input) => input.attributes.value === value);
  const fields = sent.fields.map(([name, value]) => [
    name,
    value.replaceAll('\n', isOneLine(name, value) ? '' : '\r\n'),
  ]);
  return { ...sent, fields };
}

test.each(KIND_NAMES)('any %s question that is opened, previewed and saved stays as it was', async (kind) => {
  const { server, teacher } = await openDesk();
  const { teachers, pictures } = server.services.banks;
  const bank = (await (await teacher.open('/teacher/banks')).press('#create', { name: 'Ours' })).id;
  const questions = questionsOf(kind);
  await pictures.keep([{ file: 'a1.png', bytes: Buffer.from('a picture') }]);
  await teachers.edit(bank, (known) => withAdded(known, 'import', questions));
  for (const index of questions.keys()) {
    await teacher.open(`/teacher/banks/${bank}/questions/${index + 1}`);
    if (index % 4 === 0) await teacher.send(asBrowser(teacher, teacher.prepare('#preview')));
    const reply = await teacher.request(teacher.path, asBrowser(teacher, teacher.prepare('#save')));
    expect(reply.status, JSON.stringify(questions[index])).toBe(303);
  }
  expect(await questionsIn(server, bank)).toEqual(questions);
});

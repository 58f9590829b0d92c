import { expect, test } from 'vitest';
import { readWrittenGaps } from '../../../../src/quiz/kinds/gaps/typed-gaps.js';
import { fileOf, GIF, importBank, openDesk, questionsIn } from './support.js';

async function adding(kind) {
  const { server, teacher } = await openDesk();
  const bank = (await (await teacher.open('/teacher/banks')).press('#create', { name: 'Ours' })).id;
  await teacher.press(`#add-${kind}`);
  return { teacher, saved: () => questionsIn(server, bank) };
}

test('a typed question takes other answers, and plays in the quizzes as well as in hangman', async () => {
  const { teacher, saved } = await adding('typed');
  await teacher.press('#save', {
    text: 'Who?',
    answer: 'Darwin',
    accepted: ['* Darwin', 'Wallace'],
    credit: ['', '150'],
  });
  expect(teacher.text('#field-credit-1-error')).toContain('from 0 to 100');
  await teacher.press('#another', { credit: ['', '50 %'], case: 'yes' });
  expect(teacher.text('h1')).toBe('New question with a typed answer');
  expect((await saved())[0].typed).toEqual({
    accepted: [
      { text: 'Darwin', credit: 1 },
      { text: '* Darwin', credit: 1 },
      { text: 'Wallace', credit: 0.5 },
    ],
    isCaseSensitive: true,
  });
  expect((await teacher.pressText('Back to “Ours”')).texts('.shown .tag')).toEqual([
    '50x15 and Trivial',
    'Hangman',
    'Typed answer',
  ]);
});

test.each([
  ['choice', 'option', [6, 10]],
  ['matching', 'prompt', [4, 8, 12, 16, 20]],
  ['ordering', 'item', [4, 8, 12, 16, 20]],
])('a %s question gets more rows up to its limit, and keeps what was typed', async (kind, name, expected) => {
  const { teacher, saved } = await adding(kind);
  const counts = [teacher.all(`[name=${name}]`).length];
  teacher.find(`#field-${name}-1`).setAttribute('value', 'Second');
  while (teacher.has('#more')) counts.push((await teacher.press('#more')).all(`[name=${name}]`).length);
  expect(counts).toEqual(expected);
  expect([teacher.find(`#field-${name}-1`).getAttribute('value'), teacher.alert, await saved()]).toEqual([
    'Second',
    '',
    [],
  ]);
});

test.each([
  ['numeric', { answer: '12 m' }, 'answer-0'],
  ['numeric', { answer: '' }, 'answer-0'],
  ['numeric', { answer: ['1', '2'], tolerance: ['', '-1'] }, 'tolerance-1'],
  ['numeric', { answer: '1', credit: '50' }, 'credit-0'],
  ['matching', { prompt: ['a', '', 'c'], match: ['1', '', ''] }, 'match-2'],
  ['ordering', { item: ['a', '', 'x'.repeat(501)] }, 'item-2'],
  ['multiple', { option: ['a', '', 'b'], right: [0, 1] }, 'right'],
  ['gaps', { text: 'It is [[#tall]].' }, 'text'],
  ['gaps', { text: 'It is [[a|%200%b]].' }, 'text'],
  ['true-false', { explanation: '![A cat](nowhere.png)' }, 'explanation'],
  ['true-false', { text: '*a* '.repeat(30_000) }, 'text'],
])('a fault in a %s question stands beside its field (%#)', async (kind, typed, field) => {
  const { teacher } = await adding(kind);
  expect((await teacher.press('#save', { text: 'Which?', ...typed })).has(`#field-${field}-error`)).toBe(true);
});

test('a picture becomes an option, and the preview shows it, saves nothing and keeps the form', async () => {
  const { teacher, saved } = await adding('choice');
  const picture = {
    'further-picture': fileOf('dot.gif', GIF),
    'further-description': 'A dot',
    'further-place': 'option-1',
  };
  await teacher.press('#add-picture', { text: 'Which is **small**?', option: ['A house', ''], ...picture });
  await teacher.press('#preview', { right: 1 });
  expect([teacher.status, teacher.text('#question b'), await saved()]).toEqual([200, 'small', []]);
  expect(teacher.find('.rehearsal button img').getAttribute('alt')).toBe('A dot');
  expect(teacher.all('form .rehearsal')).toEqual([]);
  await teacher.press('#save');
  expect(await saved()).toMatchObject([
    { options: ['A house', [{ type: 'picture', description: 'A dot' }]], right: 1 },
  ]);
});

test('the preview of a typed question does not hold its answer', async () => {
  const { teacher } = await adding('typed');
  await teacher.press('#preview', { text: 'Who?', answer: 'Darwin' });
  expect(teacher.find('.rehearsal').toString()).not.toContain('Darwin');
  expect(teacher.has('.rehearsal [name=answer]')).toBe(true);
});

test('the preview names a formula that cannot be drawn', async () => {
  const { teacher } = await adding('true-false');
  await teacher.press('#preview', { text: String.raw`Is \(x^2\) like \(\frak{\oops}\)?` });
  expect(teacher.texts('#rehearsal .choose')).toEqual([expect.stringContaining('oops')]);
});

test.each([
  ['fr', ['Vrai', 'Faux']],
  ['es', ['Verdadero', 'Falso']],
  ['el', ['True', 'False']],
])('a statement of a bank in %s is asked with %j', async (language, truths) => {
  const { teacher } = await openDesk();
  await importBank(teacher, 'Paris est une ville. {T}');
  await teacher.press('#rename', { 'bank-language': language });
  await (await teacher.pressText('Edit')).press('#preview');
  expect(teacher.texts('.rehearsal button [lang]')).toEqual(truths);
});

test('a form from before formatting keeps its marks as text', async () => {
  const { teacher, saved } = await adding('short-answer');
  await teacher.press('#save', { format: [], text: '**hot** rock', answer: 'lava' });
  expect(await saved()).toEqual([
    {
      kind: 'short-answer',
      text: '**hot** rock',
      answer: 'lava',
      category: null,
      level: null,
      explanation: null,
      picture: null,
    },
  ]);
});

test('the list says where each word of a word list plays, and its preview offers the others', async () => {
  const { teacher } = await openDesk();
  await importBank(teacher, 'cat\tIt purrs\ndog\tIt barks\nowl');
  const tags = teacher.all('.shown .tags').map((row) => row.querySelectorAll('.tag').map(({ text }) => text));
  expect(tags).toEqual([['50x15 and Trivial', 'Hangman'], ['50x15 and Trivial', 'Hangman'], ['Hangman']]);
  await (await teacher.pressText('Edit')).press('#preview');
  expect(
    teacher
      .texts('.rehearsal button')
      .map((text) => text.slice(-3))
      .sort(),
  ).toEqual(['cat', 'dog', 'owl']);
});

test('gaps are read as the help says', () => {
  const { text, gaps } = readWrittenGaps(
    'a[[[#1,500+-0,4 (m)]]] [[]]1]] [[ dog | * cat |!123]] [[%100%*ing|%50%a\\|b|!Aa|!x2]]',
  );
  expect(text.map((node) => node.index ?? node).join('')).toBe('a[0] [[1]] 1 2');
  expect(gaps).toEqual([
    { type: 'numeric', weight: 1, accepted: [{ value: 1.5, tolerance: 0.4, credit: 1 }], unit: 'm' },
    {
      type: 'choice',
      weight: 1,
      options: [
        { text: 'dog', credit: 0 },
        { text: 'cat', credit: 1 },
      ],
      keepOrder: true,
    },
    {
      type: 'typed',
      weight: 2,
      accepted: [
        { text: '*ing', credit: 1 },
        { text: 'a|b', credit: 0.5 },
      ],
      isCaseSensitive: true,
    },
  ]);
});

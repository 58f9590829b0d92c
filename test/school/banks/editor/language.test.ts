import { expect, test } from 'vitest';
import { rightInWords, rightResponse, solutionOf } from '../../../../src/quiz/answering.js';
import { asQuestion, deal } from '../../../../src/quiz/dealing.js';
import { questionKey } from '../../../../src/quiz/question.js';
import { MATHS } from '../../../support/kinds.js';
import { seeded } from '../../../support/random.js';
import { download, openDesk, preview, questionsIn } from './support.js';

test("a bank's language sets its true, false and decimal mark, whatever the teacher's own", async () => {
  const { server, teacher } = await openDesk();
  await (await preview(teacher, 'Il pleut. {T}\n\nCombien ? {#1.125:0.5}')).press('#save', {
    name: 'Ours',
    'bank-language': 'fr',
  });
  const [id, path] = [teacher.id, teacher.path.replace(/\?.*/, '')];
  expect(teacher.all('.answers li').map(({ text }) => text.replace(/^.*: /, ''))).toEqual([
    'Vrai',
    'Faux',
    '1,125 ± 0,5',
  ]);
  const csv = (await download(teacher, '[href$="export.csv"]')).bytes;
  expect(csv.toString('utf16le')).toContain('Vrai');

  expect((await teacher.open(`${path}/questions/1`)).text('fieldset')).toMatch(/Vrai\s*Faux/);
  const before = await questionsIn(server, id);
  expect((await teacher.open(`${path}/questions/2`)).find('[name=answer]').getAttribute('value')).toBe('1,125');
  await teacher.press('#save');
  expect(await questionsIn(server, id)).toEqual(before);
  expect((await preview(teacher, { name: 'a.csv', bytes: csv })).text('.answers .right')).toMatch(/True/);
});

test.each([
  ['es', '0,5; rises; linear'],
  ['en', '0.5; rises; linear'],
])('a number that is dealt in %s reads %s, is right, and keeps its key', (language, words) => {
  const dealt = deal({ ...MATHS.gaps, key: '' }, language, seeded());
  expect(rightInWords(dealt).text).toBe(words);
  expect(solutionOf(dealt, rightResponse(dealt)).credit).toBe(1);
  expect(questionKey(asQuestion(dealt))).toBe(questionKey(MATHS.gaps));
});

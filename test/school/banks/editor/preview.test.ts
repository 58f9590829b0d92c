import { expect, test } from 'vitest';
import { fileOf, GIF, importBank, openDesk, preview, questionsIn, quizCsv } from './support.js';

test('remarks that say the same are one line, with their count and line numbers', async () => {
  const { teacher } = await openDesk();
  await preview(teacher, ['Write. {}', 'One? {=a#Yes ~b}', 'Tell. {}', 'Two? {=a#Yes ~b}', 'Sing. {}'].join('\n\n'));
  expect(teacher.texts('#skipped li')).toEqual([expect.stringMatching(/^3 times .* Lines 1, 5, 9$/)]);
  expect(teacher.texts('#notes li')).toEqual([expect.stringMatching(/^2 times .* Lines 3, 7$/)]);
  expect((await teacher.pressText('See all 3')).texts('#skipped .line')).toEqual(['Line 1', 'Line 5', 'Line 9']);
});

test('the preview warns of what the chosen bank already has, and can leave it out', async () => {
  const { server, teacher } = await openDesk();
  const bank = await importBank(teacher, quizCsv(2));
  const file = `${quizCsv(1)}\nWhat is twice 2?,4,three,one\nWhat is twice 2?,4,five,six\nWhat is twice 2?,one,4,three`;
  await (await preview(teacher, file)).press('#save', { bank });
  expect(teacher.text('#duplicates')).toContain('already has 2 of these');
  expect((await teacher.press('#see-duplicates')).texts('#questions .line')).toEqual([
    'Line 2 In the bank',
    'Line 3 In the bank',
  ]);
  await (await teacher.press('#save-new')).resend();
  expect([teacher.text('.done'), (await questionsIn(server, bank)).length]).toEqual(['2 questions imported.', 4]);
  await (await preview(teacher, file)).press('#save', { bank, 'compared-with': [] });
  await (await preview(teacher, file, `/teacher/banks/import?bank=${bank}`)).press('#save');
  expect(await questionsIn(server, bank)).toHaveLength(12);
});

test('the pictures inside a draft’s options are shown before they are stored', async () => {
  const { teacher } = await openDesk();
  const picture = `<text><![CDATA[<img src="@@PLUGINFILE@@/a.gif" alt="A dot">]]></text><file name="a.gif" encoding="base64">${GIF.toString('base64')}</file>`;
  await preview(
    teacher,
    `<?xml version="1.0"?><quiz><question type="multichoice"><questiontext><text>Which?</text></questiontext>
    <answer fraction="100" format="html">${picture}</answer><answer fraction="0"><text>None</text></answer></question></quiz>`,
  );
  const reply = await teacher.request(teacher.find('.answers img').getAttribute('src'));
  expect([reply.status, reply.type]).toEqual([200, expect.stringMatching(/^image\//)]);
});

test('an upload sent twice makes one preview, and another file of the same name makes its own', async () => {
  const { teacher } = await openDesk();
  await teacher.open('/teacher/banks/import');
  const [one, other] = [2, 3].map((count) => teacher.prepare('#preview', { file: fileOf('sums.csv', quizCsv(count)) }));
  const leadsTo = async (form) => (await teacher.request(form.path, form)).headers.location;
  const [first, second] = await Promise.all([leadsTo(one), leadsTo(one)]);
  expect(second).toBe(first);
  expect((await teacher.send(other)).all('#questions .line')).toHaveLength(3);
});

import { expect, test } from 'vitest';
import { answersOf, read, zipOf } from './support.js';

const link = (id, type, target) => `<Relationship Id="${id}" Type="relationships/${type}" Target="${target}"/>`;

/** A workbook as programs write one: a chart on its first tab, shared strings, built-in formats and prefixed names. */
function workbookWith(cell, settings = '') {
  const shared = (index) => `<x:c t="s"><x:v>${index}</x:v></x:c>`;
  return zipOf({
    'xl/workbook.xml': `<workbook><workbookPr ${settings}/><sheets><sheet name="Chart" r:id="a"/><sheet name="Quiz" r:id="b"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${[
      link('a', 'chartsheet', 'chartsheets/sheet1.xml'),
      link('b', 'worksheet', '/xl/worksheets/sheet7.xml'),
      link('c', 'sharedStrings', 'sharedStrings.xml'),
      link('d', 'styles', 'styles.xml'),
    ].join('')}</Relationships>`,
    'xl/sharedStrings.xml': `<sst><si><t>Question</t></si><si><t>Right</t></si><si><t>Q</t></si><si/>
      <si><r><t xml:space="preserve">R&amp;D </t></r><r><rPr><b/></rPr><t>_x005F_x0041_</t></r><rPh><t>sound</t></rPh></si></sst>`,
    'xl/styles.xml': `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0 &quot;days&quot;"/></numFmts>
      <cellStyleXfs><xf numFmtId="9"/></cellStyleXfs>
      <cellXfs><xf/><xf numFmtId="14"/><xf numFmtId="20"/><xf numFmtId="10"/><xf numFmtId="164"/></cellXfs></styleSheet>`,
    'xl/worksheets/sheet7.xml': `<x:worksheet><x:sheetData><x:row r="2">${shared(0)}${shared(1)}</x:row><x:row/>
      <x:row>${shared(2)}${cell}</x:row><x:row r="1048576"><x:c r="XFD1048576" s="1"/></x:row></x:sheetData></x:worksheet>`,
  });
}

test.each([
  ['<c t="s"><v>4</v></c>', 'R&D _x0041_'],
  ['<c t="inlineStr"><is><r><t>a</t></r><r><t>b</t></r></is></c>', 'ab'],
  ['<c t="str"><f>A1</f><v>a &lt; b</v></c>', 'a < b'],
  ['<c t="b"><v>0</v></c>', false],
  ['<c><f>1/2</f><v>0.5</v></c>', '0.5'],
  ['<c s="1"><v>43831.75</v></c>', '2020-01-01 18:00'],
  ['<c s="2"><v>0.5</v></c>', '12:00'],
  ['<c s="3"><v>0.125</v></c>', '12.5%'],
  ['<c s="4"><v>7</v></c>', '7'],
  ['<c t="d"><v>2020-01-31</v></c>', '2020-01-31'],
  ['<c t="d"><v>03:04:00</v></c>', '03:04:00'],
])('the cell %s reads as %j, on its own line', async (cell, answer) => {
  const reading = await read(workbookWith(cell));
  expect(answersOf(reading)).toEqual([['Q', answer]]);
  expect(reading.questions[0].line).toBe(4);
});

test.each(['1', 'true'])('dates count from 1904 when date1904 is %s', async (value) => {
  const reading = await read(workbookWith('<c s="1"><v>42369</v></c>', `date1904="${value}"`));
  expect(answersOf(reading)).toEqual([['Q', '2020-01-01']]);
});

test('a formula that was never worked out skips its row', async () => {
  const { skipped } = await read(workbookWith('<c><f>1+1</f><v/></c>'));
  expect(skipped).toMatchObject([{ line: 4, reason: { en: expect.stringMatching(/formula/) } }]);
});

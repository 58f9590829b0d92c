import { describe, expect, test } from 'vitest';
import { plainText } from '../../../../src/quiz/content/plain-text.js';
import { kindOf } from '../../../../src/quiz/kinds/index.js';
import { calculate } from '../../../../src/school/banks/import/arithmetic.js';
import { answersOf, questionsOf, read, reasonsOf } from './support.js';

const { raw } = String;
const GIF = 'R0lGODlhAQABAAAAACwAAAAAAQABAAACAkQBADs=';
const OTHER_GIF = 'R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7';

const text = (html) => `<text><![CDATA[${html}]]></text>`;
const answer = (fraction, html, more = '') => `<answer fraction="${fraction}">${text(html)}${more}</answer>`;
const xml = (type, html, ...more) =>
  `<quiz><question type="${type}"><questiontext format="html">${text(html)}</questiontext>${more.join('')}</question></quiz>`;

async function only(source) {
  const reading = await read(source);
  expect(reasonsOf(reading.skipped)).toEqual([]);
  expect(reading.questions).toHaveLength(1);
  return questionsOf(reading)[0];
}

async function keyOf(source) {
  const question = await only(source);
  return [question.kind, plainText(question.text), kindOf(question).summary(question).answer];
}

describe('GIFT', () => {
  test.each([
    ['Q {~%50%a ~%50%b ~%-100%c}', 'multiple', 'Q', ['a', 'b']],
    ['Q {=a =b ~c}', 'multiple', 'Q', ['a', 'b']],
    ['Q {~a ~%50%b =c}', 'choice', 'Q', 'c'],
    ['Q {\n  ~a\n  ~=b\n}', 'choice', 'Q', 'b'],
    ['Q {~x = 2 =x = 3}', 'choice', 'Q', 'x = 3'],
    ['Q {\n~5 # 2+2=4\n= 4\n}', 'choice', 'Q', '4'],
    ['Q {~a~b=c}', 'choice', 'Q', 'c'],
    ['Q {=$5 ~$6}', 'choice', 'Q', '$5'],
    ['Q {=<br> ~<p>}', 'choice', 'Q', '<br>'],
    ['Who wrote <i>Emma</i>?<br>Say. {Austen}\n\n$CATEGORY: x', 'short-answer', 'Who wrote Emma?\nSay.', 'Austen'],
    ['Q {=P*T}', 'short-answer', 'Q', 'P*T'],
    ['Q {~%50%a ~%50%b ~c ~c}', 'multiple', 'Q', ['a', 'b']],
    ['Q {#1..5}', 'numeric', 'Q', 3],
    ['Q {#\n=%50%1822:2 #near\n=1822:0 #yes\n~#no}', 'numeric', 'Q', 1822],
    ['It is {#-3,5} m', 'numeric', 'It is _____ m', -3.5],
    [
      'Q {=a -> 1 =b -> 2 = -> 3}',
      'matching',
      'Q',
      [
        ['a', '1'],
        ['b', '2'],
      ],
    ],
    ['::t::Q {>0 ALL VERTICAL\none\ntwo\n}', 'ordering', 'Q', ['one', 'two']],
    ['A {=b ~c} and {#2} or {=d =e}.', 'gaps', 'A ___ and ___ or ___.', ['b', '2', 'd']],
    ['A {1:SA:=b} and {:NM:=2:1}.', 'gaps', 'A ___ and ___.', ['b', '2']],
    [raw`::t::A \{1\:MC\:b\~\=c\}.`, 'gaps', 'A ___.', ['c']],
    [raw`\(\frac\{3\}\{4\} \neq 1\) {T}`, 'true-false', raw`\(\frac{3}{4} \neq 1\)`, true],
    [raw`$\frac{F}{T} \\ \{1\}$ {F}`, 'true-false', raw`$\frac{F}{T} \\ \{1\}$`, false],
    [raw`Q {=$x=\frac{1}{2}$~$x=2$}`, 'choice', 'Q', raw`$x=\frac{1}{2}$`],
    [raw`[markdown]**Is** \(a_1*b_1*c\)? {T}`, 'true-false', raw`Is \(a_1*b_1*c\)?`, true],
    ['[markdown]Q\\n```\\nif x\\:\\n    y\\n```\\n{=`a` ~`b`}', 'choice', 'Q\nif x:\n    y', 'a'],
    ['::t::Run\n\nif x:\n    y()\n\n{=a ~b}', 'choice', 'Run\nif x:\n    y()', 'a'],
  ])('%s', async (source, ...expected) => expect(await keyOf(source)).toEqual(expected));

  test('needs no blank lines', async () => {
    const reading = await read(
      '//1\nA?\n{\n=a\n~b\n}\n// [tag:level-2]\nB? {~a =b}\nC {T}\n\nD {T}\nE {F}'.replace('\nC', '\n::c::C'),
    );
    expect(reading.questions.map(({ line, question }) => [line, question.text, question.level])).toEqual([
      [2, 'A?', null],
      [8, 'B?', 2],
      [9, 'C', null],
      [11, 'D', null],
      [12, 'E', null],
    ]);
  });

  test('keeps the weights and wildcards of typed answers, and a wrong answer that overrides a later one', async () => {
    expect((await only('Q {=%0%frogs =frog* =%50%toad =%0%*#No}')).typed.accepted).toEqual([
      { text: 'frogs', credit: 0 },
      { text: 'frog*', credit: 1 },
      { text: 'toad', credit: 0.5 },
    ]);
  });
});

describe('Moodle XML', () => {
  const pair = (prompt, match) => `<subquestion>${text(prompt)}<answer>${text(match)}</answer></subquestion>`;
  const word = (name, html, group = 1) => `<${name}>${text(html)}<group>${group}</group></${name}>`;
  const data = (name, value) =>
    `<dataset_definition><name><text>${name}</text></name><dataset_items><dataset_item><number>1</number><value>${value}</value></dataset_item></dataset_items></dataset_definition>`;
  const DATA = `<dataset_definitions>${data('a', '2.0')}${data('b', -3)}</dataset_definitions>`;

  test.each([
    [
      xml('multichoice', 'Q', '<single>false</single>', answer(50, 'a'), answer(-50, 'b'), answer(50, 'c')),
      'multiple',
      'Q',
      ['a', 'c'],
    ],
    [
      xml('matching', 'Q', pair('<b>a</b>', '<p>'), pair('b', '2'), pair('', '3')),
      'matching',
      'Q',
      [
        ['a', '<p>'],
        ['b', '2'],
      ],
    ],
    [xml('ordering', 'Q', answer(2, 'b'), answer(1, 'a')), 'ordering', 'Q', ['a', 'b']],
    [
      xml('gapselect', '[[2]] [[1]]', word('selectoption', 'a'), word('selectoption', 'b')),
      'gaps',
      '___ ___',
      ['b', 'a'],
    ],
    [xml('gapfill', 'The [cat|dog] sat', '<delimitchars>[]</delimitchars>'), 'gaps', 'The ___ sat', ['cat']],
    [xml('cloze', raw`{2:MCS:a#no~=b\}~c} {:SAC:=&#126;<b>x</b>}`), 'gaps', '___ ___', ['b}', '~x']],
    [xml('cloze', 'Tick {1:MR:=a~b}'), 'gaps', 'Tick\n___ a\n___ b', ['✓', '✗']],
    [xml('cloze', raw`{1:MCV:\(1\)~=\(\frac{1}{2}\)}`), 'gaps', '___\nA) \\(1\\)\nB) \\(\\frac{1}{2}\\)', ['B']],
    [xml('calculated', '{a} and {={b}*2}', answer(100, 'pow({a},2)-{b}'), DATA), 'numeric', '2 and -6', 7],
    [
      xml(
        'calculatedmulti',
        '{a}?',
        answer(0, '{={b}}'),
        answer(100, '{={a}/3}', '<correctanswerlength>2</correctanswerlength>'),
        DATA,
      ),
      'choice',
      '2?',
      '0.67',
    ],
  ])('%s', async (source, ...expected) => expect(await keyOf(source)).toEqual(expected));

  test('a question with no text is asked by its name', async () => {
    expect((await only(xml('truefalse', '', '<name><text>Q</text></name>', answer(100, 'true')))).text).toBe('Q');
  });

  test('a gap offers the words of its group', async () => {
    const question = await only(
      xml('ddwtos', 'A [[3]]', word('dragbox', 'a', 2), word('dragbox', 'b'), word('dragbox', 'c', 2)),
    );
    expect(question.gaps[0].options).toEqual([
      { text: 'a', credit: 0 },
      { text: 'c', credit: 1 },
    ]);
  });

  test('a gap may stand in code', async () => {
    const question = await only(xml('cloze', '<pre>if x:\n    {1:SA:=print} (x)</pre>'));
    expect(plainText(question.text)).toBe('if x:\n    ___ (x)');
  });

  test('numbers keep their tolerance and unit, and typed answers their case', async () => {
    const units =
      '<units><unit><multiplier>100</multiplier><unit_name>cm</unit_name></unit><unit><multiplier>1</multiplier><unit_name>m</unit_name></unit></units>';
    expect(
      await only(xml('numerical', 'Q', answer(100, '1.5', '<tolerance>0.1</tolerance>'), answer(0, '*'), units)),
    ).toMatchObject({
      accepted: [{ value: 1.5, tolerance: 0.1, credit: 1 }],
      unit: 'm',
    });
    const relative = '<tolerance>0.01</tolerance><tolerancetype>1</tolerancetype>';
    expect((await only(xml('calculated', 'Q', answer(100, '100*{a}/{b}', relative), DATA))).accepted).toEqual([
      { value: -66.67, tolerance: 0.667, credit: 1 },
    ]);
    expect((await only(xml('shortanswer', 'Q', '<usecase>1</usecase>', answer(100, 'Na')))).typed.isCaseSensitive).toBe(
      true,
    );
  });

  test('options may be pictures, even different ones of one name', async () => {
    const option = (fraction, base64) =>
      answer(fraction, '<img src="@@PLUGINFILE@@/a.gif" alt="A">', `<file name="a.gif">${base64}</file>`);
    const reading = await read(xml('multichoice', 'Q', option(100, GIF), option(0, OTHER_GIF)));
    expect(reading.pictures).toHaveLength(2);
    expect(questionsOf(reading)[0].options).toEqual(
      reading.pictures.map(({ file }) => [{ type: 'picture', file, description: 'A' }]),
    );
  });

  test.each([
    [xml('calculated', '{a}', answer(100, '{a}')), /no values/],
    [xml('calculated', '{a}', answer(100, '{c}+1'), DATA), /could not be worked out/],
    [xml('cloze', 'A {1:SA:=b and {1:SA:=c}'), /closing brace/],
    [xml('cloze', 'A {1:SA:=b} {1:REGEXP:=c+}'), /type “REGEXP”/],
    [xml('ddmarker', 'Q'), /type “ddmarker”/],
  ])('%s is skipped', async (source, reason) => expect((await read(source)).skipped[0].reason.en).toMatch(reason));
});

test.each([
  ['2+3*-4', -10],
  ['-2**2', -4],
  ['round(1.005, 2) + log(8, 2)', 4.01],
  ['1 > 2 ? 3 : sqrt(16)', 4],
  ['2^3', Number.NaN],
  ['constructor(1)', Number.NaN],
  ['1 +', Number.NaN],
])('the formula %s gives %d', (formula, value) => expect(calculate(formula)).toBe(value));

test('a glossary is a word list', async () => {
  const entry =
    '<ENTRY><CONCEPT>nucleus</CONCEPT><DEFINITION>&lt;p&gt;It holds the DNA&lt;/p&gt;</DEFINITION><FORMAT>1</FORMAT></ENTRY>';
  const question = await only(`<?xml version="1.0"?><GLOSSARY><INFO><ENTRIES>${entry}</ENTRIES></INFO></GLOSSARY>`);
  expect([question.text, question.answer, question.typed]).toEqual(['It holds the DNA', 'nucleus', undefined]);
});

test('in Aiken, an explanation belongs to the question above it', async () => {
  const one = (name, key) => `${name}\nA. a\nB. b\nC. c\nANSWER: ${key}\n`;
  const reading = await read(
    `${one('P', 'A')}EXPLANATION: x\n${one('Q', 'B')}Feedback: y\nz\n\n${one('R', 'C, A')}Explicación: w`,
  );
  expect(answersOf(reading).map(([question]) => question)).toEqual(['P', 'Q', 'R']);
  expect(questionsOf(reading).map(({ explanation, right }) => [explanation, right])).toEqual([
    ['x', 0],
    ['y\nz', 1],
    ['w', [0, 2]],
  ]);
});

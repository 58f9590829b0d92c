import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ordinary, pixel, questionsOf, read, reasonsOf, sketchesOf, zipOf } from './support.js';

test.each(['inline', 'markdown', 'key-at-end', 'tick'])('pasted-%s.txt reads as it was meant', async (name) => {
  const reading = await read(ordinary(`pasted-${name}.txt`));
  expect(questionsOf(reading)).toMatchObject([
    { text: 'Which part takes in water?', options: ['Leaf', 'Root', 'Flower'], right: 1, explanation: null },
    { text: 'Which gas do leaves give off?', options: ['Oxygen', 'Helium', 'Neon'], right: 0 },
  ]);
  expect(reading.skipped).toEqual([]);
});

const BOTH = ['One? | x | *y', 'Two? | *x | y'];
const PLAIN = '1. One?\na) x\nb) y\n\n2. Two?\na) x\nb) y\n\n';

test.each([
  [
    '### Question 1\nOne?\n\n- A) x\n- B) y\n\n✅ **Correct answer: B) y**\n\n---\n\n### Question 2\nTwo?\n- A) x\n- B) y\n\n*Answer: A*\n\nShall I write more?',
    BOTH,
  ],
  ['1.- One? a) x b) y Respuesta: b\n2.- Two?\n(a) x (b) y\nLa respuesta correcta es la a.', BOTH],
  ['1) One?\n   a. x\n   b. **y**\n2) Two?\n   **a. x**\n   b. y', BOTH],
  ['1. One?\na) x\n*b) y\n2. Two?\na) x (correcta)\nb) y', BOTH],
  ['1. One?\na) x\nb) y *\n2. Two?\na) x*\nb) y', BOTH],
  ['1. One?\n- [ ] x\n- [x] y\n\n2. Two?\n- [x] x\n- [ ] y', BOTH],
  ['Frage 1: One?\n1) x\n2) y\nLösung: 2\n\nFrage 2: Two?\n1) x\n2) y\nLösung: x', BOTH],
  ['One?\nA) x\nB) y\nRéponse : B\n\nTwo?\nA) x\nB) y\nBonne réponse : x', BOTH],
  [`${PLAIN}Soluciones: 1-b, 2-a`, BOTH],
  [`${PLAIN}1. b\n2. a`, BOTH],
  [`${PLAIN}## Answer Key\n\n1. **B** – It drinks.\n2. **A) x**\n\nGood luck!`, BOTH],
  [`${PLAIN}**Answers**\n\n| Question | Answer |\n|---|---|\n| 1 | B |\n| 2 | A |`, BOTH],
  [`${PLAIN}Answers\n1. b\n2. a\n\n${PLAIN}Answers\n1. b\n2. a`, [...BOTH, ...BOTH]],
  ['1. Q?\na) w   c) y\nb) x   d) z\nAnswer: a and c', ['Q? | *w | x | *y | z']],
  ['1. Q?\nA) x\nB) y\nC) z\nAnswers:\nA) x\nC) z', ['Q? | *x | y | *z']],
  ['1. Q?\nA) x (incorrect)\nB) ✓\nAnswer: B. A tick is right.', ['Q? | x | *✓']],
  ['1. Q?\nA) x\nB) y\nC) z\nAnswers: A) x, C) z', ['Q? | *x | y | *z']],
  [
    '1. Which hold?\n1. Ice floats.\n2. Iron floats.\nA) Only 1\nB) Both\nAnswer: A',
    ['Which hold?\n1. Ice floats.\n2. Iron floats. | *Only 1 | Both'],
  ],
  ['1. A. Machado wrote\nA) a long\npoem\nB) plays\nAnswer: A', ['A. Machado wrote | *a long\npoem | plays']],
  [
    '1. Whales are fish.\nAnswer: False. They are mammals.\n2. Ice floats. (V)\n3. Capital of Peru?\nAnswer: Lima',
    ['Whales are fish. | false', 'Ice floats. | true', 'Capital of Peru? | Lima'],
  ],
  ['Q: Capital of Peru?\nA: Lima\n\nQ: Of Chile?\nA: Santiago', ['Capital of Peru? | Lima', 'Of Chile? | Santiago']],
  [
    '**1.** Is $a_1 * b_1 * \\frac{T}{2}$ odd?\nA) 2*3*4\nB) <b>\n**Answer:** B',
    ['Is $a_1 * b_1 * \\frac{T}{2}$ odd? | 2*3*4 | *<b>'],
  ],
  [
    '1. What prints?\n```python\nif x:\n    print(1)\n```\nA) `1`\nB) `2`\nAnswer: A',
    ['What prints?\nif x:\n    print(1) | *1 | 2'],
  ],
])('%j reads as it was meant', async (text, expected) => {
  const reading = await read(text);
  expect([sketchesOf(reading), reading.skipped]).toEqual([expected, []]);
});

test('explanations are kept, marks are not, and what is left out is noted', async () => {
  const reading = await read(
    'Quiz\n\n**1. Is it *not* so?**\nA) x\n**B) y** ✅\nExplanation: It is\nso.\n\n2. Q?\nA) x\nB) y\nAnswer: A) x – As said.',
  );
  expect(questionsOf(reading)).toMatchObject([
    {
      text: ['Is it ', { type: 'emphasis', children: ['not'] }, ' so?'],
      options: ['x', 'y'],
      explanation: 'It is\nso.',
    },
    { explanation: 'As said.' },
  ]);
  expect(reasonsOf(reading.notes)).toEqual([expect.stringMatching(/^1: “Quiz”/)]);
});

test.each([
  [PLAIN, /Nothing says/],
  ...['A, C (both)', 'A) x, z', 'B - A - C', 'c, a, b'].map((key) => [
    `1. Q?\nA) x\nB) y\nC) z\nAnswer: ${key}`,
    /none of its options/,
  ]),
  ['1. Match them.\nAnswer: a-1, b-2', /matches letters/],
  ['1. Q?\nA) x ✅\nB) y\nAnswer: B', /disagree/],
  ['1. Q?\nA) x\nB) y\nAnswer: B) x', /disagree/],
  ['1. Q?\nA) x\nB) y\nAnswer: C', /none of its options/],
  ['1. Q?\nA) x\nB) y\nAnswer: A, or B', /none of its options/],
  ['1. 1 + 1?\nA) 3\nB) 4\nAnswer: 2', /none of its options/],
  ['1. ___ dog?\na) an\nb) a\nAnswer: a', /label or its text/],
  ['1. Q?\nA) x\nC) y\nAnswer: C', /not lettered/],
  ['1. Q?\nA) **x**\nB) **y**\nC) z', /Nothing says/],
  [`1. Q?\na) **x**\nb) y\n\n${PLAIN}`, /Nothing says/],
  [`${PLAIN}${PLAIN}Answers\n1. b\n2. a`, /Nothing says/],
])('no key is guessed in %j', async (text, reason) => {
  const reading = await read(text);
  expect([reading.questions, reading.skipped[0].reason.en]).toEqual([[], expect.stringMatching(reason)]);
});

test('any mixture of ways to number, letter and answer gives the right keys', async () => {
  const WORDS = ['root', 'Leaf', '12', '3.5 kg', 'A stem', 'x + 1', 'None of the above'];
  const question = fc.record({ options: fc.shuffledSubarray(WORDS, { minLength: 2, maxLength: 5 }), right: fc.nat() });
  const style = fc.record({
    number: fc.constantFrom('#. ', '#) ', '**#.** ', 'Pregunta #: ', 'Q#. ', 'Question #\n'),
    label: fc.constantFrom('#) ', '#. ', '(#) ', '  - #) '),
    letters: fc.constantFrom('abcde', 'ABCDE'),
    key: fc.constantFrom('Answer: #', '**Risposta corretta:** #) @', 'Erantzuna: @', 'tick', 'bold', 'end'),
    gap: fc.constantFrom('\n', '\n\n'),
  });
  await fc.assert(
    fc.asyncProperty(
      fc.array(question, { minLength: 1, maxLength: 5 }),
      style,
      async (drawn, { number, label, letters, key, gap }) => {
        const all = drawn.map(({ options, right }) => ({ options, right: right % options.length }));
        const marked = (text) => ({ tick: `${text} ✔`, bold: `**${text}**` })[key] ?? text;
        const lines = all.flatMap(({ options, right }, at) => [
          `${number.replace('#', at + 1)}Which?`,
          ...options.map((text, place) => label.replace('#', letters[place]) + (place === right ? marked(text) : text)),
          ...(key.includes(':') ? [key.replace('#', letters[right]).replace('@', options[right])] : []),
        ]);
        if (key === 'end') lines.push('Answer key', ...all.map(({ right }, at) => `${at + 1}. ${letters[right]}`));
        expect(questionsOf(await read(lines.join(gap)))).toMatchObject(all.map((one) => ({ ...one, text: 'Which?' })));
      },
    ),
    { numRuns: 300, seed: 13 },
  );
});

test('any jumble of a quiz’s lines gives questions or reasons', async () => {
  const pieces = [
    '1. ',
    '2) ',
    'A) ',
    'b. ',
    'Answer:',
    'Answers',
    'Explanation: ',
    '**',
    '```',
    '|---|',
    '|',
    '✅',
    'x?',
    'B',
    ' ',
    '\n',
    '\n',
  ];
  await fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom(...pieces), { maxLength: 60, size: 'max' }), async (jumble) => {
      const reading = await read(`1. Q?\nA) x\nB) y\n${jumble.join('')}`);
      expect(reading.refusal).toBeNull();
    }),
    { numRuns: 300, seed: 13 },
  );
});

test('pasted text holds 10,000 questions and no more', async () => {
  const make = (count) => '1. Q?\nA) a ✅\nB) b\n'.repeat(count);
  expect((await read(make(10_000))).questions).toHaveLength(10_000);
  expect((await read(make(10_001))).refusal.en).toMatch(/more than 10,000 questions/);
});

const OFFICE = 'http://schemas.openxmlformats.org';
const NAMESPACES = Object.entries({
  w: 'wordprocessingml/2006/main',
  m: 'officeDocument/2006/math',
  r: 'officeDocument/2006/relationships',
  wp: 'drawingml/2006/wordprocessingDrawing',
  a: 'drawingml/2006/main',
  pic: 'drawingml/2006/picture',
})
  .map(([prefix, path]) => `xmlns:${prefix}="${OFFICE}/${path}"`)
  .join(' ');
const level = (at, format, text) =>
  `<w:lvl w:ilvl="${at}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`;
const docx = (...body) =>
  zipOf({
    'word/document.xml': `<w:document ${NAMESPACES}><w:body>${body.join('')}</w:body></w:document>`,
    'word/numbering.xml': `<w:numbering ${NAMESPACES}><w:abstractNum w:abstractNumId="0">${level(0, 'decimal', '%1.')}${level(1, 'lowerLetter', '%2)')}</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num></w:numbering>`,
    'word/_rels/document.xml.rels': `<Relationships xmlns="${OFFICE}/package/2006/relationships"><Relationship Id="p" Type="image" Target="media/1.gif"/></Relationships>`,
    'word/media/1.gif': pixel(1),
  });
const run = (text, font = '') => `<w:r><w:rPr>${font}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
const paragraph = (text, at?) =>
  `<w:p>${at === undefined ? '' : `<w:pPr><w:numPr><w:ilvl w:val="${at}"/><w:numId w:val="1"/></w:numPr></w:pPr>`}${text.startsWith('<') ? text : run(text)}</w:p>`;
const table = (...rows) =>
  `<w:tbl>${rows.map((row) => `<w:tr>${row.map((cell) => `<w:tc>${paragraph(cell)}</w:tc>`).join('')}</w:tr>`).join('')}</w:tbl>`;
const drawing = (inside) =>
  `<w:r><w:drawing><wp:inline><wp:docPr descr="A map"/><a:graphic><a:graphicData>${inside}</a:graphicData></a:graphic></wp:inline></w:drawing></w:r>`;
const listed = (font) => [
  paragraph('One?', 0),
  paragraph('x', 1),
  paragraph(run('y', font), 1),
  paragraph('Two?', 0),
  paragraph(run('x', font), 1),
  paragraph('y', 1),
];

test.each([
  ['Aiken', () => ordinary('word.docx'), ['Which part takes in water? | Leaf | *Root']],
  ['bold', () => docx(paragraph('Exam'), ...listed('<w:b/>')), BOTH],
  ['underlining', () => docx(...listed('<w:u w:val="single"/>')), BOTH],
  ['red', () => docx(...listed('<w:color w:val="FF0000"/>')), BOTH],
  ['a key in a table', () => docx(...listed(''), table(['1', '2'], ['b', 'a'])), BOTH],
  [
    'options in a table',
    () => docx(paragraph('One?', 0), table(['a)', 'x', 'b)', 'y']), paragraph('Answer: b')),
    [BOTH[0]],
  ],
  ['a table of questions', () => docx(table(['Question', 'A', 'B', 'Answer'], ['One?', 'x', 'y', 'B'])), [BOTH[0]]],
  [
    'a list of words',
    () => docx(paragraph('apple: red', 0), paragraph('pear: green', 0)),
    ['red | apple', 'green | pear'],
  ],
])('a Word document with %s is read', async (_, make, expected) => {
  const reading = await read(make());
  expect([sketchesOf(reading), reading.skipped]).toEqual([expected, []]);
  expect(
    questionsOf(reading)
      .flatMap(({ options = [] }) => options)
      .filter(Array.isArray),
  ).toEqual([]);
});

test('a Word question keeps its equation, table and picture, and one with a chart is skipped', async () => {
  const half =
    '<m:oMath><m:f><m:num><m:r><m:t>1</m:t></m:r></m:num><m:den><m:r><m:t>2</m:t></m:r></m:den></m:f></m:oMath>';
  const options = [paragraph('x ✓', 1), paragraph('y', 1)];
  const picture = drawing('<pic:pic><pic:blipFill><a:blip r:embed="p"/></pic:blipFill></pic:pic>');
  const reading = await read(
    docx(
      paragraph(run('Take ') + half, 0),
      table(['t', 'v'], ['1', '2']),
      paragraph(picture),
      ...options,
      paragraph(run('See ') + drawing(''), 0),
      ...options,
    ),
  );
  expect(sketchesOf(reading)).toEqual(['Take \\(\\frac{1}{2}\\)\nt | v\n1 | 2\n[A map] | *x | y']);
  expect([reading.pictures.length, reading.skipped[0].reason.en]).toEqual([1, expect.stringMatching(/chart/)]);
});

test('any damage to a Word document gives questions or a clear refusal', async () => {
  const body = listed('<w:b/>').join('');
  await fc.assert(
    fc.asyncProperty(fc.nat(body.length), fc.nat(40), async (at, length) => {
      const reading = await read(docx(body.slice(0, at) + body.slice(at + length)));
      expect(reading.refusal?.en ?? '').not.toMatch(/could not finish/);
    }),
    { numRuns: 60, seed: 13 },
  );
});

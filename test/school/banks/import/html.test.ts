import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contentSchema } from '../../../../src/quiz/content/content.js';
import { plainText } from '../../../../src/quiz/content/plain-text.js';
import { fromHtml } from '../../../../src/school/banks/import/html.js';
import { Skip } from '../../../../src/school/banks/import/report.js';

const of = (type, ...children) => ({ type, children });
const HALF = '<mfrac><mi>x</mi><mn>2</mn></mfrac>';

test.each([
  ['x<sup>a+b</sup> y<sup>-1</sup> CO<sub>2</sub>', 'x^(a+b) y⁻¹ CO₂'],
  ['1 < 2 &lt;b&gt;<!-- <p> --><style>p{}</style><script>x()</script>', '1 < 2 <b>'],
  ['one<br>two\nthree', 'one\ntwo three'],
  ['<b>If a<b</b> and c<d', 'If a<b and c<d'],
  ['a<b and c>d, List<String>, <stdio.h>', 'a<b and c>d, List<String>, <stdio.h>'],
  ['<span title="a > b < c">Five</span><o:p></o:p>', 'Five'],
  ['<p style="font-family:"Arial"">Five</p>', 'Five'],
  ['x<sup><b>2</b>', 'x²'],
  ['<ul><li>a<li>b</ul><pre>c\n  d</pre>e\nf', '• a\n• b\nc\n  d\ne f'],
  ['<ol type="a"><li>one</li><li><p>two</p></li></ol><ol type="I" start="4"><li>x</ol>', 'a. one\nb. two\nIV. x'],
  ['<table><tr><td rowspan="2">a<td colspan="2">b<tr><td>c<td>d</table>', 'a | b | \n | c | d'],
  ['Seen<span style="display: none"> unseen</span>', 'Seen'],
  ['<a href="https://example.org/a">This</a>', 'This (https://example.org/a)'],
  [String.raw`\(a<b \) and \(c>d\), \(x &lt; y &amp; z\)`, String.raw`\(a<b \) and \(c>d\), \(x < y & z\)`],
  ['<p>$$a<span> +</span></p><p><b>b$$</b> is <i>c</i></p>', '$$a +\nb$$ is c'],
  [`<math>${HALF}</math>`, String.raw`\(\frac{x}{2}\)`],
  [`«math»${HALF.replaceAll('<', '«').replaceAll('>', '»')}«/math»`, String.raw`\(\frac{x}{2}\)`],
  ['<img src="a.png" data-mathml="«math»«mi»x«/mi»«mo»§#60;«/mo»«mn»2«/mn»«/math»">', String.raw`\(x < 2\)`],
  ['<img class="texrender" src="x.gif" alt="x^2">', String.raw`\(x^2\)`],
  [
    '<math><semantics><mi>y</mi><annotation encoding="application/x-tex">y^1</annotation></semantics></math><span class="katex-html">y1</span>',
    String.raw`\(y^1\)`,
  ],
])('HTML %s keeps its meaning', (html, text) => expect(plainText(fromHtml(html))).toBe(text));

test.each([
  ['<p dir="ltr"><span style="color:#333333">Plain</span><br></p><p>text</p>', 'Plain\ntext'],
  ['<b style="font-weight:normal">Plain</b>', 'Plain'],
  ['They <span style="text-decoration: underline;">light</span>', ['They ', of('underline', 'light')]],
  ['In <span style="color: rgb(255, 0, 0)">red</span>', ['In ', of('strong', 'red')]],
  ['<i><p>a</p><p>b</p></i>', [of('paragraph', of('emphasis', 'a')), of('paragraph', of('emphasis', 'b'))]],
  [
    '<p>Run it</p><p>n = 0</p><p>if n:<br>&nbsp; &nbsp; n += 1</p><p>print(n)</p><p>What shows?</p>',
    [of('paragraph', 'Run it'), of('listing', 'n = 0\nif n:\n    n += 1\nprint(n)'), of('paragraph', 'What shows?')],
  ],
])('HTML %s keeps its formatting', (html, content) => expect(fromHtml(html)).toEqual(content));

test.each([
  '<video src="a.mp4"></video>',
  '<img src="http://example.org/a.png">',
  '<math><mlongdiv></mlongdiv></math>',
])('%s is not passed over in silence', (html) => expect(() => fromHtml(html)).toThrow(Skip));

test('any soup of tags gives content of our own, with every word that a browser would show', () => {
  const tags = ['p', 'b', 'u', 'sup', 'pre', 'code', 'ul', 'ol', 'li', 'div', 'span onclick="x()"', 'h2'];
  const piece = fc.constantFrom(
    ' ',
    '<br>',
    '$$',
    '\\(',
    '\\)',
    ' word ',
    ...tags.flatMap((tag) => [`<${tag}>`, `</${tag.split(' ')[0]}>`]),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 25, size: 'max' }), (pieces) => {
      const content = contentSchema.parse(fromHtml(pieces.join('')));
      expect(plainText(content).split('word')).toHaveLength(pieces.join('').split('word').length);
      expect(JSON.stringify(content)).not.toMatch(/[<>]|onclick/);
    }),
    { numRuns: 500, seed: 13 },
  );
});

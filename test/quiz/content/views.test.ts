import fc from 'fast-check';
import { Parser } from 'htmlparser2';
import { parse } from 'node-html-parser';
import { describe, expect, test } from 'vitest';
import { splitFormulas } from '../../../src/quiz/content/formulas.js';
import { undrawableIn } from '../../../src/quiz/content/mathml.js';
import { spokenText } from '../../../src/quiz/content/spoken.js';
import { tidyContent } from '../../../src/quiz/content/tidy.js';
import { renderContent, renderInline } from '../../../src/quiz/content/views.js';
import { RenderContext } from '../../../src/web/render/context.js';
import { contents, element as e } from './trees.js';

const { raw } = String;
const newContext = () => new RenderContext({ language: 'en' });
const html = (content, render = renderContent) => render(content)(newContext());

describe('formulas', () => {
  const found = (text) => splitFormulas(text).flatMap((piece) => piece.latex ?? []);

  test.each([
    [raw`$$a$$, \(b\), \[c\\[2pt]d\] and $x$`, ['a', 'b', raw`c\\[2pt]d`, 'x']],
    [raw`$2x + 1 = 5$, $ \pi $ and $$a$$$$b$$`, ['2x + 1 = 5', raw`\pi`, 'a', 'b']],
    ['It costs $5 or $x^2$', ['x^2']],
    ['$5 and $10, $5-$10, US$5/US$6, $5 or 10$', []],
    ['5$ or 10$, 3 $ y 4 $', []],
    ['=$A$1+$B2, $a=$b, $HOME/$USER, $$ or $$$', []],
    [raw`\$x\$`, []],
  ])('are found in %s', (text, expected) => expect(found(text)).toEqual(expected));

  test.each([
    [raw`\frac{1}{2}`, '1/2', '1 over 2'],
    [raw`2\frac12`, '2 (1/2)', '2 1 over 2'],
    [raw`\frac{1}{2}mv^2`, '(1/2)mv^2', '1 over 2 m v squared'],
    [raw`\frac{a+1}{2b}`, '(a+1)/(2b)', 'the fraction a plus 1, over 2 b, end of fraction'],
    ['10^{18}', '10^18', '10 to the power 18'],
    ['x^2 3', 'x^2 3', 'x squared 3'],
    [raw`\sqrt{2}3`, '√(2)3', 'square root of 2, 3'],
    [raw`\sqrt[3]{8}`, '8^(1/3)', 'root with index 3 of 8, end of root'],
    [raw`\binom{1}{2}`, '(1; 2)', 'open bracket 1 choose 2 close bracket'],
    [raw`\begin{matrix}1&2\\3&4\end{matrix}`, '1, 2; 3, 4', '1, 2; 3, 4'],
    [raw`\phantom{1}2`, '2', '2'],
    ['50% + 1', '50%+1', '50 % plus 1'],
  ])('%s reads right with no MathML, and aloud', (latex, bare, spoken) => {
    const formula = parse(html(raw`\(${latex}\)`)).querySelector('.formula');
    expect(formula.text.trim()).toBe(bare);
    expect(formula.getAttribute('aria-label')).toBe(spoken);
    const inText = new RenderContext({ language: 'en', hasTextBrowser: true });
    expect(renderContent(raw`\(${latex}\)`)(inText).trim()).toBe(bare);
  });

  test('are said in the language of the reader', () => {
    expect(spokenText(raw`Calcula $$\sen x^2$$`, 'es')).toBe('Calcula sen x al cuadrado');
  });

  test('are not looked for in code', () => {
    expect(html([e('code', '$x$'), e('listing', raw`\(\bad\)`)])).not.toContain('formula');
    expect(undrawableIn([e('code', raw`\(\bad\)`)])).toEqual([]);
  });

  test.each([
    raw`\frac{1`,
    raw`\href{javascript:alert(1)}{a}`,
    raw`\includegraphics{http://a.test/a.png}`,
    raw`\def\a{\a\a}\a`,
    raw`\begin{alignedat}{999999999}a\end{alignedat}`,
    `${raw`\sqrt{`.repeat(200)}1${'}'.repeat(200)}`,
    'x+'.repeat(1500),
  ])('one that is wrong or hostile shows as its source (%#)', (latex) => {
    const source = raw`\(${latex}\)`;
    expect(undrawableIn(source)).toEqual([source]);
    expect(parse(html(source)).text).toBe(source);
  });
});

test('plain text costs no markup and no stylesheet', () => {
  const context = newContext();
  expect(renderContent('a < b\nc')(context)).toBe('a &lt; b <br>c');
  expect([...context.styles]).toEqual([]);
});

test.each([
  ['ما معنى كلمة book في العربية؟', 'rtl'],
  ['book ما معنى كلمة', 'rtl'],
  ['كتاب means what?', 'ltr'],
  ['قلم!', 'rtl'],
])('%s runs %s', (text, direction) => expect(html(text)).toContain(`dir="${direction}"`));

const PHRASING = /^(?:span|b|i|u|s|sub|sup|code|w?br|img|m[a-z]+|none|semantics|annotation)$/;
const BLOCKS = /^(?:div|pre|ul|ol|li|table|tr|td|th)$/;
const ATTRIBUTES =
  /^(?:class|dir|lang|role|aria-label|tabindex|src|alt|displaystyle|form|stretchy|[lr]space|width|style|mathvariant|accent|scriptlevel|columnalign)$/;

test('no content becomes markup or script, and none puts a block where it may not stand', () => {
  const property = fc.property(contents, fc.boolean(), (content, isInline) => {
    const markup = html(tidyContent(content), isInline ? renderInline : renderContent);
    const onopentag = (name, attributes) => {
      expect(PHRASING.test(name) || (!isInline && BLOCKS.test(name)), name).toBe(true);
      for (const attribute of Object.keys(attributes)) expect(attribute).toMatch(ATTRIBUTES);
      if (name === 'img') expect(attributes.src).toBe('/pictures/a1.png');
    };
    new Parser({ onopentag }).end(markup);
  });
  fc.assert(property, { seed: 13, numRuns: 600 });
});

test('pictures can be served from another path, and text that looks like their address stays as it is', () => {
  const content = [' src="/pictures/a', { type: 'picture', file: 'a.png', description: '' }];
  const page = parse(renderContent(content, '/draft/pictures')(newContext()));
  expect([page.text, page.querySelector('img').getAttribute('src')]).toEqual([content[0], '/draft/pictures/a.png']);
});

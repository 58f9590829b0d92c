import { Form } from '../../src/lib/form.js';
import { rightResponse } from '../../src/quiz/answering.js';
import { NO_DETAILS } from '../../src/quiz/details.js';
import { optionName } from '../../src/quiz/kinds/choice/kind.js';

const typed = (text) => ({ accepted: [{ text, credit: 1 }], isCaseSensitive: false });
const number = (value, unit = null) => ({ accepted: [{ value, tolerance: 0, credit: 1 }], unit });
const list = (right, ...wrong) => ({
  type: 'choice',
  weight: 1,
  options: [right, ...wrong].map((text) => ({ text, credit: Number(text === right) })),
  keepOrder: false,
});
const gap = (index) => ({ type: 'gap', index });

/** A small maths bank, with a question of each kind. */
export const MATHS = Object.fromEntries(
  Object.entries({
    gaps: {
      text: [
        'In \\(y=\\frac{1}{2}x-3\\), the slope is ',
        gap(0),
        ', so the line ',
        gap(1),
        '. It is a ',
        gap(2),
        ' function.',
      ],
      gaps: [
        { type: 'numeric', weight: 1, ...number(0.5) },
        list('rises', 'falls', 'is flat'),
        { type: 'typed', weight: 1, ...typed('linear') },
      ],
    },
    numeric: {
      text: 'How long is \\(c\\), if \\(c^2=3^2+4^2\\)?',
      ...number(5, 'cm'),
      explanation: '\\(\\sqrt{25}=5\\)',
    },
    'short-answer': { text: 'What is the longest side called?', answer: 'hypotenuse', typed: typed('hypotenuse') },
    multiple: {
      text: 'Which are prime?',
      options: ['2', '9', '\\(2^3-1\\)', '15', '1'],
      right: [0, 2],
      keepOrder: false,
    },
    matching: {
      text: 'What is the area of each?',
      pairs: [
        { prompt: 'circle', match: '\\(\\pi r^2\\)' },
        { prompt: 'square', match: '\\(a^2\\)' },
        { prompt: 'triangle', match: '\\(\\frac{bh}{2}\\)' },
        { prompt: 'rectangle', match: '\\(bh\\)' },
      ],
      decoys: ['\\(2\\pi r\\)'],
    },
    ordering: { text: 'Put the smallest first.', items: ['−1', '\\(\\frac{1}{3}\\)', '0.5', '\\(\\sqrt{2}\\)', '3'] },
    choice: {
      text: 'What is \\(7\\times 8\\)?',
      options: ['56', '54', '48', '63', '64', '49', '58', '72', '42', '65'],
      right: 0,
      keepOrder: false,
    },
    'true-false': { text: 'Is 0 even?', answer: true },
  }).map(([kind, question]) => [kind, { kind, ...NO_DETAILS, ...question }]),
);

const rotated = (items) => [...items.slice(1), items[0]];

function otherGap(one) {
  if (one.type !== 'choice') return { ...one, accepted: (one.type === 'typed' ? typed('other') : number(77)).accepted };
  const credits = rotated(one.options.map(({ credit }) => credit));
  return { ...one, options: one.options.map(({ text }, index) => ({ text, credit: credits[index] })) };
}

/** For each kind, the fields that make another answer right and leave the question looking the same. */
const OTHER_ANSWERS = {
  choice: ({ right, options }) => ({ right: (right + 1) % options.length }),
  'short-answer': () => ({ answer: 'other', typed: typed('other') }),
  numeric: () => ({ accepted: number(77).accepted }),
  multiple: ({ right, options }) => ({ right: [...options.keys()].filter((option) => !right.includes(option)) }),
  matching: ({ pairs }) => ({ pairs: rotated(pairs).map(({ match }, index) => ({ ...pairs[index], match })) }),
  ordering: ({ items, shown }) => ({
    items: items.toReversed(),
    shown: shown.map((index) => items.length - 1 - index),
  }),
  gaps: ({ gaps }) => ({ gaps: gaps.map(otherGap) }),
};

export function withOtherAnswer(dealt) {
  return { ...dealt, ...OTHER_ANSWERS[dealt.kind](dealt), explanation: 'Another reason.' };
}

/** The fields that answer a dealt question rightly. `names` is how its game names options. */
export function rightFields(dealt, names) {
  const values = [rightResponse(dealt)].flat();
  if (dealt.options) return { answer: values.map((option) => optionName(option, names)) };
  if (dealt.kind === 'ordering') return { part: values.map((place) => String(place + 1)) };
  return { [dealt.pairs || dealt.gaps ? 'part' : 'answer']: values.map(String) };
}

/** The fields that answer it wrongly, with `text` in whatever can be typed. */
export function wrongFields(dealt, names, text) {
  if (dealt.kind === 'short-answer') return { answer: [text] };
  if (dealt.kind === 'numeric') return { answer: [`77 ${text}`] };
  const fields = rightFields(withOtherAnswer(dealt), names);
  return dealt.gaps ? { part: fields.part.map((value) => (value === 'other' ? text : value)) } : fields;
}

export function formOf(fields) {
  return new Form(new URLSearchParams(Object.entries(fields).flatMap(([name, all]) => all.map((one) => [name, one]))));
}

import { hash } from 'node:crypto';
import type { Random } from '../../../engine/random.js';
import { rightResponse } from '../../../quiz/answering.js';
import type { Content } from '../../../quiz/content/content.js';
import { deal } from '../../../quiz/dealing.js';
import type { BankLanguage } from '../../../quiz/details.js';
import { gaps, type ShownGap } from '../../../quiz/kinds/gaps/kind.js';
import { type Dealt, kindOf, type Question } from '../../../quiz/kinds/index.js';
import { partsOf } from '../../../quiz/kinds/kind.js';
import { matching } from '../../../quiz/kinds/matching/kind.js';
import { ordering } from '../../../quiz/kinds/ordering/kind.js';
import { questionKey } from '../../../quiz/question.js';

export interface Labelled {
  label: string;
  content: Content;
}

/** What a pupil answers on, below a question's text, and what the key says of it. */
export interface Paper {
  task: 'circleOne' | 'circleAll' | 'match' | 'number' | null;
  /** Each has a box to write in. */
  boxed: Content[];
  lettered: Labelled[];
  /** A line to write on, and the unit that follows it. */
  line: { unit: string | null } | null;
  gaps: ShownGap[];
  key: Labelled[];
}

const BLANK: Paper = { task: null, boxed: [], lettered: [], line: null, gaps: [], key: [] };

/** The order comes from the question itself, so a key that is printed another day still fits the worksheet. */
export function dealtOnPaper(question: Question, language: BankLanguage): Dealt {
  const key = questionKey(question);
  let draws = 0;
  const random: Random = (below) => hash('sha256', `${key} ${draws++}`, 'buffer').readUInt32LE() % below;
  return deal({ ...question, key }, language, random);
}

/** A matching may have more matches than there are letters. */
function letterOf(index: number): string {
  return String.fromCharCode(65 + (index % 26)).repeat(Math.floor(index / 26) + 1);
}

function lettered(contents: Content[]): Labelled[] {
  return contents.map((content, index) => ({ label: letterOf(index), content }));
}

export function paperOf(question: Dealt, language: BankLanguage): Paper {
  const right = partsOf(rightResponse(question));
  const listed = (): Labelled[] =>
    kindOf(question)
      .listAnswers(question, language)
      .flatMap(({ content, isRight }) => (isRight ? { label: '', content } : []));
  switch (question.kind) {
    case 'choice':
    case 'multiple': {
      const options = lettered(question.options);
      const key = options.filter((_, index) => right.includes(index));
      return { ...BLANK, task: question.kind === 'choice' ? 'circleOne' : 'circleAll', lettered: options, key };
    }
    case 'short-answer':
    case 'numeric':
      return { ...BLANK, line: { unit: question.kind === 'numeric' ? question.unit : null }, key: listed() };
    case 'matching': {
      const { prompts, matches } = matching.show(question);
      const options = lettered(matches);
      return {
        ...BLANK,
        task: 'match',
        boxed: prompts,
        lettered: options,
        key: right.flatMap((match) => options[Number(match)] ?? []),
      };
    }
    case 'ordering': {
      const { items } = ordering.show(question);
      const key = items.map((content, index) => ({ label: `[${Number(right[index]) + 1}]`, content }));
      return { ...BLANK, task: 'number', boxed: items, key };
    }
    case 'gaps':
      return { ...BLANK, gaps: gaps.show(question).gaps, key: listed() };
  }
}

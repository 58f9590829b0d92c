import { anyWord, type Meaning, plain, whole } from '../../../lib/i18n/vocabulary.js';
import type { Content } from '../../../quiz/content/content.js';
import { clean } from '../../../quiz/content/tidy.js';
import type { Details } from '../../../quiz/details.js';
import { excerptOf } from '../../../quiz/fault.js';
import type { Question } from '../../../quiz/kinds/index.js';
import { messages as quizMessages } from '../../../quiz/messages.js';
import { choiceOf, numericOf, typedOf } from './answers.js';
import type { Attachments } from './attachments.js';
import type { Row } from './header.js';
import { type KeyColumn, rightOptions, Undecided } from './key.js';
import { faults, notes } from './messages.js';
import type { Role } from './reading.js';
import { type Extras, Skip } from './report.js';
import { isTerm } from './word-list.js';
import { readLevel, readTruth, readYesOrNo } from './words.js';

export interface Plan {
  roles: Role[];
  optionColumns: number[];
  keys: KeyColumn;
  firstIsRight: boolean;
  /** Other answers are as short as `V` and `F`, which may then be symbols and not true and false. */
  hasSymbols: boolean;
  /** Most rows are a word and its translation, so `vrai` may be a word like the rest. */
  isVocabulary: boolean;
  attachments: Attachments;
}

interface Cell {
  text: string;
  content: Content;
}

/** Stands for a cell whose formula has no result. */
export const NO_RESULT = '\uFFFC\uFFFC';

const EMPTY: Cell = { text: '', content: '' };
const KIND_WORDS: Meaning[] = [
  'choiceKind',
  'multipleKind',
  'trueFalseKind',
  'shortKind',
  'typedKind',
  'number',
  'otherKind',
];
const KINDS: [Meaning, RegExp][] = KIND_WORDS.map((kind) => [kind, whole(anyWord(kind))]);

function kindOf(cell: string): Meaning | undefined {
  const word = plain(cell);
  const kind = KINDS.find(([, pattern]) => pattern.test(word))?.[0];
  if (kind === 'otherKind') throw new Skip(faults.say('kindInSheet', { kind: excerptOf(cell, 30) }));
  return kind;
}

/** A row's cells, by what their columns hold. */
class Cells {
  readonly #row: Row;
  readonly #roles: Role[];

  constructor(row: Row, roles: Role[]) {
    this.#row = row;
    this.#roles = roles;
  }

  at(column: number): Cell {
    const text = this.#row.cells[column] ?? '';
    return { text, content: this.#row.contents?.[column] ?? text };
  }

  all(role: Role): Cell[] {
    return this.#roles.flatMap((other, column) => (other === role ? [this.at(column)] : []));
  }

  one(role: Role): Cell {
    return this.all(role).find(({ text }) => text) ?? EMPTY;
  }
}

export function detailsOf(row: Row, { roles, attachments }: Plan, extras: Extras): Details {
  if (row.cells.some((cell, index) => cell === NO_RESULT && roles[index] !== 'ignore'))
    throw new Skip(faults.say('cellError'));
  const cells = new Cells(row, roles);
  const picture = cells.one('picture').text;
  return {
    text: cells.one('question').content,
    category: cells.one('category').text,
    level: readLevel(cells.one('level').text, extras),
    explanation: cells.one('explanation').content,
    picture: picture ? attachments.picture(picture, extras) : null,
  };
}

/** Every option, empty ones included, and the indexes of the right ones. */
function markedOptions(cells: Cells, plan: Plan): [Cell[], number[]] {
  const options = plan.optionColumns.map((column) => cells.at(column));
  const others = [...options, ...cells.all('wrong')];
  const answer = cells.one(plan.keys.isApart && !plan.roles.includes('right') ? 'key' : 'right');
  if (answer.text) return [[answer, ...others], [0]];
  if (plan.roles.includes('key')) {
    const keyed = { key: cells.one('key').text, options: options.map(({ text }) => text) };
    return [others, rightOptions(keyed, plan.keys)];
  }
  if (plan.roles.includes('right')) throw new Skip(quizMessages.say('noAnswer'));
  if (!plan.firstIsRight) throw new Undecided(faults.say('noKeyColumn'));
  if (!options[0]?.text) throw new Skip(quizMessages.say('noAnswer'));
  return [others, [0]];
}

/**
 * Options written `a) Paris`, `b) Rome` lose their letters, which would be wrong once they are shuffled. Two or three
 * capitals with full stops may be people's initials, and stay.
 */
function unlettered(options: Cell[]): Cell[] {
  const label =
    options.length > 3 ? /^\(?([a-jA-J])(?:\) ?|\. )(?=\S)/ : /^\(?([a-jA-J](?=\))|[a-j])(?:\) ?|\. )(?=\S)/;
  const letters = options.map(({ content }) => (typeof content === 'string' && label.exec(content)?.[1]) || '?');
  if (options.length < 2 || !'abcdefghij'.startsWith(letters.join('').toLowerCase())) return options;
  return options.map(({ text }) => text.replace(label, '')).map((text) => ({ text, content: text }));
}

function readChoice(cells: Cells, details: Details, plan: Plan, extras: Extras): Question {
  const [all, marked] = markedOptions(cells, plan);
  const filled = all.filter(({ text }) => text);
  const right = filled.flatMap((cell, index) => (marked.includes(all.indexOf(cell)) ? index : []));
  const options = unlettered(filled).map(({ text, content }): Content => {
    return plan.attachments.has(text) ? [{ type: 'picture', ...plan.attachments.picture(text, extras) }] : content;
  });
  const written = cells.one('keep-order').text;
  const keepOrder = readYesOrNo(written);
  if (keepOrder === null) extras.notes.push(notes.say('keepOrder', { value: excerptOf(written, 30) }));
  const isMultiple = kindOf(cells.one('kind').text) === 'multipleKind';
  if (right.length > 1 && !isMultiple) extras.notes.push(notes.say('tickAll'));
  return choiceOf({ ...details, options, right, keepOrder: keepOrder ?? false }, isMultiple);
}

/** The options are the accepted answers, so a key that only points at them adds nothing. */
function acceptedAnswers(answer: string, options: string[]): string[] {
  const pointsAtOptions = options.length > 0 && /^(?:[a-j]|[1-9])(?:, ?(?:[a-j]|[1-9]))*$/i.test(answer);
  return [...new Set([pointsAtOptions ? '' : answer, ...options].map(clean).filter(Boolean))];
}

export function readRow(row: Row, plan: Plan, extras: Extras): Question {
  const cells = new Cells(row, plan.roles);
  const kind = kindOf(cells.one('kind').text);
  const details = detailsOf(row, plan, extras);
  const answer = cells.one('right').text || cells.one('key').text;
  const options = cells.all('option').flatMap(({ text }) => text || []);
  // A blank to fill in that has a key among several options is a choice after all.
  const listsAnswers = options.length === 1 || (options.length > 1 && !answer);
  if (kind === 'typedKind' || (kind === 'shortKind' && listsAnswers && !cells.one('wrong').text)) {
    return typedOf(details, acceptedAnswers(answer, options));
  }
  if (options.length > 0 || cells.one('wrong').text) return readChoice(cells, details, plan, extras);

  const hasOptionColumns = plan.optionColumns.length > 0;
  if (!details.text && !kind && (hasOptionColumns || plan.roles.includes('wrong')))
    throw new Skip(quizMessages.say('noText'));
  if (!answer) throw new Skip(quizMessages.say('noAnswer'));
  if (kind === 'number') return numericOf(details, answer);
  const truth = kind === 'trueFalseKind' ? readYesOrNo(answer) : readTruth(answer);
  if (kind === 'trueFalseKind' && truth === null) throw new Skip(faults.say('notTrueFalse'));
  const isStatement = kind === 'trueFalseKind' || (!kind && !(plan.hasSymbols && answer.length === 1));
  if (truth !== null && details.text && isStatement) {
    const isInDoubt = plan.isVocabulary && !kind;
    const isTranslation = isInDoubt && isTerm(cells.one('question').text);
    if (isInDoubt) extras.notes.push(notes.say(isTranslation ? 'truthAsWord' : 'wordAsTruth', { answer }));
    if (!isTranslation) return { kind: 'true-false', ...details, answer: truth };
  }
  const lacksOptions = kind ? kind !== 'shortKind' : hasOptionColumns && /^[a-f1-6]$/i.test(answer);
  if (lacksOptions) return choiceOf({ ...details, options: [], right: [0], keepOrder: false });
  return { kind: 'short-answer', ...details, answer };
}

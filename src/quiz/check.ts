import type { Phrase } from '../lib/i18n/catalogue.js';
import { lengthOf, tidy } from '../lib/i18n/text.js';
import { letterOf } from './dealing.js';
import { messages } from './messages.js';
import { FEWEST_OPTIONS, LONGEST, MOST_OPTIONS, type Question } from './question.js';

type Field = 'text' | 'options' | 'right' | 'answer' | 'category' | 'explanation' | 'description';

export class QuestionFault {
  readonly field: Field;
  readonly reason: Phrase;
  /** The index of the faulty option, if it is one in particular. */
  readonly option: number | null;

  constructor(field: Field, reason: Phrase, option: number | null = null) {
    this.field = field;
    this.reason = reason;
    this.option = option;
  }
}

/** Twice, since removing an invisible character can leave a letter beside its accent. */
export function clean(text: string): string {
  const once = tidy(text);
  return once === text ? once : tidy(once);
}

export function excerptOf(text: string, length = 80): string {
  const characters = [...tidy(text.trimStart().slice(0, length * 4))];
  return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : characters.join('');
}

export function exceeds(text: string | null, most: number): boolean {
  return text !== null && text.length > most && (text.length > most * 2 || lengthOf(text) > most);
}

function textFault(field: Field, text: string | null, most: number, option?: number): QuestionFault | undefined {
  if (text?.includes('\uFFFD')) return new QuestionFault(field, messages.say('badCharacters'), option);
  if (!exceeds(text, most)) return undefined;
  return new QuestionFault(field, messages.say('tooLong', { start: excerptOf(text ?? '', 25), most }), option);
}

/** Case and accents tell options apart, or no question could be about spelling. */
function optionsFault(options: string[], right: number): QuestionFault | undefined {
  const count = options.length;
  if (count < FEWEST_OPTIONS || count > MOST_OPTIONS) {
    return new QuestionFault(
      'options',
      messages.say('optionCount', { count, fewest: FEWEST_OPTIONS, most: MOST_OPTIONS }),
    );
  }
  if (options[right] === undefined) return new QuestionFault('right', messages.say('noRight'));
  for (const [index, option] of options.entries()) {
    const letter = letterOf(index);
    if (option === '') return new QuestionFault('options', messages.say('emptyOption', { letter }), index);
    if (options.indexOf(option) < index) {
      const reason =
        option === options[right] ? messages.say('rightIsWrong') : messages.say('repeatedOption', { letter });
      return new QuestionFault('options', reason, index);
    }
    const fault = textFault('options', option, LONGEST.option, index);
    if (fault) return fault;
  }
  return undefined;
}

function answerFault(question: Question): QuestionFault | undefined {
  if (question.kind === 'choice') return optionsFault(question.options, question.right);
  if (question.kind === 'true-false') return undefined;
  if (question.answer === '') return new QuestionFault('answer', messages.say('noAnswer'));
  return textFault('answer', question.answer, LONGEST.answer);
}

function cleaned(question: Question): Question {
  const details = {
    text: clean(question.text),
    category: clean(question.category ?? '') || null,
    explanation: clean(question.explanation ?? '') || null,
    picture: question.picture && { file: question.picture.file, description: clean(question.picture.description) },
  };
  if (question.kind === 'choice') return { ...question, ...details, options: question.options.map(clean) };
  if (question.kind === 'short-answer') return { ...question, ...details, answer: clean(question.answer) };
  return { ...question, ...details };
}

/** The question as it is kept, with its texts tidied, or its first fault. Only a short answer may have no text. */
export function checkQuestion(draft: Question): Question | QuestionFault {
  const question = cleaned(draft);
  if (question.text === '' && question.kind !== 'short-answer')
    return new QuestionFault('text', messages.say('noText'));
  return (
    textFault('text', question.text, LONGEST.text) ??
    answerFault(question) ??
    textFault('category', question.category, LONGEST.category) ??
    textFault('explanation', question.explanation, LONGEST.explanation) ??
    textFault('description', question.picture?.description ?? null, LONGEST.description) ??
    question
  );
}

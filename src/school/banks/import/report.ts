import type { Phrase } from '../../../lib/i18n/catalogue.js';
import { LANGUAGES } from '../../../lib/i18n/language.js';
import { checkQuestion } from '../../../quiz/check.js';
import type { Content } from '../../../quiz/content/content.js';
import { plainText } from '../../../quiz/content/plain-text.js';
import { tidyContent } from '../../../quiz/content/tidy.js';
import { LONGEST } from '../../../quiz/details.js';
import { exceeds, excerptOf, QuestionFault } from '../../../quiz/fault.js';
import type { Question } from '../../../quiz/kinds/index.js';
import { undrawableFormulasOf } from '../../../quiz/question.js';
import { MOST_QUESTIONS } from './limits.js';
import { notes, refusals } from './messages.js';
import type { Format, PictureFile, Reading, Reason } from './reading.js';

/** For each question. */
const MOST_FORMULAS_NOTED = 10;

/** Thrown to refuse the whole file. */
export class FileRefusal extends Error {
  readonly reason: Phrase;

  constructor(reason: Phrase) {
    super(reason.in('en'));
    this.reason = reason;
  }
}

/** Thrown to skip the question being read. It is no Error, since a stack trace for each would be slow. */
export class Skip {
  readonly reason: Phrase;

  constructor(reason: Phrase) {
    this.reason = reason;
  }
}

/** What a reader gathers beside a question. It is kept only if the question comes in. */
export interface Extras {
  notes: Phrase[];
  pictures: PictureFile[];
}

function reasonOf(phrase: Phrase): Reason {
  return Object.fromEntries(LANGUAGES.map((language) => [language, phrase.in(language)]));
}

function blank(format: Format): Reading {
  return { format, questions: [], skipped: [], notes: [], pictures: [], table: null, refusal: null };
}

export function refused(reason: Phrase, format: Format = 'unknown'): Reading {
  return { ...blank(format), refusal: reasonOf(reason) };
}

/** Mends what need not cost the teacher a question, and says so. */
function mended(draft: Question, said: Phrase[]): Question {
  const question = { ...draft };
  if (exceeds(plainText(question.explanation ?? ''), LONGEST.explanation)) {
    question.explanation = null;
    said.push(notes.say('longExplanation'));
  }
  if (exceeds(question.category, LONGEST.category)) {
    question.category = null;
    said.push(notes.say('longCategory'));
  }
  if (question.kind !== 'choice') return question;

  const options = question.options.map(tidyContent);
  const right = options[question.right];
  if (!right) return question;
  const seen = new Set<Content>();
  const kept = options.filter((option) => {
    if (option === '') said.push(notes.say('emptyOption'));
    else if (option !== right && seen.has(option)) said.push(notes.say('repeatedOption'));
    else return seen.add(option);
    return false;
  });
  return { ...question, options: kept, right: kept.indexOf(right) };
}

/** Where every reader puts what it finds. */
export class Report {
  readonly reading: Reading = blank('unknown');
  readonly #pictureFiles = new Set<string>();
  readonly #noted = new Set<string>();

  /** Reads one question. `read` throws a Skip if it cannot be played. */
  add(line: number, source: string, read: (extras: Extras) => Question): void {
    const extras: Extras = { notes: [], pictures: [] };
    try {
      const question = checkQuestion(mended(read(extras), extras.notes));
      if (question instanceof QuestionFault) throw new Skip(question.reason);
      this.#keep(line, question, extras);
    } catch (error) {
      if (!(error instanceof Skip)) throw error;
      this.skip(line, source, error.reason);
    }
  }

  skip(line: number, source: string, reason: Phrase): void {
    refuseIfTooMany(this.reading.skipped.push({ line, excerpt: excerptOf(source), reason: reasonOf(reason) }));
  }

  note(line: number, reason: Phrase): void {
    this.reading.notes.push({ line, reason: reasonOf(reason) });
  }

  /** For what holds for the whole file. */
  noteOnce(line: number, reason: Phrase): void {
    if (!this.#noted.has(reason.key)) this.note(line, reason);
    this.#noted.add(reason.key);
  }

  #keep(line: number, question: Question, extras: Extras): void {
    refuseIfTooMany(this.reading.questions.push({ line, question }));
    for (const note of new Map(extras.notes.map((said) => [said.key, said])).values()) this.note(line, note);
    for (const formula of undrawableFormulasOf(question).slice(0, MOST_FORMULAS_NOTED)) {
      this.note(line, notes.say('badFormula', { formula: excerptOf(formula) }));
    }
    for (const picture of extras.pictures) {
      if (!this.#pictureFiles.has(picture.file)) this.reading.pictures.push(picture);
      this.#pictureFiles.add(picture.file);
    }
  }
}

export function refuseIfTooMany(count: number): void {
  if (count > MOST_QUESTIONS) throw new FileRefusal(refusals.say('tooMany', { most: MOST_QUESTIONS }));
}

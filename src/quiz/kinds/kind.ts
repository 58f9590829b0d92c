import * as z from 'zod';
import type { Random } from '../../engine/random.js';
import type { Form } from '../../lib/form.js';
import type { Refusal } from '../../lib/refusal.js';
import type { Content } from '../content/content.js';
import type { BankLanguage, Details } from '../details.js';
import type { QuestionFault } from '../fault.js';

/** What someone gave as their answer. Each kind has its own form of it, such as an option's index or a typed text. */
export const responseSchema = z.union([z.number(), z.string(), z.array(z.union([z.number(), z.string()]))]);
export type Response = z.infer<typeof responseSchema>;

/** What a response holds for one part of its question. */
export type Value = number | string;

/** Something in a question that is right or wrong by itself: a gap, a pair, an option to tick, or the one typed answer. */
export interface Part {
  isRight(value: Value): boolean;
  /** By default a part's value has its own place in the response. */
  valueIn?(response: Response): Value;
  /** Only where the pupil types. `marked` leaves out of a right text whatever the marking ignored. */
  typed?: { comparable(text: string): string; marked?(text: string): string };
}

/** How a game's forms name an option: 50x15 posts `B` where Trivial and battleship post `1`. */
export type OptionNames = 'letters' | 'numbers';

/** A kind of question as a bank holds it. `Asked` is the kind that games get when it is dealt, most often itself. */
export interface Kind<Question, Asked = Question> {
  /** What the editor starts a new question with. */
  blank(details: Details): Question;
  /** The question with its own texts tidied. */
  cleaned(question: Question): Question;
  faultOf(question: Question): QuestionFault | undefined;
  /** What tells it from another question with the same text. Stored keys digest it, so it never changes. */
  identity(question: Question): unknown;
  /** What its author wrote beside the details, for searching and for finding pictures. */
  contents(question: Question): Content[];
  /** Its answers as a bank's page lists them. */
  listAnswers(question: Question, language: BankLanguage): { content: Content; isRight: boolean }[];
  /** Its fields in `recreo questions check --json`. */
  summary(question: Question): { options: string[]; answer: unknown; [more: string]: unknown };
  /** The question with its parts in the order in which they will be shown. */
  deal(question: Question, language: BankLanguage, random: Random): Asked;
}

/** A kind of question as a game asks it. */
export interface AskedKind<Question, Shown> extends Kind<Question> {
  /** What a pupil may see while the question is open. */
  show(question: Question): Shown;
  /** The options, if the response is the index of one. Lifelines and vote counts need them. */
  options(shown: Shown): Content[];
  read(shown: Shown, form: Form, names: OptionNames): Response | Refusal;
  /** A credit from 0 to 1. */
  mark(question: Question, response: Response): number;
  /** In reading order. Empty if the response is one option. */
  parts(question: Question): Part[];
  rightResponse(question: Question): Response;
  inWords(shown: Shown, response: Response): Content;
}

/** The items of a response that is a list. */
export function partsOf(response: Response): (number | string)[] {
  return Array.isArray(response) ? response : [response];
}

/** The share of a response's parts that equal the right ones. */
export function shareRight(right: (number | string)[], response: Response): number {
  return right.filter((part, index) => part === partsOf(response)[index]).length / right.length;
}

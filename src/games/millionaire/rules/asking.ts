import type { Form } from '../../../lib/form.js';
import { Refusal } from '../../../lib/refusal.js';
import { readResponse, type Solution, showQuestion, solutionOf } from '../../../quiz/answering.js';
import { letterOf } from '../../../quiz/kinds/choice/kind.js';
import type { Shown } from '../../../quiz/kinds/index.js';
import type { Response } from '../../../quiz/kinds/kind.js';
import {
  type Asked,
  type Availability,
  availabilityOf,
  type Hints,
  hintsOn,
  type Lifeline,
  type Lifelines,
} from './lifelines.js';
import { messages } from './messages.js';

/** A question as one contestant may know it. */
export interface QuestionView {
  number: number;
  shown: Shown;
  hints: Hints;
  lifelines: Record<Lifeline, Availability>;
  /** Null while it is a secret. */
  solution: Solution | null;
}

/** The response in a form, unless 50:50 has removed it. */
export function readAnswer(form: Form, { number, question }: Asked, lifelines: Lifelines): Response | Refusal {
  const response = readResponse(question, form, 'letters');
  const removed = hintsOn(lifelines, number).removed.find((option) => option === response);
  return removed === undefined ? response : new Refusal(messages.say('removedOption', { letter: letterOf(removed) }));
}

/** Without `closed`, the view holds neither the answer nor the explanation. */
export function viewQuestion(
  { number, question }: Asked,
  lifelines: Lifelines,
  closed: { response: Response | null } | null,
): QuestionView {
  return {
    number,
    shown: showQuestion(question),
    hints: hintsOn(lifelines, number),
    lifelines: availabilityOf(lifelines, question),
    solution: closed && solutionOf(question, closed.response),
  };
}

import { Refusal } from '../../../lib/refusal.js';
import { type Dealt, letterOf } from '../../../quiz/dealing.js';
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

/** `chosen` is null for someone who gave no answer. */
export interface Solution extends Pick<Dealt, 'right' | 'explanation'> {
  chosen: number | null;
}

/** A question as one contestant may know it. */
export interface QuestionView extends Pick<Dealt, 'text' | 'options' | 'category' | 'picture'> {
  number: number;
  hints: Hints;
  lifelines: Record<Lifeline, Availability>;
  /** Null while it is a secret. */
  solution: Solution | null;
}

/** The option that a letter stands for, if it is still standing. */
export function readAnswer(typed: string, { number, question }: Asked, lifelines: Lifelines): number | Refusal {
  const letter = typed.trim().toUpperCase();
  const option = question.options.findIndex((_, index) => letterOf(index) === letter);
  if (option === -1) return new Refusal(messages.say('notAnOption', { last: letterOf(question.options.length - 1) }));
  const isRemoved = hintsOn(lifelines, number).removed.includes(option);
  return isRemoved ? new Refusal(messages.say('removedOption', { letter })) : option;
}

/** Without `closed`, the view holds neither the right option nor the explanation. */
export function viewQuestion(
  { number, question }: Asked,
  lifelines: Lifelines,
  closed: { chosen: number | null } | null,
): QuestionView {
  const { text, options, category, picture, right, explanation } = question;
  return {
    number,
    text,
    options,
    category,
    picture,
    hints: hintsOn(lifelines, number),
    lifelines: availabilityOf(lifelines, question),
    solution: closed && { right, explanation, chosen: closed.chosen },
  };
}

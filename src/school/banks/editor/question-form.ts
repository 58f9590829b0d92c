import { isDeepStrictEqual } from 'node:util';
import type { Form } from '../../../lib/form.js';
import { Refusal } from '../../../lib/refusal.js';
import { checkQuestion } from '../../../quiz/check.js';
import { clean } from '../../../quiz/content/tidy.js';
import { fromTyped } from '../../../quiz/content/typed.js';
import { LEVELS, type Level, LONGEST } from '../../../quiz/details.js';
import { exceeds, QuestionFault, textFault } from '../../../quiz/fault.js';
import { editorOf } from '../../../quiz/kinds/editors.js';
import type { Question } from '../../../quiz/kinds/index.js';
import { messages } from './messages.js';

/** Marks, gaps and pictures' names make a text longer in its field than it is when shown. */
const LONGEST_TYPED = 100_000;

function readLevel(form: Form): Level | null {
  return LEVELS.find((level) => String(level) === form.text('level')) ?? null;
}

/** The category or the level to set on many questions, by the button pressed. */
export function readSharedDetail(form: Form): Pick<Question, 'level'> | Pick<Question, 'category'> | Refusal {
  if (form.text('set') === 'level') return { level: readLevel(form) };
  const category = clean(form.text('category')) || null;
  if (!exceeds(category, LONGEST.category)) return { category };
  return new Refusal(messages.say('longCategory', { most: LONGEST.category }), 'category');
}

/** Reading Markdown takes time, so a text that is far too long is refused unread. */
function lengthRefusal(form: Form): Refusal | undefined {
  const [name, text] = form.fields.find(([, typed]) => typed.length > LONGEST_TYPED) ?? [];
  if (name === undefined || text === undefined) return undefined;
  const fault = textFault(name, text, name === 'explanation' ? LONGEST.explanation : LONGEST.text);
  return fault && new Refusal(fault.reason, name);
}

/** `before` is the question that the editor opened, and `file` that of the main picture. */
export function readQuestion(form: Form, before: Question, file: string | null): Question | Refusal {
  const tooLong = lengthRefusal(form);
  if (tooLong) return tooLong;
  const details = {
    text: fromTyped(form.text('text'), form),
    category: form.text('category'),
    level: readLevel(form),
    explanation: fromTyped(form.text('explanation'), form),
    picture: file ? { file, description: form.text('description') } : null,
  };
  const editor = editorOf(before);
  const draft = editor.readEditor(form, details, before);
  if (draft instanceof Refusal) return draft;
  const question = checkQuestion(draft);
  if (question instanceof QuestionFault) {
    return new Refusal(question.reason, editor.fieldOf?.(question, form) ?? question.field);
  }
  // A picture that was imported with no description does not stop a teacher from mending something else.
  const isUndescribed = question.picture?.description === '' && !isDeepStrictEqual(question.picture, before.picture);
  return isUndescribed ? new Refusal(messages.say('noDescription'), 'description') : question;
}

import type { Form } from '../../../lib/form.js';
import { Refusal } from '../../../lib/refusal.js';
import { checkQuestion } from '../../../quiz/check.js';
import { clean } from '../../../quiz/content/tidy.js';
import { fromTyped } from '../../../quiz/content/typed.js';
import type { Level } from '../../../quiz/details.js';
import { LEVELS, LONGEST } from '../../../quiz/details.js';
import { exceeds, QuestionFault } from '../../../quiz/fault.js';
import type { KindName, Question } from '../../../quiz/kinds/index.js';
import { kindViewsOf } from '../../../quiz/kinds/views.js';
import type { Visit } from '../../../web/http/visit.js';
import { MOST_BYTES, MOST_MEGABYTES } from '../import/limits.js';
import { pictureFileName } from '../import/picture.js';
import type { Pictures } from '../pictures.js';
import { messages } from './messages.js';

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

/** The picture's file, or null for none. An upload is kept at once, since a refused form cannot send it again. */
export async function keepPicture({ form }: Visit, pictures: Pictures): Promise<string | null | Refusal> {
  const upload = form.upload('picture');
  if (!upload) {
    const kept = form.text('kept-picture');
    return !form.has('remove-picture') && (await pictures.read(kept)) ? kept : null;
  }
  const file = !upload.isTooLarge && upload.bytes.length <= MOST_BYTES && pictureFileName(upload.bytes);
  if (!file) return new Refusal(messages.say('badPicture', { most: MOST_MEGABYTES }), 'picture');
  await pictures.keep([{ file, bytes: upload.bytes }]);
  return file;
}

export function readQuestion(form: Form, kind: KindName, file: string | null): Question | Refusal {
  const details = {
    text: fromTyped(form.text('text'), form),
    category: form.text('category'),
    level: readLevel(form),
    explanation: fromTyped(form.text('explanation'), form),
    picture: file ? { file, description: form.text('description') } : null,
  };
  const editor = kindViewsOf({ kind });
  const question = checkQuestion(editor.readEditor(form, details));
  if (question instanceof QuestionFault) {
    return new Refusal(question.reason, editor.fieldOf?.(question, form) ?? question.field);
  }
  return question.picture?.description === '' ? new Refusal(messages.say('noDescription'), 'description') : question;
}

import type { Form } from '../../../lib/form.js';
import { Refusal } from '../../../lib/refusal.js';
import { checkQuestion, clean, exceeds, QuestionFault } from '../../../quiz/check.js';
import { LEVELS, type Level, LONGEST, type Question } from '../../../quiz/question.js';
import type { Visit } from '../../../web/http/visit.js';
import { MOST_BYTES, MOST_MEGABYTES } from '../import/limits.js';
import { pictureFileName } from '../import/picture.js';
import type { Pictures } from '../pictures.js';
import { messages } from './messages.js';

export const KINDS: Question['kind'][] = ['choice', 'true-false', 'short-answer'];

export function blankQuestion(kind: Question['kind']): Question {
  const details = { text: '', category: null, level: null, explanation: null, picture: null };
  if (kind === 'choice') return { kind, ...details, options: [], right: -1, keepOrder: false };
  return kind === 'true-false' ? { kind, ...details, answer: true } : { kind, ...details, answer: '' };
}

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
  const file = upload.bytes.length <= MOST_BYTES && pictureFileName(upload.bytes);
  if (!file) return new Refusal(messages.say('badPicture', { most: MOST_MEGABYTES }), 'picture');
  await pictures.keep([{ file, bytes: upload.bytes }]);
  return file;
}

/** Options left empty are not options. */
export function readQuestion(form: Form, kind: Question['kind'], file: string | null): Question | Refusal {
  const details = {
    text: form.text('text'),
    category: form.text('category'),
    level: readLevel(form),
    explanation: form.text('explanation'),
    picture: file ? { file, description: form.text('description') } : null,
  };
  const filled = form.list('option').flatMap((text, field) => (clean(text) ? { text, field } : []));
  const right = filled.findIndex(({ field }) => String(field) === form.text('right'));
  const drafts: Record<Question['kind'], Question> = {
    choice: {
      kind: 'choice',
      ...details,
      options: filled.map(({ text }) => text),
      right,
      keepOrder: form.has('keep-order'),
    },
    'true-false': { kind: 'true-false', ...details, answer: form.text('answer') === 'true' },
    'short-answer': { kind: 'short-answer', ...details, answer: form.text('answer') },
  };
  const question = checkQuestion(drafts[kind]);
  if (question instanceof QuestionFault) {
    const option = `option-${filled[question.option ?? -1]?.field ?? form.list('option').findIndex((text) => !clean(text))}`;
    return new Refusal(question.reason, question.field === 'options' ? option : question.field);
  }
  return question.picture?.description === '' ? new Refusal(messages.say('noDescription'), 'description') : question;
}

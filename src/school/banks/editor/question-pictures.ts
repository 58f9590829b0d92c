import type { Form } from '../../../lib/form.js';
import { Refusal } from '../../../lib/refusal.js';
import { picturesIn } from '../../../quiz/content/content.js';
import { clean } from '../../../quiz/content/tidy.js';
import { fromTyped, toTyped } from '../../../quiz/content/typed.js';
import { cellOf } from '../../../quiz/kinds/editor-rows.js';
import { editorOf } from '../../../quiz/kinds/editors.js';
import type { Question } from '../../../quiz/kinds/index.js';
import type { ContentField } from '../../../quiz/kinds/kind-editor-views.js';
import { picturesOf } from '../../../quiz/question.js';
import { MOST_BYTES, MOST_MEGABYTES } from '../import/limits.js';
import { pictureFileName } from '../import/picture.js';
import type { Pictures } from '../pictures.js';
import { messages } from './messages.js';

/** A field that can hold pictures. `key` is how the form, and a refusal, name it. */
type Place = ContentField & { key: string };

export function placesOf(question: Question, form: Form): Place[] {
  const own = editorOf(question).contentFields?.(question, form) ?? [];
  return [
    { key: 'text', name: 'text', index: 0, label: messages.say('inText') },
    ...own.map((field) => ({ ...field, key: `${field.name}-${field.index}` })),
    { key: 'explanation', name: 'explanation', index: 0, label: messages.say('inExplanation') },
  ];
}

/** An upload is kept at once, since a form that comes back cannot send it again. */
async function keepUpload(form: Form, field: string, pictures: Pictures): Promise<string | null | Refusal> {
  const upload = form.upload(field);
  if (!upload) return null;
  const file = !upload.isTooLarge && upload.bytes.length <= MOST_BYTES && pictureFileName(upload.bytes);
  if (!file) return new Refusal(messages.say('badPicture', { most: MOST_MEGABYTES }), field);
  await pictures.keep([{ file, bytes: upload.bytes }]);
  return file;
}

/** The file of the question's main picture, or null for none. */
export async function keepPicture(form: Form, pictures: Pictures): Promise<string | null | Refusal> {
  if (form.upload('picture')) return keepUpload(form, 'picture', pictures);
  const kept = form.text('kept-picture');
  return !form.has('remove-picture') && (await pictures.read(kept)) ? kept : null;
}

/** The form with its further picture, if it has one, written at the end of the field that was chosen for it. */
export async function withFurtherPicture(form: Form, question: Question, pictures: Pictures): Promise<Form | Refusal> {
  const file = await keepUpload(form, 'further-picture', pictures);
  if (typeof file !== 'string') return file ?? form;
  const place = placesOf(question, form).find(({ key }) => key === form.text('further-place'));
  const { name = 'text', index = 0 } = place ?? {};
  const picture = toTyped([{ type: 'picture', file, description: clean(form.text('further-description')) }]);
  const values = form.list(name);
  // On a line of its own, so that it cannot join a table or a block of code.
  values[index] = `${cellOf(form, name, index).trimEnd()}\n\n${picture}`.replace(/^\n+/, '');
  return form.with({ [name]: values, 'further-description': '' });
}

/** The pictures that a teacher has newly written into a field must exist, and be described. */
export async function picturesRefusal(form: Form, before: Question, pictures: Pictures): Promise<Refusal | undefined> {
  const known = new Set(picturesOf(before).map(({ file }) => file));
  for (const { key, name, index } of placesOf(before, form)) {
    for (const { file, description } of picturesIn(fromTyped(cellOf(form, name, index), form))) {
      if (known.has(file)) continue;
      if (!(await pictures.read(file))) return new Refusal(messages.say('unknownPicture', { file }), key);
      if (description === '') return new Refusal(messages.say('describeInBrackets'), key);
      known.add(file);
    }
  }
  return undefined;
}

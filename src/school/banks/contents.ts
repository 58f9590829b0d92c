import * as z from 'zod';
import { Refusal } from '../../lib/refusal.js';
import { type Question, questionSchema } from '../../quiz/kinds/index.js';
import { MOST_QUESTIONS } from './import/limits.js';
import { messages } from './messages.js';

const ADDITIONS_REMEMBERED = 200;

/** A bank's editable questions. An id is never reused, so a stale form cannot reach another question. */
export const contentsSchema = z.object({
  entries: z.array(z.object({ id: z.int(), question: questionSchema })),
  nextId: z.int(),
  /** The latest forms and imports that added or reordered questions, so that a resent one does nothing. */
  additions: z.array(z.string()),
  /** Questions on their way to another bank. They have left this one as soon as `id` is among that one's additions. */
  move: z.object({ id: z.string(), to: z.string(), ids: z.array(z.int()) }).optional(),
});
export type Contents = z.infer<typeof contentsSchema>;
export type Entry = Contents['entries'][number];

export const NO_CONTENTS: Contents = { entries: [], nextId: 1, additions: [] };

export function questionsOf({ entries }: Contents): Question[] {
  return entries.map(({ question }) => question);
}

/** Makes a change unless the form or import of that id already has. */
export function once(contents: Contents, id: string, change: () => Contents | Refusal): Contents | Refusal {
  if (contents.additions.includes(id)) return contents;
  const changed = change();
  if (changed instanceof Refusal) return changed;
  return { ...changed, additions: [...contents.additions, id].slice(-ADDITIONS_REMEMBERED) };
}

export function withAdded(contents: Contents, additionId: string, questions: Question[]): Contents | Refusal {
  const { entries, nextId } = contents;
  const room = MOST_QUESTIONS - entries.length;
  return once(contents, additionId, () => {
    if (questions.length > room) return new Refusal(messages.say('bankFull', { most: MOST_QUESTIONS, room }), 'bank');
    return {
      ...contents,
      entries: [...entries, ...questions.map((question, index) => ({ id: nextId + index, question }))],
      nextId: nextId + questions.length,
    };
  });
}

export function withChanged(contents: Contents, ids: number[], change: (question: Question) => Question): Contents {
  const chosen = new Set(ids);
  const entries = contents.entries.map((entry) =>
    chosen.has(entry.id) ? { id: entry.id, question: change(entry.question) } : entry,
  );
  return { ...contents, entries };
}

export function without(contents: Contents, ids: number[]): Contents {
  const gone = new Set(ids);
  const entries = contents.entries.filter(({ id }) => !gone.has(id));
  return entries.length < contents.entries.length ? { ...contents, entries } : contents;
}

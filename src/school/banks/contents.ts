import { z } from 'zod';
import { Refusal } from '../../lib/refusal.js';
import type { Question } from '../../quiz/kinds/index.js';
import { questionSchema } from '../../quiz/kinds/index.js';
import { MOST_QUESTIONS } from './import/limits.js';
import { messages } from './messages.js';

const ADDITIONS_REMEMBERED = 200;

/** A bank's editable questions. An id is never reused, so a stale form cannot reach another question. */
export const contentsSchema = z.object({
  entries: z.array(z.object({ id: z.int(), question: questionSchema })),
  nextId: z.int(),
  /** The latest forms and imports that added questions, so that a resent one adds nothing. */
  additions: z.array(z.string()),
});
export type Contents = z.infer<typeof contentsSchema>;
export type Entry = Contents['entries'][number];

export const NO_CONTENTS: Contents = { entries: [], nextId: 1, additions: [] };

export function questionsOf({ entries }: Contents): Question[] {
  return entries.map(({ question }) => question);
}

export function withAdded(contents: Contents, additionId: string, questions: Question[]): Contents | Refusal {
  const { entries, nextId, additions } = contents;
  if (additions.includes(additionId)) return contents;
  if (entries.length + questions.length > MOST_QUESTIONS) {
    return new Refusal(
      messages.say('bankFull', { most: MOST_QUESTIONS, room: MOST_QUESTIONS - entries.length }),
      'bank',
    );
  }
  return {
    entries: [...entries, ...questions.map((question, index) => ({ id: nextId + index, question }))],
    nextId: nextId + questions.length,
    additions: [...additions, additionId].slice(-ADDITIONS_REMEMBERED),
  };
}

export function withChanged(contents: Contents, ids: number[], change: (question: Question) => Question): Contents {
  const chosen = new Set(ids);
  const entries = contents.entries.map((entry) =>
    chosen.has(entry.id) ? { id: entry.id, question: change(entry.question) } : entry,
  );
  return { ...contents, entries };
}

export function without(contents: Contents, id: number): Contents {
  const entries = contents.entries.filter((entry) => entry.id !== id);
  return entries.length < contents.entries.length ? { ...contents, entries } : contents;
}

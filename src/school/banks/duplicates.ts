import { filterInSlices, mapInSlices } from '../../lib/slices.js';
import { kindOf, type Question } from '../../quiz/kinds/index.js';

/** A stored question and a fresh one may have their fields in different orders. */
function withSortedFields(_name: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
}

/** All that is asked and how it is marked. Category, level, explanation and the order of options do not count. */
function substanceOf(question: Question): string {
  const { category: _category, level: _level, explanation: _explanation, picture, ...asked } = question;
  const written = (value: unknown): string => JSON.stringify(value, withSortedFields);
  if (question.kind !== 'choice' && question.kind !== 'multiple') return written([picture?.file, asked]);
  const options = kindOf(question).listAnswers(question, 'en').map(written).sort();
  return written([picture?.file, question.kind, question.text, options]);
}

/** Those of `fresh` that are already among `held`. */
export async function duplicatesOf(fresh: Question[], held: Question[]): Promise<Set<Question>> {
  if (held.length === 0) return new Set();
  const known = new Set(await mapInSlices(held, substanceOf));
  return new Set(await filterInSlices(fresh, (question) => known.has(substanceOf(question))));
}

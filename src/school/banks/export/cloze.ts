import type { Gap } from '../../../quiz/kinds/gaps/kind.js';
import { entityOf, escapeWords } from './html.js';
import { percentOf } from './moodle.js';

/** Moodle decodes entities in a gap's answers, which is its only way to escape some of these. */
function escaped(text: string): string {
  return text.replace(/^[=%]|[&<>"{}~#$«\\]/g, entityOf);
}

function answer(text: string, credit: number): string {
  if (credit === 1) return `=${text}`;
  return credit > 0 ? `%${percentOf(credit)}%${text}` : text;
}

function typeAndAnswers(gap: Gap): [string, string[]] {
  switch (gap.type) {
    case 'typed':
      return [
        gap.isCaseSensitive ? 'SHORTANSWER_C' : 'SHORTANSWER',
        gap.accepted.map(({ text, credit }) => answer(escaped(text), credit)),
      ];
    case 'numeric':
      return ['NUMERICAL', gap.accepted.map(({ value, tolerance, credit }) => answer(`${value}:${tolerance}`, credit))];
    case 'choice':
      return [
        gap.keepOrder ? 'MULTICHOICE' : 'MULTICHOICE_S',
        gap.options.map(({ text, credit }) => answer(escaped(text), credit)),
      ];
  }
}

/** A gap in Moodle's cloze, whose weights are whole and whose numbers have no unit but the text after them. */
export function toCloze(gap: Gap): string {
  const [type, answers] = typeAndAnswers(gap);
  const unit = gap.type === 'numeric' && gap.unit ? ` ${escapeWords(gap.unit)}` : '';
  return `{${Math.max(1, Math.round(gap.weight))}:${type}:${answers.join('~')}}${unit}`;
}

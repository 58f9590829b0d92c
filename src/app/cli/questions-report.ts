import { Catalogue } from '../../lib/i18n/catalogue.js';
import type { Language } from '../../lib/i18n/language.js';
import { plainText } from '../../quiz/content/plain-text.js';
import { kindOf } from '../../quiz/kinds/index.js';
import { labelOf } from '../../school/banks/import/labels.js';
import { type Reading, reasonIn } from '../../school/banks/import/reading.js';

const messages = new Catalogue('questions-check');

/** A refusal is also listed as skipped, so that a reader of that list alone learns the cause. */
export function jsonReport(reading: Reading, language: Language): string {
  const skipped = reading.refusal ? [{ line: 1, reason: reading.refusal }] : reading.skipped;
  const report = {
    format: reading.format,
    questions: reading.questions.map(({ question }) => ({
      kind: question.kind,
      text: plainText(question.text),
      ...kindOf(question).summary(question),
      category: question.category,
      level: question.level,
      explanation: question.explanation && plainText(question.explanation),
    })),
    skipped: skipped.map(({ line, reason }) => ({ line, reason: reasonIn(reason, language) })),
    notes: reading.notes.map(({ line, reason }) => ({ line, reason: reasonIn(reason, language) })),
  };
  return JSON.stringify(report, null, 2);
}

export function textReport({ format, questions, skipped, notes, table, refusal }: Reading, language: Language): string {
  if (refusal) return reasonIn(refusal, language);
  const say = messages.in(language);
  const section = (title: string, lines: string[]): string[] => (lines.length > 0 ? ['', title, ...lines] : []);
  return [
    say('summary', { format: labelOf(format).in(language), read: questions.length, skipped: skipped.length }),
    ...section(
      say('skipped'),
      skipped.map(({ line, excerpt, reason }) =>
        say('line', { line, text: `${excerpt}\n    ${reasonIn(reason, language)}` }),
      ),
    ),
    ...section(
      say('notes'),
      notes.map(({ line, reason }) => say('line', { line, text: reasonIn(reason, language) })),
    ),
    ...(table?.mustChoose ? ['', say('choose', { roles: table.columns.map(({ role }) => role).join(',') })] : []),
  ].join('\n');
}

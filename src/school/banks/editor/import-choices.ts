import type { Form } from '../../../lib/form.js';
import { MOST_COLUMNS } from '../import/limits.js';
import { KEY_MEANINGS, type ReadOptions, ROLES, type Table } from '../import/reading.js';

/** The preview's address carries these, so that what is saved is what that very page showed. */
const CHOICES: string[] = [
  'name',
  'bank',
  'bank-language',
  'role',
  'key-is',
  'first-is-right',
  'first-row-is-titles',
  'html',
];

/** Fields that were left alone are absent, so that equal choices give equal options. */
export function readOptions(fields: Form): ReadOptions {
  const typed = fields.list('role').slice(0, MOST_COLUMNS);
  return {
    roles: typed.length > 0 ? typed.map((name) => ROLES.find((role) => role === name)) : undefined,
    keyIs: fields.oneOf('key-is', KEY_MEANINGS) ?? undefined,
    firstIsRight: fields.has('first-is-right') || undefined,
    firstRowIsTitles: fields.has('first-row-is-titles') || undefined,
    html: fields.has('html') || undefined,
  };
}

export function previewPath(draftPath: string, fields: Form, more: Record<string, string> = {}): string {
  const chosen = CHOICES.flatMap((name) => fields.list(name).map((value): [string, string] => [name, value]));
  return `${draftPath}?${new URLSearchParams([...chosen, ...Object.entries(more)])}`;
}

/** Whether the form asks for another reading than the one that its page showed. */
export function changesReading(form: Form, query: Form, table: Table | null): boolean {
  const shown = { ...readOptions(query), roles: table?.columns.map(({ role }) => role) };
  return table !== null && JSON.stringify(readOptions(form)) !== JSON.stringify(shown);
}

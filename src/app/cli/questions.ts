import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { type Command, Option } from 'commander';
import { CommandError } from '../../lib/command-error.js';
import { terminalLanguage } from '../../lib/i18n/language.js';
import { MOST_BYTES } from '../../school/banks/import/limits.js';
import {
  KEY_MEANINGS,
  type KeyMeaning,
  type Reading,
  ROLES,
  type Role,
  reasonIn,
} from '../../school/banks/import/reading.js';

interface Flags {
  json?: boolean;
  firstIsRight?: boolean;
  firstRowIsTitles?: boolean;
  html?: boolean;
  keyIs?: KeyMeaning;
  columns?: string;
}

function rolesOf(columns: string): (Role | null)[] {
  return columns.split(',').map((name) => {
    const role = ROLES.find((other) => other === name.trim());
    if (!role && name.trim()) throw new CommandError(`--columns takes ${ROLES.join(', ')}; not "${name}"`);
    return role ?? null;
  });
}

async function read(file: string, { columns, json: _json, ...choices }: Flags): Promise<Reading> {
  const roles = columns === undefined ? undefined : rolesOf(columns);
  // One byte past the limit is enough to refuse a file of any size.
  const bytes = await buffer(createReadStream(file, { end: MOST_BYTES })).catch((error: NodeJS.ErrnoException) => {
    const cause = { ENOENT: 'there is no such file', EISDIR: 'it is a folder' }[error.code ?? ''] ?? error.message;
    throw new CommandError(`cannot read ${file}: ${cause}`);
  });
  const { readInWorker } = await import('../../school/banks/import/read-in-worker.js');
  return readInWorker(bytes, { ...choices, roles });
}

export function addQuestions(program: Command): void {
  program
    .command('questions')
    .description('work with files of questions')
    .command('check')
    .description('read a file of questions and report what would be imported')
    .argument('<file>')
    .option('--json', 'print the report as JSON')
    .option('--first-is-right', 'in a table with no key column, the first option is the right one')
    .addOption(new Option('--key-is <meaning>', 'what the key column holds').choices(KEY_MEANINGS))
    .option('--columns <roles>', `each column's role, apart by commas: ${ROLES.join(', ')}`)
    .option('--first-row-is-titles', 'the first row holds titles, though they are not recognised')
    .option('--html', "read HTML in a table's cells as formatting")
    .action(async (file: string, flags: Flags): Promise<void> => {
      const reading = await read(file, flags);
      const { jsonReport, textReport } = await import('./questions-report.js');
      const language = terminalLanguage();
      console.log((flags.json ? jsonReport : textReport)(reading, language));
      if (reading.questions.length > 0) return;
      const cause = reading.refusal ?? reading.skipped[0]?.reason;
      if (flags.json && cause) console.error(`recreo: ${reasonIn(cause, language)}`);
      process.exitCode = 1;
    });
}

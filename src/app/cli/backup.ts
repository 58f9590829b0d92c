import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Command } from 'commander';
import { CommandError } from '../../lib/command-error.js';
import { terminalLanguage } from '../../lib/i18n/language.js';
import { dataOption } from './data-option.js';
import { messages } from './messages.js';

async function backUp(file: string, { data }: { data: string }): Promise<void> {
  // A mistyped folder would otherwise give a backup of nothing, and say that all is well.
  if (!existsSync(join(data, 'site')))
    throw new CommandError(`${data} holds no Recreo data. Name the folder with --data.`);
  const { sendAdminCommand } = await import('./held-folder.js');
  console.log(await sendAdminCommand(data, { name: 'backup', file: resolve(file) }));
}

async function restore(file: string, { data }: { data: string }): Promise<void> {
  const [{ lockFolder }, { restoreBackup }] = await Promise.all([
    import('../../store/folder-lock.js'),
    import('../../store/backup.js'),
  ]);
  const lock = await lockFolder(data);
  const { documents, keptIn } = await restoreBackup(file, data).finally(() => lock.close());
  const t = messages.in(terminalLanguage());
  console.log(t('restored', { documents, folder: data }));
  if (keptIn) console.log(t('previousKept', { folder: keptIn }));
}

export function addBackup(program: Command): void {
  program
    .command('backup')
    .description('copy everything into one file, also while the server runs')
    .argument('<file>')
    .addOption(dataOption())
    .action(backUp);
  program
    .command('restore')
    .description('bring everything back from a backup; stop the server first')
    .argument('<file>')
    .addOption(dataOption())
    .action(restore);
}

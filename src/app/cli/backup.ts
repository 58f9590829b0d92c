import { resolve } from 'node:path';
import type { Command } from 'commander';
import { CommandError } from '../../lib/command-error.js';
import { terminalLanguage } from '../../lib/i18n/language.js';
import { logToStderr } from '../../lib/log.js';
import { realDisk } from '../../store/disk.js';
import { isBeingRestored } from '../../store/folder-swap.js';
import { dataOption } from './data-option.js';
import { messages } from './messages.js';

/** A mistyped folder would otherwise give a backup of nothing, and say that all is well. */
async function requireData(folder: string): Promise<void> {
  const names = await realDisk.list(folder);
  if (!names.includes('site') && !isBeingRestored(names))
    throw new CommandError(`${folder} holds no Recreo data. Name the folder with --data.`);
}

async function backUp(file: string, { data }: { data: string }): Promise<void> {
  await requireData(data);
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

async function recover({ data }: { data: string }): Promise<void> {
  await requireData(data);
  const [{ lockFolder }, { openStore }] = await Promise.all([
    import('../../store/folder-lock.js'),
    import('../../store/open-store.js'),
  ]);
  const lock = await lockFolder(data);
  const documents = await openStore({ folder: data, disk: realDisk, log: logToStderr }, [])
    .then(({ store, close }) => store.swept.recover().finally(close))
    .finally(() => lock.close());
  console.log(messages.in(terminalLanguage())('recovered', { documents }));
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
  program
    .command('recover')
    .description('bring back what was lately removed for its age; stop the server first')
    .addOption(dataOption())
    .action(recover);
}

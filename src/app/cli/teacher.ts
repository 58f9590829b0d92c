import type { Command } from 'commander';
import { dataOption } from './data-option.js';

export function addTeacher(program: Command): void {
  program
    .command('teacher')
    .description("teachers' accounts")
    .command('reset')
    .description('print a one-time link that sets a new password, also while the server runs')
    .argument('<name>')
    .addOption(dataOption())
    .action(async (teacher: string, { data }: { data: string }): Promise<void> => {
      const { sendAdminCommand } = await import('./held-folder.js');
      console.log(await sendAdminCommand(data, { name: 'reset', teacher }));
    });
}

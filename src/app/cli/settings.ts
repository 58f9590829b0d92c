import type { Command } from 'commander';
import { dataOption } from './data-option.js';

export function addSettings(program: Command): void {
  program
    .command('settings')
    .description("list or change the site's options, also while the server runs")
    .argument('[key=value...]')
    .addOption(dataOption())
    .action(async (assignments: string[], { data }: { data: string }): Promise<void> => {
      const { sendAdminCommand } = await import('./held-folder.js');
      console.log(await sendAdminCommand(data, { name: 'settings', assignments }));
    });
}

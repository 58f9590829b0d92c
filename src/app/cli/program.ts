import type { Command } from 'commander';
import { CommandError } from '../../lib/command-error.js';
import { DataFolderError } from '../../store/errors.js';

export async function runProgram(program: Command): Promise<void> {
  try {
    await program.parseAsync();
  } catch (error) {
    if (!(error instanceof CommandError || error instanceof DataFolderError)) throw error;
    console.error(`recreo: ${error.message}`);
    process.exitCode = 1;
  }
}

#!/usr/bin/env node
import { Command } from 'commander';
import { addBackup } from './app/cli/backup.js';
import { runProgram } from './app/cli/program.js';
import { addQuestions } from './app/cli/questions.js';
import { addServe } from './app/cli/serve.js';
import { addSettings } from './app/cli/settings.js';
import { addTeacher } from './app/cli/teacher.js';
import { addBattleship } from './games/battleship/terminal/command.js';
import { project } from './lib/project.js';

const program: Command = new Command('recreo')
  .description('Five classic games for a whole class')
  .version(project.version);

addServe(program);
addBattleship(program);
addSettings(program);
addTeacher(program);
addBackup(program);
addQuestions(program);

await runProgram(program);

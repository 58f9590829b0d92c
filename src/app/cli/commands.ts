import { Command } from 'commander';
import { addBattleship } from '../../games/battleship/terminal/command.js';
import { project } from '../../lib/project.js';
import { addBackup } from './backup.js';
import { runProgram } from './program.js';
import { addQuestions } from './questions.js';
import { addServe } from './serve.js';
import { addSettings } from './settings.js';
import { addTeacher } from './teacher.js';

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

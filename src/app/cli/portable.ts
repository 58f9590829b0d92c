import { projectPath } from '../../lib/project.js';

// The portable folder's start script runs this. The data lies beside the program, so that an upgrade never touches it.
process.env.RECREO_DATA ||= projectPath('..', 'data');

// A double click names no command, and flags alone are meant for serving.
const [first = '--open'] = process.argv.slice(2);
if (first.startsWith('-') && !['-h', '--help', '-V', '--version'].includes(first)) {
  process.argv.splice(2, 0, 'serve', '--open');
}

await import('../../main.js');

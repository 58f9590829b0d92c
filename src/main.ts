#!/usr/bin/env node
import zlib from 'node:zlib';

// Node 21 to 22.1 are newer than 20.19, yet lack these. The program is imported afterwards, since it would not even load.
if ('crc32' in zlib && 'parse' in URL) {
  await import('./app/cli/commands.js');
} else {
  console.error(
    `recreo: Node.js ${process.versions.node} cannot run Recreo, which needs 20.19, or 22.2 or later. Install the newest from https://nodejs.org.`,
  );
  process.exitCode = 1;
}

import { chmodSync, rmSync } from 'node:fs';
import { build } from 'esbuild';
import { projectPath } from '../lib/project.js';
import { buildAssets } from './build-assets.js';
import { writeMessageTypes } from './message-types.js';

rmSync(projectPath('dist'), { recursive: true, force: true });
// A few files rather than one a module, since Node takes a millisecond to load each. They all stand directly in dist/.
await build({
  entryPoints: {
    main: projectPath('src/main.ts'),
    portable: projectPath('src/app/cli/portable.ts'),
    worker: projectPath('src/school/banks/import/worker.ts'),
  },
  outdir: projectPath('dist'),
  bundle: true,
  splitting: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  target: 'node20',
  logLevel: 'warning',
});
await buildAssets();
writeMessageTypes();
chmodSync(projectPath('dist/main.js'), 0o755);

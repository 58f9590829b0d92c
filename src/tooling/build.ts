import { chmodSync, rmSync } from 'node:fs';
import { build } from 'esbuild';
import manifest from '#package' with { type: 'json' };
import { projectPath } from '../lib/project.js';
import { buildAssets } from './build-assets.js';
import { writeMessageTypes } from './message-types.js';

/** Every start loads these, and they come as hundreds of modules. Other packages stay where npm put them. */
const BUNDLED: string[] = [
  'commander',
  'csv-parse',
  'ejs',
  'express',
  'express-session',
  'express-static-gzip',
  'helmet',
  'intl-messageformat',
  'lowdb',
  'zod',
];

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
  external: Object.keys(manifest.dependencies).filter((name) => !BUNDLED.includes(name)),
  // The CommonJS packages among them ask for Node's own modules in this way.
  banner: {
    js: "import { createRequire as requireAt } from 'node:module'; const require = requireAt(import.meta.url);",
  },
  // Node keeps the source in memory. Names stay, so that a logged error can be read.
  minifyWhitespace: true,
  lineLimit: 120,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  logLevel: 'warning',
});
await buildAssets();
writeMessageTypes();
chmodSync(projectPath('dist/main.js'), 0o755);

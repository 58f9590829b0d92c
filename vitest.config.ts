import { defineConfig } from 'vitest/config';

/** These start a browser, a process or a thread, wait for the real disk, or play thousands of moves. */
const SLOW: string[] = [
  'test/browser/*.test.ts',
  'test/app/{backup,install,new-language,other-systems,portable,serve,wrong-clock}.test.ts',
  'test/faults/{emptied-files,failing-disk,kill,sent-twice}.test.ts',
  'test/faults/odd-parameters/*.test.ts',
  'test/**/{cli,command,worker}.test.ts',
  'test/**/{conformance,lesson,recorded,term}.test.ts',
  'test/school/banks/import/limits.test.ts',
  'test/games/{battleship/class,millionaire/review,trivia/class-http}.test.ts',
  'test/quiz/budget.test.ts',
];

export default defineConfig({
  test: {
    setupFiles: ['test/support/seed.ts'],
    // Files share a process, so the site is loaded once a core. A test must undo whatever it replaces.
    isolate: false,
    // Browser tests mostly wait, so no core is kept spare.
    maxWorkers: '100%',
    // Parsing pages makes much short-lived garbage.
    execArgv: ['--max-semi-space-size=64'],
    // A short run is mostly spent compiling, so compiled files are kept for the next.
    experimental: { fsModuleCache: true, fsModuleCachePath: '.cache/vitest' },
    restoreMocks: true,
    unstubEnvs: true,
    // Generous, since a test never measures speed and school laptops are slow.
    testTimeout: 300_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
    projects: [
      { extends: true, test: { name: 'quick', include: ['test/**/*.test.ts'], exclude: SLOW } },
      { extends: true, test: { name: 'slow', include: SLOW } },
    ],
  },
});

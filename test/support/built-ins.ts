import { syncBuiltinESMExports } from 'node:module';
import { onTestFinished, vi } from 'vitest';

/** Replaces a function of a Node module for the current test. `vi.mock` would miss the files that are already loaded. */
export function replaceBuiltIn(module, name, replacement) {
  const spy = vi.spyOn(module, name).mockImplementation(replacement);
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
}

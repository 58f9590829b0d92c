import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { projectPath } from '../../src/lib/project.js';

// Biome holds the rest of the code to this width, but it does not read EJS.
test('no template has a line over 120 columns', () => {
  const templates = readdirSync(projectPath('views'), { recursive: true }).filter((name) => name.endsWith('.ejs'));
  const longLines = templates.flatMap((name) =>
    readFileSync(projectPath('views', name), 'utf8')
      .split(/\r?\n/)
      .flatMap((line, index) => (line.length > 120 ? [`${name}:${index + 1}`] : [])),
  );
  expect(templates).not.toEqual([]);
  expect(longLines).toEqual([]);
});

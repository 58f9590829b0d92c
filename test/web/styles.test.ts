import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { projectPath } from '../../src/lib/project.js';

test('no hover effect applies on a touch screen, where it would stay on after the tap', () => {
  const sheets = readdirSync(projectPath('dist/public')).filter((name) => name.endsWith('.css'));
  const css = sheets.map((name) => readFileSync(projectPath('dist/public', name), 'utf8')).join('');
  const onTouch = css.replace(/@media ?\(hover: ?hover\)\{([^{}]*\{[^{}]*\})*\}/g, '');
  expect(css).toContain(':hover');
  expect(onTouch.match(/[^{}]*:hover[^{}]*/g)).toBeNull();
});

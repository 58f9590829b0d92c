import { readFileSync } from 'node:fs';
import ejs from 'ejs';
import { projectPath } from '../../lib/project.js';
import { escapeHtml } from './html.js';

/** All that a template can see; `Scope` in view-folder.ts gives their types. */
export const SCOPE_NAMES: string[] = ['it', 't', 'ui', 'partial', 'region'];

const OPTIONS = {
  strict: true,
  destructuredLocals: SCOPE_NAMES,
  rmWhitespace: true,
  compileDebug: false,
  // The scope is always ours, so EJS need not copy it for every partial.
  unsafePrototypeLocals: true,
  escape: escapeHtml,
};

export type Template = ejs.TemplateFunction;

/** Templates call one another directly: EJS's own include() costs sixty times as much. */
export function compileTemplate(name: string): Template {
  return ejs.compile(readFileSync(projectPath('views', `${name}.ejs`), 'utf8'), OPTIONS);
}

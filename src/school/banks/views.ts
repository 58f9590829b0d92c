import type { Language } from '../../lib/i18n/language.js';
import { KIND_NAMES, type KindName } from '../../quiz/kinds/index.js';
import type { Renderable } from '../../web/render/context.js';
import type { Option } from '../../web/render/fields.js';
import { models, ViewFolder } from '../../web/render/view-folder.js';
import type { BankOption } from './banks.js';
import { labelOf } from './import/labels.js';
import { messages } from './messages.js';

export const views = new ViewFolder('school/banks/setup', messages, models<{ kinds: Option[] }>());

/** The kinds that every bank may have, which are not worth a question of their own in a set-up form. */
const USUAL_KINDS: KindName[] = ['choice', 'true-false'];

/** The set-up fields that leave kinds of question out, or nothing if these banks have only the usual ones. */
export function kindFields(banks: BankOption[], language: Language): Renderable {
  const kinds = KIND_NAMES.filter((kind) => banks.some((bank) => bank.kinds?.includes(kind)));
  if (kinds.every((kind) => USUAL_KINDS.includes(kind))) return () => '';
  return views.template(
    'kinds',
    kinds.map((kind) => ({ value: kind, label: labelOf(kind).in(language) })),
  );
}

/** For `data-for-banks`: the script shows that element only while one of these is chosen. */
export function banksWithLevels(banks: BankOption[]): string {
  return banks.flatMap(({ value, hasLevels }) => (hasLevels ? value : [])).join(' ');
}

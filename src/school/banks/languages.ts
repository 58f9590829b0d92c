import type { Form } from '../../lib/form.js';
import { formatLanguage } from '../../lib/i18n/format.js';
import { LANGUAGES, type Language } from '../../lib/i18n/language.js';
import type { BankLanguage } from '../../quiz/details.js';
import type { Option } from '../../web/render/fields.js';

/** Those that schools teach most, beside the interface's own. */
const TAUGHT: BankLanguage[] = [
  'ca',
  'gl',
  'eu',
  'pt',
  'fr',
  'de',
  'it',
  'la',
  'el',
  'ru',
  'uk',
  'ro',
  'nl',
  'pl',
  'ar',
  'zh',
];
const OFFERED: BankLanguage[] = [...new Set([...LANGUAGES, ...TAUGHT])];

export function readBankLanguage(form: Form): BankLanguage | undefined {
  return form.oneOf('bank-language', OFFERED) ?? undefined;
}

export function bankLanguageOptions(reader: Language): Option[] {
  return OFFERED.map((value) => ({ value, label: formatLanguage(value, reader) })).sort((one, other) =>
    one.label.localeCompare(other.label, reader),
  );
}

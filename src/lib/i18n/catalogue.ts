import { IntlMessageFormat } from 'intl-messageformat';
import type { Language } from './language.js';

/** ICU messages, both languages side by side so that a missing one fails the type check. */
export type Entries = Record<string, Record<Language, string>>;
type Values = Record<string, string | number>;

/** A message whose language is chosen later, by whoever reads it. */
export interface Phrase {
  readonly key: string;
  in(language: Language): string;
}

/** Text that is the same in every language, such as a name. */
export function verbatim(text: string): Phrase {
  return { key: '', in: (): string => text };
}

type BranchStart = `${string}${'} ' | ', '}${'one' | 'other' | `=${number}`} `;
type NameAt<Text> = Text extends `${infer Inside}}${string}`
  ? Inside extends `${infer Name},${string}`
    ? Name
    : Inside
  : never;
type Placeholders<Text, Seen extends string = ''> = Text extends `${infer Before}{${infer After}`
  ? (`${Seen}${Before}` extends BranchStart ? never : NameAt<After>) | Placeholders<After, `${Seen}${Before}{`>
  : never;
type ValuesFor<Text> = [Placeholders<Text>] extends [never]
  ? []
  : [values: Record<Placeholders<Text> & string, string | number>];

export type Translate<E extends Entries> = <Key extends keyof E & string>(
  key: Key,
  ...values: ValuesFor<E[Key]['en']>
) => string;

/** A class says the same few things over and over, and plural rules are slow. */
const RESULTS_KEPT = 500;

export class Catalogue<const E extends Entries> {
  readonly entries: E;
  readonly #formats: Record<Language, Map<string, IntlMessageFormat>> = { es: new Map(), en: new Map() };
  readonly #results = new Map<string, string>();

  constructor(entries: E) {
    this.entries = entries;
  }

  in(language: Language): Translate<E> {
    return (key, ...values) => this.#format(language, key, values[0]);
  }

  say<Key extends keyof E & string>(key: Key, ...values: ValuesFor<E[Key]['en']>): Phrase {
    return { key, in: (language: Language): string => this.#format(language, key, values[0]) };
  }

  #format(language: Language, key: string, values: Values | undefined): string {
    const message = this.entries[key]?.[language] ?? key;
    if (!values) return message;
    const asked = language + key + JSON.stringify(values);
    let result = this.#results.get(asked);
    if (result === undefined) {
      if (this.#results.size >= RESULTS_KEPT) this.#results.clear();
      result = String(this.#compiled(language, key, message).format(values));
      this.#results.set(asked, result);
    }
    return result;
  }

  #compiled(language: Language, key: string, message: string): IntlMessageFormat {
    let format = this.#formats[language].get(key);
    if (!format) {
      format = new IntlMessageFormat(message, language, undefined, { ignoreTag: true });
      this.#formats[language].set(key, format);
    }
    return format;
  }
}

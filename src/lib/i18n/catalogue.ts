import { Recent } from '../recent.js';
import { fallbacksOf, type Language, perLanguage } from './language.js';
import { MessageFile, type Values } from './message-file.js';

/** The name of a file of data/locales. The build writes `MessageTypes` from the English files. */
export type CatalogueName = keyof MessageTypes;

/** A message whose language is chosen later, by whoever reads it. */
export interface Phrase {
  readonly key: string;
  in(language: Language): string;
}

/** Text that is the same in every language, such as a name. */
export function verbatim(text: string): Phrase {
  return { key: '', in: (): string => text };
}

type KeyIn<Name extends CatalogueName> = keyof MessageTypes[Name] & string;

/** A message's type names the arguments that are printed as they are, and those that must be numbers. */
type ValuesFor<Message> = [Message] extends [{ text: infer Text extends string; number: infer Count extends string }]
  ? [Text | Count] extends [never]
    ? []
    : [values: Record<Text, string | number> & Record<Count, number>]
  : never;

export type Translate<Name extends CatalogueName> = <Key extends KeyIn<Name>>(
  key: Key,
  ...values: ValuesFor<MessageTypes[Name][Key]>
) => string;

/** A class says the same few things over and over, and plural rules are slow. */
const RESULTS_KEPT = 500;

/** The messages of one part of the site, in every language. */
export class Catalogue<Name extends CatalogueName> {
  readonly #filesFor: (language: Language) => (() => MessageFile)[];
  readonly #results = new Recent<string>(RESULTS_KEPT);

  constructor(name: Name) {
    const fileIn = perLanguage((language) => new MessageFile(language, name));
    this.#filesFor = perLanguage((language) => fallbacksOf(language).map((fallback) => () => fileIn(fallback)));
  }

  in(language: Language): Translate<Name> {
    return (key, ...values) => this.#format(language, key, values[0]);
  }

  say<Key extends KeyIn<Name>>(key: Key, ...values: ValuesFor<MessageTypes[Name][Key]>): Phrase {
    return { key, in: (language: Language): string => this.#format(language, key, values[0]) };
  }

  #format(language: Language, key: string, values: Values | undefined): string {
    if (!values) return this.#lookUp(language, key, values);
    const asked = `${language} ${key}${JSON.stringify(values)}`;
    return this.#results.get(asked) ?? this.#results.keep(asked, this.#lookUp(language, key, values));
  }

  #lookUp(language: Language, key: string, values: Values | undefined): string {
    for (const file of this.#filesFor(language)) {
      const text = file().format(key, values);
      if (text !== undefined) return text;
    }
    return key;
  }
}

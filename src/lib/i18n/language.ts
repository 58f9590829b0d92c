import { readdirSync } from 'node:fs';
import { projectPath } from '../project.js';

/** The language of the interface: a tag such as `es` or `pt-BR`, which names a folder of data/locales. */
export type Language = string;

/** It has every message, and the type check reads its messages. */
export const SOURCE_LANGUAGE: Language = 'en';

const TAG: RegExp = /^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?$/;

/** The languages that a folder of data/ holds, one in each of its sub-folders or JSON files. */
export function languagesIn(folder: string): string[] {
  return readdirSync(projectPath('data', folder))
    .map((name) => name.replace(/\.json$/, ''))
    .filter((name) => TAG.test(name))
    .sort();
}

export const LANGUAGES: Language[] = languagesIn('locales');

export function asLanguage(text: string | undefined): Language | undefined {
  return LANGUAGES.find((language) => language === text);
}

/** Most people who ask for one of Spain's other languages, or Portuguese, read Spanish better than English. */
const CLOSER_TO_SPANISH: string[] = ['ca', 'gl', 'eu', 'ast', 'pt'];

function withoutRegion(tag: string): string {
  return tag.replace(/-.*/, '');
}

/** The best of `offered` for tags such as `es-MX` or `es_ES.UTF-8`, which are given best first. */
export function chooseLanguage(tags: string[], offered: readonly string[] = LANGUAGES): Language {
  const wanted = tags.map((tag) => tag.toLowerCase().replace(/\..*/, '').replace('_', '-'));
  const [spoken] = wanted.flatMap((tag) => [
    ...offered.filter((language) => language.toLowerCase() === tag),
    ...offered.filter((language) => withoutRegion(language) === withoutRegion(tag)),
  ]);
  return spoken ?? (wanted.some((tag) => CLOSER_TO_SPANISH.includes(withoutRegion(tag))) ? 'es' : SOURCE_LANGUAGE);
}

/** Where a message is looked for: in the language itself, in the nearest other one, and in English. */
export function fallbacksOf(language: Language): Language[] {
  const others = LANGUAGES.filter((other) => other !== language);
  return [...new Set([language, chooseLanguage([language], others), SOURCE_LANGUAGE])];
}

/** Whose numbers, dates and plurals a language takes. Our Portuguese is Portugal's, and Intl takes plain `pt` for Brazil's. */
export function localeOf(language: Language): string {
  return language === 'pt' ? 'pt-PT' : language;
}

export function terminalLanguage(): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  return chooseLanguage([LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale]);
}

/** A function that makes its result once for each language, when it is first needed. */
export function perLanguage<Made>(make: (language: Language) => Made): (language: Language) => Made {
  const made = new Map<Language, Made>();
  return (language) => {
    const result = made.get(language) ?? make(language);
    made.set(language, result);
    return result;
  };
}

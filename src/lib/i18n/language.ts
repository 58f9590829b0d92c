export const LANGUAGES = ['es', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

export function asLanguage(text: string): Language | undefined {
  return LANGUAGES.find((language) => language === text);
}

/** Most people who ask for one of Spain's other languages, or Portuguese, read Spanish better than English. */
const CLOSER_TO_SPANISH: string[] = ['ca', 'gl', 'eu', 'ast', 'pt'];

/** Picks from language tags such as `es-MX` or `es_ES.UTF-8`, given best first. */
export function chooseLanguage(tags: string[]): Language {
  const wanted = tags.map((tag) => tag.toLowerCase().replace(/[-_.].*/, ''));
  const spoken = wanted.map(asLanguage).find((language) => language !== undefined);
  return spoken ?? (wanted.some((tag) => CLOSER_TO_SPANISH.includes(tag)) ? 'es' : 'en');
}

export function terminalLanguage(): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  return chooseLanguage([LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale]);
}

import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Catalogue } from '../../src/lib/i18n/catalogue.js';
import { LANGUAGES } from '../../src/lib/i18n/language.js';
import { parseMessage } from '../../src/lib/i18n/message-file.js';
import { projectPath } from '../../src/lib/project.js';
import { LONGEST_NAME } from '../../src/school/players/person.js';
import { argumentsOf } from '../../src/tooling/message-types.js';

const messagesOf = (language, file) => JSON.parse(readFileSync(projectPath('data/locales', language, file), 'utf8'));
const namesIn = (message) => new Set(argumentsOf(message).map(({ name }) => name));
const FILES = readdirSync(projectPath('data/locales/en'));

/** A language that a school adds may be partial. */
const SHIPPED = ['ca', 'es', 'fr', 'gl', 'pt'];

test.each(SHIPPED)('%s has every message that English has, and no other', (language) => {
  const filled = (messages) => Object.keys(messages).filter((key) => messages[key] !== '');
  expect(FILES.length).toBeGreaterThan(20);
  expect(readdirSync(projectPath('data/locales', language))).toEqual(FILES);
  for (const file of FILES) expect(filled(messagesOf(language, file)), file).toEqual(filled(messagesOf('en', file)));
});

/** Every plural and select of a message, at any depth. */
function choicesIn(message) {
  const within = (elements) =>
    elements
      .filter(({ options }) => options)
      .flatMap(({ value, options, pluralType }) => [
        { name: value, isPlural: pluralType !== undefined, branches: Object.keys(options) },
        ...Object.values(options).flatMap((option) => within(option.value)),
      ]);
  return within(parseMessage(message, 'en').getAst());
}

describe.each(LANGUAGES)('the messages in %s', (language) => {
  const messages = readdirSync(projectPath('data/locales', language)).flatMap((file) => {
    const english = messagesOf('en', file);
    return Object.entries(messagesOf(language, file))
      .filter(([, message]) => message !== '')
      .map(([key, message]) => ({ where: `${file} ${key}`, message, english: english[key] }));
  });
  const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories;

  test('parse, and take the arguments of the English ones', () => {
    for (const { where, message, english } of messages) {
      expect(english, where).toBeDefined();
      expect(namesIn(message), where).toEqual(namesIn(english));
    }
  });

  test('keep the branches of each English plural and select', () => {
    const isNeeded = (branch, isPlural) => !isPlural || branch.startsWith('=') || forms.includes(branch);
    const lost = messages.flatMap(({ where, message, english }) => {
      const own = choicesIn(message);
      return choicesIn(english).flatMap(({ name, isPlural, branches }) => {
        const kept = own.filter((choice) => choice.name === name).flatMap((choice) => choice.branches);
        // A count after a label, as in "Questions: 3", needs no plural.
        if (kept.length === 0 && message.includes(`{${name}, number}`)) return [];
        return branches
          .filter((branch) => isNeeded(branch, isPlural) && !kept.includes(branch))
          .map((branch) => `${where}: ${name} ${branch}`);
      });
    });
    expect(lost).toEqual([]);
  });

  test('use only plural forms that the language has', () => {
    const isUnknown = (branch) => !branch.startsWith('=') && !forms.includes(branch);
    const faulty = messages.filter(({ message }) =>
      choicesIn(message).some(({ isPlural, branches }) => isPlural && branches.some(isUnknown)),
    );
    expect(faulty.map(({ where }) => where)).toEqual([]);
  });

  test("lose no argument or number to an apostrophe, which escapes what follows in '{name} and '#", () => {
    const faulty = messages.filter(({ message }) => /(?<!')'[{}#]/.test(message));
    expect(faulty.map(({ where }) => where)).toEqual([]);
  });

  test('suggest only nicknames that are short enough to be names', () => {
    const t = new Catalogue('nicknames').in(language);
    const listed = (key) =>
      t(key)
        .split(',')
        .map((word) => word.trim());
    const names = listed('animals').flatMap((animal) =>
      listed('traits').map((trait) => t('nickname', { animal, trait })),
    );
    expect(names.filter((name) => name.length > LONGEST_NAME)).toEqual([]);
  });
});

describe('high punctuation, which French sets after a no-break space', () => {
  const linesIn = (folder, extension) =>
    readdirSync(projectPath(folder), { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith(extension))
      .flatMap((file) =>
        readFileSync(projectPath(folder, file), 'utf8')
          .split('\n')
          .map((line) => `${file} ${line.trim()}`),
      );

  test('is never typed after a message in a template or a presenter', () => {
    const afterTag = /\b(t|say)\((?:(?!%>).)*\) -?%>(<\/\w+>)* ?[:;?!]/;
    const afterPlaceholder = /\$\{(t|ui\.say|messages\.in)\([^`$]*\)\} ?[:;?!]/;
    const lines = [...linesIn('views', '.ejs'), ...linesIn('src', '.ts')];
    expect(lines.filter((line) => afterTag.test(line) || afterPlaceholder.test(line))).toEqual([]);
  });

  test('has that space in every French message, outside what is quoted to be typed', () => {
    const messages = FILES.flatMap((file) => Object.values(messagesOf('fr', file)).map(String));
    const isUnspaced = (message) => /(?<!\u00a0)[:;?!](\s|$)/.test(message.replace(/«.*?»/g, ''));
    expect(messages.filter(isUnspaced)).toEqual([]);
  });
});

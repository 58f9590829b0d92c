import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/lib/i18n/language.js';
import { projectPath } from '../../src/lib/project.js';
import { argumentsOf } from '../../src/tooling/message-types.js';

const messagesOf = (language, file) => JSON.parse(readFileSync(projectPath('data/locales', language, file), 'utf8'));
const namesIn = (message) => new Set(argumentsOf(message).map(({ name }) => name));
const FILES = readdirSync(projectPath('data/locales/en'));

test('Spanish has every message that English has', () => {
  expect(FILES.length).toBeGreaterThan(20);
  for (const file of FILES)
    expect(Object.keys(messagesOf('es', file)), file).toEqual(Object.keys(messagesOf('en', file)));
});

test.each(LANGUAGES)('every message of %s parses, and takes the arguments of the English one', (language) => {
  for (const file of readdirSync(projectPath('data/locales', language))) {
    const english = messagesOf('en', file);
    for (const [key, message] of Object.entries(messagesOf(language, file))) {
      expect(english, file).toHaveProperty([key]);
      if (message !== '') expect(namesIn(message), `${file} ${key}`).toEqual(namesIn(english[key]));
    }
  }
});

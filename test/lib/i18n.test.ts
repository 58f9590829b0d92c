import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatEuros } from '../../src/lib/i18n/format.js';
import { chooseLanguage } from '../../src/lib/i18n/language.js';
import { readCents } from '../../src/lib/i18n/read-number.js';
import { readName, sameName } from '../../src/school/players/person.js';

test.each([
  [['es-MX', 'en'], 'es'],
  [['de', 'en-GB', 'es'], 'en'],
  [['de', 'fr-CA', 'en'], 'fr'],
  [['eu-ES'], 'es'],
  [['es_ES.UTF-8'], 'es'],
  [['*'], 'en'],
])('%j reads %s', (tags, language) => {
  expect(chooseLanguage(tags)).toBe(language);
});

test.each(['ca-ES', 'gl', 'pt-BR'])('%s reads Spanish where its own language is not on offer', (tag) => {
  expect(chooseLanguage([tag], ['en', 'es'])).toBe('es');
});

test.each([
  ['1.000', 100_000],
  ['1,000', 100_000],
  ['1 000', 100_000],
  ['100,50', 10_050],
  ['100.5', 10_050],
  ['1.000,50', 100_050],
  ['1,000.50', 100_050],
  [' 20,5 € ', 2050],
  [',5', 50],
  ['0,500', null],
  ['1.000.50', null],
  ['10,00,0', null],
  ['1e9', null],
  ['-1', null],
  ['', null],
])('%j is %s cents', (typed, cents) => {
  expect(readCents(typed)).toBe(cents);
});

test('any amount reads back as either language prints it', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1e10 }), fc.constantFrom('es', 'en', 'es-MX'), (cents, locale) => {
      expect(readCents((cents / 100).toLocaleString(locale))).toBe(cents);
    }),
  );
});

test('names are the same whatever their case, accents or stray spaces', () => {
  expect(sameName('José  Luis', ' JOSE\u00a0lu\u200bis ')).toBe(true);
  expect(sameName('Ana', 'Ane')).toBe(false);
  expect(readName('\u202e\u200b \u0001').reason.key).toBe('nameMissing');
});

test('Portuguese writes money as Portugal does', () => {
  expect(formatEuros(100_000, 'pt').replace(/\s/g, ' ')).toBe('100 000 €');
});

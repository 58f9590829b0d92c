import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { decodeText } from '../../src/lib/decode-text.js';

const QUESTION = '¿Qué río de España pasa por Logroño?;El Ebro\n';

test.each([
  ['utf-8', false],
  ['utf-8', true],
  ['utf-16le', false],
  ['utf-16le', true],
  ['utf-16be', false],
  ['utf-16be', true],
  ['windows-1252', false],
  ['macintosh', false],
])('a line in %s (with a mark: %s) reads as it was typed', (encoding, addBOM) => {
  expect(decodeText(iconv.encode(QUESTION, encoding, { addBOM }))).toBe(QUESTION);
});

test.each(['utf-8', 'windows-1252'])('accents in %s count however late they come', (encoding) => {
  const text = 'R0lGODlh\n'.repeat(50_000) + QUESTION;
  expect(decodeText(iconv.encode(text, encoding)).slice(-QUESTION.length)).toBe(QUESTION);
});

test('one bad byte in a file marked as UTF-8 spoils only itself', () => {
  expect(decodeText(Buffer.concat([Buffer.from(`\uFEFF${QUESTION}`), Buffer.from([0xf1, 0x61])]))).toBe(
    `${QUESTION}\uFFFDa`,
  );
});

test.each(['', 'BMW;coche alemán\n', 'exit\n\x1a'])('%j is text, whatever else it looks like', (text) => {
  expect(decodeText(Buffer.from(text))).toBe(text);
});

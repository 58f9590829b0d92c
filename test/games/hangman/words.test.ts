import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { builtInWords, DIFFICULTIES, THEMES } from '../../../src/games/hangman/web/words.js';
import { alphabetFor, readWord } from '../../../src/quiz/letters.js';

describe.each([
  ['es', '/usr/share/dict/spanish'],
  ['en', '/usr/share/dict/american-english'],
])('the words in %s', (language, dictionary) => {
  const words = THEMES.flatMap((theme) => DIFFICULTIES.flatMap((level) => builtInWords(language, theme, level)));

  test('are at least 400, all different and all playable', () => {
    expect(words.length).toBeGreaterThanOrEqual(400);
    expect(new Set(words).size).toBe(words.length);
    expect(words.filter((word) => readWord(word, alphabetFor(language)) !== word.toUpperCase())).toEqual([]);
  });

  test.skipIf(!existsSync(dictionary) && !process.env.CI)('are in the dictionary', () => {
    const known = new Set(readFileSync(dictionary, 'utf8').split('\n'));
    expect(words.filter((word) => !known.has(word))).toEqual([]);
  });
});

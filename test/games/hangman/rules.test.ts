import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { guess, pictureFor, viewPuzzle } from '../../../src/games/hangman/rules/puzzle.js';
import { Refusal } from '../../../src/lib/refusal.js';
import { ALPHABETS, readWord } from '../../../src/quiz/letters.js';

const puzzleOf = (word, missesAllowed = 6) => ({
  word: readWord(word, ALPHABETS.spanish),
  alphabet: ALPHABETS.spanish,
  missesAllowed,
  tried: '',
});
const after = (word, letters, misses = 6) => viewPuzzle([...letters].reduce(guess, puzzleOf(word, misses)));

describe('guessing', () => {
  test.each([
    ['hola', 'hl', 'H_L_', 2, 0],
    ['banana', 'a', '_A_A_A', 1, 0],
    ['camión', 'oz', '____Ó_', 1, 1],
    ['pingüino', 'ú', '____Ü___', 1, 0],
    ['niño', 'n', 'N___', 1, 0],
    ['niño', 'ñ', '__Ñ_', 1, 0],
    ['nin\u0303o', 'Ñ', '__Ñ_', 1, 0],
    ['Barça', 'c', '___Ç_', 1, 0],
    ['¡r2-d2,  1.º!', '', '¡_2-_2, 1.º!', 0, 0],
  ])('%s after "%s" reads %s', (word, letters, clue, hits, misses) => {
    expect(after(word, letters)).toMatchObject({ clue, hits, misses, missesLeft: 6 - misses });
  });

  test('the sixth miss loses, and only then does the word show', () => {
    expect(after('sol', 'abcde').ending).toBeNull();
    expect(after('sol', 'abcdef').ending).toEqual({ verdict: 'lost', word: 'SOL' });
    expect(after('sol', 'abcdelos').ending).toEqual({ verdict: 'won', word: 'SOL' });
  });

  test.each([
    ['á', 'repeated'],
    ['7', 'notALetter'],
    ['', 'notALetter'],
    ['bc', 'notALetter'],
    ['ß', 'notALetter'],
    ['ж', 'notALetter'],
  ])('"%s" is refused as %s', (letter, key) => {
    expect(guess(guess(puzzleOf('sol'), 'a'), letter).reason.key).toBe(key);
  });
});

describe('set-up', () => {
  test.each([
    ['', ALPHABETS.spanish, 'wordMissing'],
    ['123 !', ALPHABETS.spanish, 'wordMissing'],
    ['a'.repeat(61), ALPHABETS.spanish, 'wordTooLong'],
    ['straße', ALPHABETS.spanish, 'wordUnguessable'],
    ['привет', ALPHABETS.english, 'wordUnguessable'],
    ['niño', ALPHABETS.english, 'wordNeedsSpanish'],
    ['a_b', ALPHABETS.english, 'wordHasBlank'],
  ])('"%s" in %s is refused as %s', (word, language, key) => {
    expect(readWord(word, language)).toMatchObject({ field: 'word', reason: { key } });
  });

  test('any word that is accepted can be won with the keys on offer', () => {
    fc.assert(
      fc.property(
        fc.string({ unit: fc.oneof(fc.constantFrom(...'añÉü -'), fc.string({ unit: 'grapheme', maxLength: 1 })) }),
        (typed) => {
          const word = readWord(typed, ALPHABETS.spanish);
          fc.pre(!(word instanceof Refusal));
          const puzzle = { word, alphabet: ALPHABETS.spanish, missesAllowed: 99, tried: '' };
          expect(viewPuzzle(puzzle).ending).toBeNull();
          expect(viewPuzzle({ ...puzzle, tried: ALPHABETS.spanish }).ending.verdict).toBe('won');
        },
      ),
    );
  });
});

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12])(
  'with %i misses the pictures only go forward, and the last is for losing',
  (allowed) => {
    const pictures = Array.from({ length: allowed + 1 }, (_, misses) => pictureFor(misses, allowed));
    expect(pictures).toEqual(pictures.toSorted());
    expect([pictures.lastIndexOf(0), pictures.indexOf(6)]).toEqual([0, allowed]);
    expect(new Set(pictures).size).toBe(Math.min(7, allowed + 1));
  },
);

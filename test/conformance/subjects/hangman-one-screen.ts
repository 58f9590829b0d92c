import { pick } from '../../../src/engine/random.js';
import { look } from '../../../src/games/hangman/modes/one-screen/web/present.js';
import { ALPHABETS } from '../../../src/quiz/letters.js';
import { ATTEMPTS } from '../../games/hangman/attempts.js';
import { oneScreenSubject } from '../one-screen-subject.js';

const wordsOf = (...words) => words.map((word) => ({ word, hint: null, hintPicture: null }));

export default oneScreenSubject({
  look,
  terms: (random) => ({
    words: wordsOf('SOL', 'ZUMO'),
    alphabet: ALPHABETS.spanish,
    missesAllowed: 1 + random(8),
    art: 'balloons',
  }),
  move: (_show, random) => ({ kind: random(4) ? 'guess' : 'next', number: null, letter: pick(ATTEMPTS, random) }),
  /** No attempt is a Z or a W, so the last word's first letter is hidden, from the teacher too, until it is lost. */
  withOtherSecret({ terms, play, ...show }) {
    const mayBeLost = play.number > 2 || (play.number === 2 && play.tried.length >= terms.missesAllowed);
    return mayBeLost ? null : { ...show, play, terms: { ...terms, words: wordsOf('SOL', 'WUMO') } };
  },
});

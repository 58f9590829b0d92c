import { pick } from '../../../src/engine/random.js';
import { hangman } from '../../../src/games/hangman/rules/game.js';
import { viewPuzzle } from '../../../src/games/hangman/rules/puzzle.js';
import { presentGame } from '../../../src/games/hangman/web/present.js';
import { ALPHABETS } from '../../../src/quiz/letters.js';
import { ATTEMPTS } from '../../games/hangman/attempts.js';
import { player } from '../../support/random.js';

export default {
  game: hangman,
  present: presentGame,
  setup: (random) => ({
    puzzle: {
      word: pick(['AÑO 2000', 'PINGÜINO', '¡HOLA, TÚ!'], random),
      alphabet: ALPHABETS.spanish,
      missesAllowed: 1 + random(12),
      tried: '',
    },
    art: pick(['gallows', 'balloons'], random),
    hint: pick([null, 'Una pista'], random),
    hintPicture: pick([null, { file: 'a.png', description: 'El cielo' }], random),
    drawn: null,
    setter: { id: 'setter', code: 'cdfhjkm' },
    guesser: null,
  }),
  attempt: (_state, random) => [
    player(pick(['friend', 'friend', 'setter'], random)),
    { letter: pick(ATTEMPTS, random) },
  ],
  viewers: () => [player('friend'), player('setter')],
  withOtherSecret(state) {
    const { clue, ending } = viewPuzzle(state.puzzle);
    return ending ? null : { ...state, puzzle: { ...state.puzzle, word: clue.replaceAll('_', 'W') } };
  },
};

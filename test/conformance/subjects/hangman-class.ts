import { pick } from '../../../src/engine/random.js';
import { classHangman } from '../../../src/games/hangman/modes/class/rules/game.js';
import { present } from '../../../src/games/hangman/modes/class/web/present.js';
import { ALPHABETS } from '../../../src/quiz/letters.js';
import { ATTEMPTS } from '../../games/hangman/attempts.js';
import { classSubject, HOST, PUPILS } from '../class-subject.js';

export default classSubject({
  rules: classHangman,
  present,
  setup: (random) => ({
    words: [
      { word: 'SOL', hint: 'Brilla', hintPicture: { file: 'a.png', description: 'El cielo' } },
      { word: 'AÑO 2000', hint: null, hintPicture: null },
      { word: 'ZUMO', hint: null, hintPicture: null },
    ],
    alphabet: ALPHABETS.spanish,
    missesAllowed: 1 + random(8),
    art: 'balloons',
  }),
  attempt: (_play, random) => [
    pick([...PUPILS, HOST], random),
    random(4) === 0
      ? { type: 'next', number: null }
      : { type: 'guess', number: pick([null, null, 1], random), letter: pick(ATTEMPTS, random) },
  ],
  /** No attempt is a Z or a W, so the last word's first letter is hidden until that word is lost. */
  withOtherSecret(play, viewer) {
    const { results = [], tried = '' } = play.progress[viewer.id] ?? {};
    const mayKnow =
      viewer.role === 'host' || play.isOver || (results.length === 2 && tried.length >= play.missesAllowed);
    return mayKnow ? null : { ...play, words: play.words.with(2, { word: 'WUMO', hint: null, hintPicture: null }) };
  },
});

import { pick } from '../../../src/engine/random.js';
import { classTrivia } from '../../../src/games/trivia/modes/class/rules/game.js';
import { present } from '../../../src/games/trivia/modes/class/web/present.js';
import { CARDS, termsOf } from '../../games/trivia/fixtures.js';
import { classSubject, HOST, PUPILS } from '../class-subject.js';
import solo, { turnMove } from './trivia.js';

export default classSubject({
  rules: classTrivia,
  present,
  setup: (random) => ({
    terms: termsOf(2 + random(5), { length: 'short', seconds: pick([30, null], random) }),
    minutes: pick([null, 10], random),
    briskWith: random(2) === 0 ? CARDS : undefined,
  }),
  attempt({ contest }, random) {
    const move = random(15) === 0 ? { kind: 'close' } : turnMove(contest, random);
    return [pick([...PUPILS, HOST], random), { ...move, step: contest.step, cards: CARDS }];
  },
  withOtherSecret: solo.withOtherSecret,
});

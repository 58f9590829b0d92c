import { look } from '../../../src/games/roulette/modes/one-screen/web/present.js';
import { randomLabMove } from '../../games/roulette/random-lab-play.js';
import { oneScreenSubject } from '../one-screen-subject.js';

export default oneScreenSubject({
  look,
  endless: true,
  hasNoSecrets: true,
  terms: (random) => ({ points: 10 + random(200) }),
  move: ({ play }, random) => randomLabMove(play.lab, random)[1],
});

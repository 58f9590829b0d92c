import { rouletteLab } from '../../../src/games/roulette/modes/lab/rules/game.js';
import { present } from '../../../src/games/roulette/modes/lab/web/present.js';
import { randomLabMove } from '../../games/roulette/random-lab-play.js';
import { classSubject } from '../class-subject.js';

export default classSubject({
  rules: rouletteLab,
  present,
  endless: true,
  hasNoSecrets: true,
  setup: (random) => ({ points: 10 + random(200) }),
  attempt: randomLabMove,
});

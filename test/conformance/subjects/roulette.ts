import { roulette } from '../../../src/games/roulette/rules/game.js';
import { presentTable } from '../../../src/games/roulette/web/present.js';
import { HOLDERS, randomMove, randomRules } from '../../games/roulette/random-play.js';
import { player } from '../../support/random.js';

export default {
  game: roulette,
  present: presentTable,
  endless: true,
  hasNoSecrets: true,
  setup: (random) => ({ rules: randomRules(random), archived: 0 }),
  attempt: randomMove,
  viewers: () => HOLDERS.map(player),
};

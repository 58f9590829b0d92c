import type { GameModule } from '../../school/games/game-module.js';
import { rouletteLabMode } from './modes/lab/index.js';
import { oneScreenLabMode } from './modes/one-screen/index.js';
import { messages } from './rules/messages.js';
import { mount } from './web/routes.js';
import { section } from './web/views.js';

export const rouletteModule: GameModule = {
  section,
  blurb: messages.say('blurb'),
  mount,
  classModes: [rouletteLabMode, oneScreenLabMode],
};

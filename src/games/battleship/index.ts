import type { GameModule } from '../../school/games/game-module.js';
import { battleshipClassMode } from './modes/class/index.js';
import { oneScreenBattleshipMode } from './modes/one-screen/index.js';
import { messages } from './rules/messages.js';
import { mount } from './web/routes.js';
import { section } from './web/views.js';

export const battleshipModule: GameModule = {
  section,
  blurb: messages.say('blurb'),
  mount,
  classModes: [battleshipClassMode, oneScreenBattleshipMode],
};

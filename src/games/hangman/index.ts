import type { GameModule } from '../../school/games/game-module.js';
import { hangmanClassMode } from './modes/class/index.js';
import { oneScreenHangmanMode } from './modes/one-screen/index.js';
import { messages } from './rules/messages.js';
import { mount } from './web/routes.js';
import { section } from './web/views.js';

export const hangmanModule: GameModule = {
  section,
  blurb: messages.say('blurb'),
  classModes: [hangmanClassMode, oneScreenHangmanMode],
  mount,
};

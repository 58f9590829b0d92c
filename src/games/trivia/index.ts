import type { GameModule } from '../../school/games/game-module.js';
import { triviaClassMode } from './modes/class/index.js';
import { oneScreenTriviaMode } from './modes/one-screen/index.js';
import { messages } from './rules/messages.js';
import { mount } from './web/routes.js';
import { section } from './web/views.js';

export const triviaModule: GameModule = {
  section,
  blurb: messages.say('blurb'),
  mount,
  classModes: [triviaClassMode, oneScreenTriviaMode],
};

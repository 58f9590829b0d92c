import type { GameModule } from '../../school/games/game-module.js';
import { quizMode } from './modes/class/index.js';
import { climbMode } from './modes/climb/index.js';
import { hotSeatMode } from './modes/hot-seat/index.js';
import { oneScreenQuizMode } from './modes/one-screen/index.js';
import { messages } from './rules/messages.js';
import { mount } from './web/routes.js';
import { section } from './web/views.js';

export const millionaireModule: GameModule = {
  section,
  blurb: messages.say('blurb'),
  classModes: [quizMode, hotSeatMode, climbMode, oneScreenQuizMode],
  mount,
};

import { battleshipModule } from '../games/battleship/index.js';
import { hangmanModule } from '../games/hangman/index.js';
import { millionaireModule } from '../games/millionaire/index.js';
import { rouletteModule } from '../games/roulette/index.js';
import { triviaModule } from '../games/trivia/index.js';
import type { GameModule } from '../school/games/game-module.js';

/** In the order of the home page. */
export const GAMES: GameModule[] = [hangmanModule, rouletteModule, millionaireModule, triviaModule, battleshipModule];

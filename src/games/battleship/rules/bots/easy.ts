import { pick } from '../../../../engine/random.js';
import { type Bot, squaresMarked } from './bot.js';

/** Any square not yet seen. */
export const easy: Bot = (enemy, random) => pick(squaresMarked(enemy, 'unseen'), random);

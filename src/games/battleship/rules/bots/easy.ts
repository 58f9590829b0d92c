import { pick } from '../../../../engine/random.js';
import { type Bot, squaresMarked } from './bot.js';

/** Fires at random at any square that it has not seen. */
export const easy: Bot = (enemy, random) => pick(squaresMarked(enemy, 'unseen'), random);

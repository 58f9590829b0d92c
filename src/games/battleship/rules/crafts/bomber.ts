import { type Craft, defineCraft } from '../craft.js';

export const bomber: Craft = defineCraft({
  kind: 'aircraft',
  symbol: '⇶',
  drawing: `
    .....   .##..   ..#..   ..##.
    ..#..   ..#..   #.#.#   ..#..
    #####   ####.   #####   .####
    #.#.#   ..#..   ..#..   ..#..
    ..#..   .##..   .....   ..##.
  `,
});

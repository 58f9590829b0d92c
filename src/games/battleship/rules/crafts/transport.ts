import { type Craft, defineCraft } from '../craft.js';

export const transport: Craft = defineCraft({
  kind: 'aircraft',
  symbol: '⇋',
  drawing: `
    ..#..   .#...   ..#..   ...#.
    ..#..   ..#..   #.#.#   ..#..
    .###.   #####   .###.   #####
    #.#.#   ..#..   ..#..   ..#..
    ..#..   .#...   ..#..   ...#.
  `,
});

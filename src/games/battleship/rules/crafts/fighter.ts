import { type Craft, defineCraft } from '../craft.js';

export const fighter: Craft = defineCraft({
  kind: 'aircraft',
  symbol: '⇄',
  drawing: `
    .....   .....   ..#..   .....
    ..#..   ..#..   ..#..   ..#..
    .###.   ####.   .###.   .####
    ..#..   ..#..   ..#..   ..#..
    ..#..   .....   .....   .....
  `,
});

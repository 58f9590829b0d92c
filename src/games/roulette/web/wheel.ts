export type Colour = 'red' | 'black' | 'green';

/** The pockets run clockwise from the top, as in public/pictures/roulette-wheel.svg. Red and black alternate. */
const POCKET_ORDER: number[] = [
  0, 32, 15, 19, 4, 21, 2, 25, 17, 34, 6, 27, 13, 36, 11, 30, 8, 23, 10, 5, 24, 16, 33, 1, 20, 14, 31, 9, 22, 18, 29, 7,
  28, 12, 35, 3, 26,
];

export function colourOf(number: number): Colour {
  if (number === 0) return 'green';
  return POCKET_ORDER.indexOf(number) % 2 === 1 ? 'red' : 'black';
}

/** The turn, in degrees, that brings a number to the top. */
export function angleOf(number: number): number {
  return -Math.round((POCKET_ORDER.indexOf(number) * 3600) / POCKET_ORDER.length) / 10;
}

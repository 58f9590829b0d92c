import * as z from 'zod';
import { Board } from '../board.js';
import { ORIENTATIONS } from '../craft.js';
import { CRAFT_NAMES } from '../crafts/index.js';
import { otherSide, type Pair, type Side } from '../sides.js';
import { LARGEST_SIZE, pointAt, SMALLEST_SIZE, type Space } from '../space.js';

export const sideSchema = z.literal([0, 1]);

const fleetSchema = z.array(
  z.object({
    craft: z.enum(CRAFT_NAMES),
    orientation: z.enum(ORIENTATIONS),
    position: z.object({ x: z.int(), y: z.int(), z: z.int() }),
  }),
);

/** Two sides' fleets and shots. It knows nothing of who plays them, so a match can hold any number. */
export const duelSchema = z.object({
  space: z.object({ dimensions: z.literal([2, 3]), size: z.int().min(SMALLEST_SIZE).max(LARGEST_SIZE) }),
  fleets: z.tuple([fleetSchema, fleetSchema]),
  ready: z.tuple([z.boolean(), z.boolean()]),
  /** Who fired and at which square, in order. */
  shots: z.array(z.tuple([sideSchema, z.int()])),
  turn: sideSchema,
  /** `stopped` has no winner: a script ran out of shots, or nobody came to play. */
  ending: z.object({ cause: z.enum(['sunk', 'resigned', 'stopped']), winner: sideSchema.nullable() }).nullable(),
});
export type Duel = z.infer<typeof duelSchema>;
export type Ending = NonNullable<Duel['ending']>;

export function newDuel(space: Space): Duel {
  return { space, fleets: [[], []], ready: [false, false], shots: [], turn: 0, ending: null };
}

export function withSide<T>([first, second]: Pair<T>, side: Side, value: T): Pair<T> {
  return side === 0 ? [value, second] : [first, value];
}

/** Each side's own board, with every shot so far. */
export function boardsOf({ space, fleets, shots }: Duel): Pair<Board> {
  const boards: Pair<Board> = [new Board(space, fleets[0]), new Board(space, fleets[1])];
  for (const [side, square] of shots) boards[otherSide(side)].shoot(pointAt(space, square));
  return boards;
}

/** The duel as it stood after so many shots. */
export function rewound(duel: Duel, shots: number): Duel {
  const next = duel.shots[shots];
  return next ? { ...duel, shots: duel.shots.slice(0, shots), turn: next[0], ending: null } : duel;
}

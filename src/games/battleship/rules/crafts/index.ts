import { battleship } from './battleship.js';
import { bomber } from './bomber.js';
import { carrier } from './carrier.js';
import { cruiser } from './cruiser.js';
import { destroyer } from './destroyer.js';
import { fighter } from './fighter.js';
import { transport } from './transport.js';

/** In the order in which the random player places them. */
export const CRAFTS = {
  Battleship: battleship,
  Carrier: carrier,
  Cruiser: cruiser,
  Destroyer: destroyer,
  Bomber: bomber,
  Fighter: fighter,
  Transport: transport,
};
export type CraftName = keyof typeof CRAFTS;

export function isCraftName(name: string): name is CraftName {
  return Object.hasOwn(CRAFTS, name);
}

export const CRAFT_NAMES: CraftName[] = Object.keys(CRAFTS).filter(isCraftName);

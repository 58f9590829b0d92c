import type { Entry } from './contents.js';

export const DIRECTIONS = ['top', 'up', 'down', 'end'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** Each run of chosen entries passes the one before it. */
function raised(entries: Entry[], chosen: Set<number>): Entry[] {
  const result: Entry[] = [];
  for (const entry of entries) {
    const last = result.at(-1);
    const passes = chosen.has(entry.id) && last !== undefined && !chosen.has(last.id);
    result.splice(result.length - Number(passes), 0, entry);
  }
  return result;
}

/** The chosen entries keep their own order. A step passes one of the `listed`, so that it shows in a search's list too. */
export function reordered(entries: Entry[], chosen: Set<number>, listed: Set<number>, direction: Direction): Entry[] {
  if (direction === 'top' || direction === 'end') {
    const moving = entries.filter(({ id }) => chosen.has(id));
    const rest = entries.filter(({ id }) => !chosen.has(id));
    return direction === 'top' ? [...moving, ...rest] : [...rest, ...moving];
  }
  const seen = entries.filter(({ id }) => listed.has(id));
  const stepped = direction === 'up' ? raised(seen, chosen) : raised(seen.reverse(), chosen).reverse();
  let next = 0;
  return entries.map((entry) => (listed.has(entry.id) ? (stepped[next++] ?? entry) : entry));
}

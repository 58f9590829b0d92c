import { setImmediate as nextTurn } from 'node:timers/promises';

const SLICE_MS = 5;

/** `map` that lets other requests in every few milliseconds, so that a long bank never holds up a class. */
export async function mapInSlices<T, Mapped>(items: readonly T[], map: (item: T) => Mapped): Promise<Mapped[]> {
  const mapped: Mapped[] = [];
  let pauseAt = performance.now() + SLICE_MS;
  for (const item of items) {
    mapped.push(map(item));
    if (performance.now() < pauseAt) continue;
    await nextTurn();
    pauseAt = performance.now() + SLICE_MS;
  }
  return mapped;
}

export async function filterInSlices<T>(items: readonly T[], keeps: (item: T) => boolean): Promise<T[]> {
  const kept = await mapInSlices(items, keeps);
  return items.filter((_, index) => kept[index]);
}

/** For indexes that the rules themselves stored, which can only be wrong in a damaged match. */
export function itemAt<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`There is no item ${index}`);
  return item;
}

export function total(counts: readonly number[]): number {
  return counts.reduce((sum, count) => sum + count, 0);
}

/** Each count's share of them all, rounded. All are 0 while nothing has been counted. */
export function percentsOf(counts: readonly number[]): number[] {
  const whole = Math.max(1, total(counts));
  return counts.map((count) => Math.round((count * 100) / whole));
}

/** The `count` whole numbers that begin at `first`. */
export function range(count: number, first = 0): number[] {
  return Array.from({ length: count }, (_, index) => first + index);
}

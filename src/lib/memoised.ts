/** A function that works out its result once for each object, which must never change. */
export function memoised<Key extends object, Result>(workOut: (key: Key) => Result): (key: Key) => Result {
  const known = new WeakMap<Key, Result>();
  return (key: Key): Result => {
    const found = known.get(key);
    if (found !== undefined) return found;
    const result = workOut(key);
    known.set(key, result);
    return result;
  };
}

/** Like `memoised`, for a function of more arguments: each object keeps its last result, for as long as they are the same. */
export function memoisedLast<Key extends object, More extends unknown[], Result>(
  workOut: (key: Key, ...more: More) => Result,
): (key: Key, ...more: More) => Result {
  const known = new WeakMap<Key, { more: More; result: Result }>();
  return (key: Key, ...more: More): Result => {
    const found = known.get(key);
    if (found?.more.every((value, index) => value === more[index])) return found.result;
    const result = workOut(key, ...more);
    known.set(key, { more, result });
    return result;
  };
}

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

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** Whether two pieces of plain data are equal. It is quick where they share parts, as one view and the next do. */
export function isSameData(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!isRecord(one) || !isRecord(other)) return false;
  if (Array.isArray(one) || Array.isArray(other)) {
    const isAlike = Array.isArray(one) && Array.isArray(other) && one.length === other.length;
    return isAlike && one.every((item, index) => isSameData(item, other[index]));
  }
  const [keys, otherKeys] = [Object.keys(one), Object.keys(other)];
  return (
    keys.length === otherKeys.length &&
    keys.every((key, index) => key === otherKeys[index] && isSameData(one[key], other[key]))
  );
}

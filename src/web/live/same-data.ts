/** Whether two pieces of plain data are equal. It is quick where they share parts, as one view and the next do. */
export function isSameData(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return false;
  if (Array.isArray(one) || Array.isArray(other)) {
    const isAlike = Array.isArray(one) && Array.isArray(other) && one.length === other.length;
    return isAlike && one.every((item, index) => isSameData(item, other[index]));
  }
  return isSameData(Object.keys(one), Object.keys(other)) && isSameData(Object.values(one), Object.values(other));
}

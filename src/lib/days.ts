export const DAY_MS = 86_400_000;

/** Says whether a time that was read from the computer's clock is long enough ago. */
export type IsOld = (stamp: number) => boolean;

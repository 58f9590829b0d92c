export const DAY_MS = 86_400_000;

/** Says whether a time that was read from the computer's clock is long enough ago. */
export type IsOld = (stamp: number) => boolean;

/** The date in the server's time zone, as YYYY-MM-DD. */
export function localDay(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

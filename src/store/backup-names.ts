/** Where the daily backups are kept, inside the data folder. */
export const BACKUPS_FOLDER = 'backups';

/** The date in a backup's name, such as 2026-09-14. */
export function dateInName(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

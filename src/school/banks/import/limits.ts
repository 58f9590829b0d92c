const MEGABYTE: number = 1024 * 1024;
export const MOST_MEGABYTES = 20;
export const MOST_BYTES: number = MOST_MEGABYTES * MEGABYTE;
export const MOST_QUESTIONS = 10_000;

export const MOST_UNPACKED_MEGABYTES = 60;
export const MOST_UNPACKED_BYTES: number = MOST_UNPACKED_MEGABYTES * MEGABYTE;
export const MOST_ZIP_ENTRIES = 5000;
export const MOST_CELLS = 3_000_000;
export const MOST_LINES = 200_000;
export const MOST_ROWS = 100_000;
export const MOST_COLUMNS = 200;
export const DEEPEST_XML = 40;

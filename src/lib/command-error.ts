/** A failure that the user can fix. It is printed as one line, with no stack trace, and exits 1. */
export class CommandError extends Error {}

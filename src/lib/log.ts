/** Tells whoever runs the server about something that went wrong. */
export type Log = (message: string, error?: unknown) => void;

export const logToStderr: Log = (message: string, error?: unknown): void => {
  console.error(`${new Date().toISOString()} ${message}`, ...(error === undefined ? [] : [error]));
};

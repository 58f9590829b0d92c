/** A problem with the data folder that whoever runs the server can fix; its message is one clear line. */
export class DataFolderError extends Error {}

export class NewerFormatError extends DataFolderError {
  constructor(path: string) {
    super(`${path} was written by a newer Recreo. Update Recreo; nothing was changed.`);
  }
}

/** A change that did not reach the disk. */
export class WriteError extends Error {}

export function isDiskFull(error: unknown): boolean {
  return ['ENOSPC', 'EDQUOT'].includes(errorCode(error));
}

export function errorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

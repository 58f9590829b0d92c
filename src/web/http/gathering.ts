import type { NextFunction, Request, RequestHandler, Response } from 'express';

/** With this many forms under way at once, many people are playing. */
const BUSY = 3;
const GAP_MS = 30;
const ENOUGH = 16;
/** When no form has come for this long, the rush is over and the last of it need not wait. */
const LULL_MS = 8;

/**
 * Lets the forms of a busy server through in groups. A group shares one sync of the disk, and each step is quicker
 * for having just been done. A quiet server holds nothing back.
 */
export function gatherForms(): RequestHandler {
  let underWay = 0;
  /** Null while the server is quiet. */
  let held: NextFunction[] | null = null;
  let timer: NodeJS.Timeout | undefined;
  let lull: NodeJS.Timeout | undefined;

  const beginGroup = (): void => {
    held = [];
    timer = setTimeout(release, GAP_MS);
  };
  const release = (): void => {
    const group = held ?? [];
    clearTimeout(timer);
    clearTimeout(lull);
    held = null;
    if (group.length >= BUSY) beginGroup();
    for (const next of group) next();
  };

  return (request: Request, response: Response, next: NextFunction): void => {
    if (request.method !== 'POST') {
      next();
    } else if (held) {
      clearTimeout(lull);
      if (held.push(next) >= ENOUGH) release();
      else lull = setTimeout(release, LULL_MS);
    } else {
      response.once('close', () => underWay--);
      if (++underWay >= BUSY) beginGroup();
      next();
    }
  };
}

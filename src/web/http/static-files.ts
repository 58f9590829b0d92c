import type { ErrorRequestHandler, NextFunction, Request, RequestHandler, Response } from 'express';
import expressStaticGzip from 'express-static-gzip';
import { statusOf } from './problem.js';

/** A player asks for a range of the sound itself, and could not use a slice of its compressed copy. */
function uncompressedRanges({ headers }: Request, _response: Response, next: NextFunction): void {
  if (headers.range) headers['accept-encoding'] = 'identity';
  next();
}

/** A range or a condition that cannot be met gets only its status, since the file's own headers are already set. */
function answerUnmet(error: unknown, _request: Request, response: Response, next: NextFunction): void {
  for (const header of ['Content-Encoding', 'Content-Type', 'Cache-Control']) {
    if (!response.headersSent) response.removeHeader(header);
  }
  const status = statusOf(error);
  if (status === 412 || status === 416) response.status(status).end();
  else next(error);
}

/** Serves the built files, precompressed and cached for good, since a changed file gets a new name. */
export function staticFiles(folder: string): (RequestHandler | ErrorRequestHandler)[] {
  const serve = expressStaticGzip(folder, {
    enableBrotli: true,
    orderPreference: ['br'],
    index: false,
    serveStatic: { immutable: true, maxAge: 365 * 86_400_000, redirect: false },
  });
  return [uncompressedRanges, serve, answerUnmet];
}

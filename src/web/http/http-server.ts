import { createServer, IncomingMessage, type Server, ServerResponse } from 'node:http';
import type { Express } from 'express';

/** Longer than a proxy's or a browser's, so that they are the ones to close an idle connection. */
const KEEP_ALIVE_MS = 125_000;

/**
 * Express normally changes the prototype of each request and response, and V8 then handles them slowly. This server
 * creates them with Express's prototypes already in place, so that nothing has to change.
 */
export function createHttpServer(app: Express): Server {
  class AppRequest extends IncomingMessage {}
  class AppResponse<Request extends IncomingMessage> extends ServerResponse<Request> {}
  app.request = Object.setPrototypeOf(AppRequest.prototype, app.request);
  app.response = Object.setPrototypeOf(AppResponse.prototype, app.response);
  return createServer(
    { IncomingMessage: AppRequest, ServerResponse: AppResponse, keepAliveTimeout: KEEP_ALIVE_MS },
    app,
  );
}

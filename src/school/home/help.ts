import { Router } from 'express';
import { show } from '../../web/http/reply.js';
import { route, type Visit } from '../../web/http/visit.js';
import { messages } from './messages.js';
import { views } from './views.js';

/** The server's other addresses are told only to someone sitting at it. */
function addressesFor({ publicOrigin, reachableHosts, request }: Visit): string[] {
  const isAtServer = /^(::1|(::ffff:)?127\.)/.test(request.ip ?? '');
  const others = isAtServer ? reachableHosts.map((host) => `http://${host}:${request.socket.localPort}`) : [];
  return [...new Set([publicOrigin, ...others])];
}

export function helpRoutes(): Router {
  return Router().get(
    '/help',
    route((visit) =>
      show(visit, {
        title: messages.say('helpTitle'),
        stage: views.template('help', { addresses: addressesFor(visit), isAlone: visit.isAlone }),
      }),
    ),
  );
}

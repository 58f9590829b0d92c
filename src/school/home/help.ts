import { Router } from 'express';
import { Refusal } from '../../lib/refusal.js';
import { networkAdapters } from '../../web/http/adapters.js';
import { isPublic } from '../../web/http/addresses.js';
import { redirect, refuse, show } from '../../web/http/reply.js';
import { route, type Visit } from '../../web/http/visit.js';
import type { Screen } from '../../web/render/screen.js';
import { ADDRESS } from '../settings/address.js';
import type { Settings } from '../settings/settings.js';
import type { Auth } from '../teachers/auth.js';
import { messages } from './messages.js';
import { views } from './views.js';

/** The page that says why pupils cannot connect, where any teacher at the server can show them another of its addresses. */
export function helpRoutes({ auth, settings }: { auth: Auth; settings: Settings }): Router {
  /** The server's other addresses are told only to someone sitting at it, and a public address stands for them all. */
  function hostsFor(visit: Visit): string[] {
    return visit.isAtServer && !isPublic(settings.get(ADDRESS)) ? visit.reachableHosts : [];
  }

  async function helpScreen(visit: Visit): Promise<Screen> {
    const hosts = hostsFor(visit);
    const others = hosts.map((host) => `http://${host}:${visit.request.socket.localPort}`);
    const adapters = networkAdapters().filter(({ address }) => hosts.includes(address));
    const stage = views.template('help', {
      addresses: [...new Set([visit.publicOrigin, ...others])],
      isAlone: visit.isAlone,
      isPublic: isPublic(settings.get(ADDRESS)),
      choices: adapters.map(({ name, address }) => ({ value: address, label: `${address} (${name})` })),
      chosen: settings.get(ADDRESS),
      isTeacher: (await auth.teacherOf(visit)) !== undefined,
      saved: visit.query.has('saved'),
    });
    return { title: messages.say('helpTitle'), path: '/help', stage };
  }

  async function choose(visit: Visit): Promise<void> {
    const address = visit.form.text('address');
    const hosts = hostsFor(visit);
    const isOffered = hosts.includes(address) || (address === '' && hosts.length > 0);
    const refusals = isOffered
      ? await settings.set(new Map([[ADDRESS.key, address]]))
      : [new Refusal(messages.say('addressGone'))];
    if (refusals.length > 0) refuse(visit, await helpScreen(visit), refusals);
    else redirect(visit, '/help?saved');
  }

  return Router()
    .get(
      '/help',
      route(async (visit) => show(visit, await helpScreen(visit))),
    )
    .post('/help', auth.route(choose));
}

import { Router } from 'express';
import type { Site } from '../../app/services.js';
import { asLanguage } from '../../lib/i18n/language.js';
import { Refusal } from '../../lib/refusal.js';
import { PREFERENCES, type Preference, withPreference } from '../../web/http/preferences.js';
import { redirect, refuse, show } from '../../web/http/reply.js';
import { route, type Visit } from '../../web/http/visit.js';
import type { Screen } from '../../web/render/screen.js';
import { models, ViewFolder } from '../../web/render/view-folder.js';
import { displayCode } from './codes.js';
import { messages } from './messages.js';

interface MePage {
  returnCode: string | null;
  preferences: { name: Preference; on: boolean }[];
}

export const views = new ViewFolder('school/players', messages, models<{ me: MePage }>());

async function meScreen(visit: Visit, { players }: Site): Promise<Screen> {
  return {
    title: messages.say('title'),
    path: '/me',
    stage: views.template('me', {
      returnCode: visit.playerId ? displayCode(await players.returnCodeOf(visit.playerId)) : null,
      preferences: PREFERENCES.map((name) => ({ name, on: visit.prefers(name) })),
    }),
  };
}

export function playerRoutes(site: Site, leaveRoom: (visit: Visit) => Promise<void>): Router {
  return Router()
    .get(
      ['/me', '/me/return'],
      route(async (visit) => show(visit, await meScreen(visit, site))),
    )
    .post(
      '/me/return',
      route(async (visit) => {
        const found = await site.codes.resolve('return', visit.form.text('code'), visit.sessionId);
        if (typeof found !== 'string') {
          const refusal = found ?? new Refusal(messages.say('unknownReturnCode'), 'code');
          return refuse(visit, await meScreen(visit, site), refusal);
        }
        await leaveRoom(visit);
        await visit.renewSession({ language: visit.facts.language, switched: visit.facts.switched, playerId: found });
        redirect(visit, '/');
      }),
    )
    .post(
      '/me/forget',
      route(async (visit) => {
        await leaveRoom(visit);
        await visit.renewSession({ language: visit.facts.language });
        redirect(visit, '/');
      }),
    )
    .post(
      '/me/preferences',
      route(async (visit) => {
        const { form } = visit;
        await visit.changeFacts((facts) => ({
          ...facts,
          language: asLanguage(form.text('language')) ?? facts.language,
          switched: PREFERENCES.reduce(
            (switched, name) => (form.has(name) ? withPreference(switched, name, form.text(name) === 'on') : switched),
            facts.switched ?? [],
          ),
        }));
        redirect(visit, form.localPath('back'));
      }),
    );
}

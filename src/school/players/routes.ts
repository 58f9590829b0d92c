import { Router } from 'express';
import type { PlayerId } from '../../engine/game.js';
import { asLanguage } from '../../lib/i18n/language.js';
import { displayCode } from '../../lib/ids.js';
import { Refusal } from '../../lib/refusal.js';
import { PREFERENCES, type Preference, withPreference } from '../../web/http/preferences.js';
import { redirect, refuse, show } from '../../web/http/reply.js';
import { route, type Visit } from '../../web/http/visit.js';
import type { Screen } from '../../web/render/screen.js';
import { models, ViewFolder } from '../../web/render/view-folder.js';
import type { Codes } from './codes.js';
import { messages } from './messages.js';
import type { Players } from './players.js';

interface MePage {
  returnCode: string | null;
  preferences: { name: Preference; on: boolean }[];
}

export const views = new ViewFolder(
  'school/players',
  messages,
  models<{ me: MePage; 'not-me': { returnCode: string; name: string | undefined } }>(),
);

async function meScreen(visit: Visit, players: Players): Promise<Screen> {
  return {
    title: messages.say('title'),
    path: '/me',
    stage: views.template('me', {
      returnCode: visit.playerId ? displayCode(await players.returnCodeOf(visit.playerId)) : null,
      preferences: PREFERENCES.map((name) => ({ name, on: visit.prefers(name) })),
    }),
  };
}

interface PlayerServices {
  players: Players;
  codes: Codes;
  leaveRoom(visit: Visit): Promise<void>;
  /** The player has left this browser, which `heir` now uses, if anyone. */
  leaveGames(playerId: PlayerId, heir: PlayerId | null): Promise<void>;
}

/** The last chance to write down the return code. */
async function confirmForgetting(visit: Visit, players: Players): Promise<void> {
  if (!visit.playerId) return redirect(visit, '/');
  const returnCode = displayCode(await players.returnCodeOf(visit.playerId));
  const name = (await players.get(visit.playerId)).people[0]?.name;
  show(visit, { title: messages.say('notMe'), stage: views.template('not-me', { returnCode, name }) });
}

export function playerRoutes({ players, codes, leaveRoom, leaveGames }: PlayerServices): Router {
  return Router()
    .get(
      ['/me', '/me/return'],
      route(async (visit) => show(visit, await meScreen(visit, players))),
    )
    .post(
      '/me/return',
      route(async (visit) => {
        const found = await codes.resolve('return', visit.form.text('code'), visit.sessionId);
        if (typeof found !== 'string') {
          const refusal = found ?? new Refusal(messages.say('unknownReturnCode'), 'code');
          return refuse(visit, await meScreen(visit, players), refusal);
        }
        await leaveRoom(visit);
        if (visit.playerId && visit.playerId !== found) await leaveGames(visit.playerId, found);
        await visit.renewSession({
          browser: visit.session.browser,
          language: visit.session.language,
          switched: visit.session.switched,
          playerId: found,
        });
        redirect(visit, '/');
      }),
    )
    .get(
      '/me/forget',
      route((visit) => confirmForgetting(visit, players)),
    )
    .post(
      '/me/forget',
      route(async (visit) => {
        await leaveRoom(visit);
        if (visit.playerId) await leaveGames(visit.playerId, null);
        await visit.renewSession({ browser: visit.session.browser, language: visit.session.language });
        redirect(visit, '/');
      }),
    )
    .post(
      '/me/preferences',
      route(async (visit) => {
        const { form } = visit;
        await visit.updateSession((session) => ({
          ...session,
          language: asLanguage(form.text('language')) ?? session.language,
          switched: PREFERENCES.reduce(
            (switched, name) => (form.has(name) ? withPreference(switched, name, form.text(name) === 'on') : switched),
            session.switched ?? [],
          ),
        }));
        redirect(visit, form.localPath('back'));
      }),
    );
}

import { Router } from 'express';
import type { PlayerId } from '../../../engine/game.js';
import { newId } from '../../../lib/ids.js';
import type { GameServices, MountedGame, Unfinished } from '../../../school/games/game-module.js';
import { redirect, refuse, show } from '../../../web/http/reply.js';
import { route, type Visit } from '../../../web/http/visit.js';
import { battleship } from '../rules/game.js';
import { messages } from '../rules/messages.js';
import { DOWNLOADS, sendDownload } from './downloads.js';
import { readArrangement, readJoin, readSetup, readShot } from './forms.js';
import { LIMITS } from './limits.js';
import { addresses, presentGame, resignModal, whyClosed } from './present.js';
import { replayScreen } from './present-replay.js';
import { rulesScreen, setupScreen, watchScreen } from './present-setup.js';
import { enterRematch, type Games, rematchLedger } from './rematch.js';
import { keepUploads, readScriptedGame } from './watch.js';

type Services = Pick<GameServices, 'engine' | 'matchService' | 'players' | 'codes' | 'random'>;

export function mount({ engine, matchService, players, codes, random }: Services): MountedGame {
  const matches: Games = engine.open(
    battleship,
    rematchLedger((id, change) => matches.amend(id, change)),
  );

  const start = async (visit: Visit): Promise<void> => {
    const setup = readSetup(visit, players, codes);
    if (Array.isArray(setup)) return refuse(visit, await setupScreen(visit, players, random), setup);
    redirect(visit, `/battleship/${await matchService.start(visit, matches, setup)}`);
  };

  const watch = async (visit: Visit): Promise<void> => {
    matchService.countNewGame(await visit.player());
    const setup = await readScriptedGame(visit, random);
    if (Array.isArray(setup)) {
      visit.form = keepUploads(visit.form);
      return refuse(visit, watchScreen(visit), setup);
    }
    const { id } = await matches.start(newId(), visit.language, setup);
    redirect(visit, `/battleship/${id}/replay?shot=0&play=on`);
  };

  const rematch = async (visit: Visit): Promise<void> => {
    const { id, viewer } = await pages.viewOf(visit);
    const playerId = await visit.player();
    matchService.countNewGame(playerId);
    const nextId = await enterRematch(matches, id, viewer, visit.language);
    // The rematch has the same seats, so whoever adopted this match must adopt that one too.
    if (viewer.id !== playerId) await players.remember(playerId, battleship.id, nextId, viewer.id);
    redirect(visit, `/battleship/${nextId}`);
  };

  const replay = async (visit: Visit): Promise<void> => {
    const match = await pages.viewOf(visit);
    if (match.view.finishedDuel) show(visit, replayScreen(match, match.view.finishedDuel, visit));
    else redirect(visit, match.path);
  };

  const router = Router();
  const get = (path: string, handle: (visit: Visit) => void | Promise<void>): Router => router.get(path, route(handle));
  get('/battleship', async (visit) => show(visit, await setupScreen(visit, players, random)));
  get('/battleship/rules', (visit) => show(visit, rulesScreen()));
  get('/battleship/watch', (visit) => show(visit, watchScreen(visit)));
  get('/battleship/:id/replay', replay);
  get('/battleship/:id/rematch', async (visit) => redirect(visit, (await pages.viewOf(visit)).path));
  for (const [file, visualiser] of Object.entries(DOWNLOADS)) {
    get(`/battleship/:id/${file}`, async (visit) => sendDownload(visit, await pages.viewOf(visit), file, visualiser));
  }
  router.post('/battleship', route(start));
  router.post('/battleship/watch', route(watch));
  router.post('/battleship/:id/rematch', route(rematch));

  const pages = matchService
    .pages(router, matches, { pattern: '/battleship/:id', present: presentGame, whyClosed })
    .action('join', (visit) => readJoin(visit, players))
    .action('place', (visit, getMatch) => readArrangement(visit.form, addresses(getMatch(), visit).layer))
    .action('fire', (visit, getMatch) => readShot(visit.form, addresses(getMatch(), visit).layer))
    .action('resign', () => ({ kind: 'resign' }), resignModal);

  return {
    router,
    largeForms: [{ path: /^\/battleship\/watch$/, bytes: LIMITS.scriptFormBytes, refusesLargeFiles: true }],
    async unfinished(id: string, player: PlayerId): Promise<Unfinished | null> {
      const match = await pages.unfinished(id, player);
      if (!match) return null;
      const { space, shotCount } = match.view.duel;
      return {
        path: match.path,
        summary: messages.say('summary', { ...space, shots: shotCount }),
        givingUp: messages.say('givingUp'),
        giveUp: () => matches.play(id, match.viewer, { kind: 'resign' }),
      };
    },
  };
}

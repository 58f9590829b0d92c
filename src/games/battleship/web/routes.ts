import { Router } from 'express';
import type { Site } from '../../../app/services.js';
import type { PlayerId } from '../../../engine/game.js';
import { newId } from '../../../lib/ids.js';
import type { MountedGame, Unfinished } from '../../../school/games/game-module.js';
import { notFound, Problem } from '../../../web/http/problem.js';
import { redirect, refuse, show } from '../../../web/http/reply.js';
import { route, type Visit } from '../../../web/http/visit.js';
import { MatchPages } from '../../../web/matches/match-pages.js';
import { spendNewGame, startMatch } from '../../../web/matches/new-match.js';
import { battleship, rematchOf } from '../rules/game.js';
import { messages } from '../rules/messages.js';
import { DOWNLOADS, sendDownload } from './downloads.js';
import { readArrangement, readJoin, readSetup, readShot } from './forms.js';
import { LIMITS } from './limits.js';
import { addresses, presentGame, resignModal } from './present.js';
import { replayScreen } from './present-replay.js';
import { rulesScreen, setupScreen, watchScreen } from './present-setup.js';
import { readScriptedGame } from './watch.js';

export function mount(site: Site): MountedGame {
  const matches = site.openMatches(battleship);

  const start = async (visit: Visit): Promise<void> => {
    const setup = readSetup(visit);
    if (Array.isArray(setup)) return refuse(visit, await setupScreen(visit), setup);
    redirect(visit, `/battleship/${await startMatch(visit, matches, setup)}`);
  };

  const watch = async (visit: Visit): Promise<void> => {
    spendNewGame(visit, await visit.player());
    const setup = await readScriptedGame(visit);
    if (Array.isArray(setup)) return refuse(visit, watchScreen(visit), setup);
    const { id } = await matches.start(newId(), visit.language, setup);
    redirect(visit, `/battleship/${id}/replay?shot=0&play=on`);
  };

  // The first request stores the next match's id, so both players reach the same match even if they ask at once.
  const rematch = async (visit: Visit): Promise<void> => {
    const { id, viewer } = await pages.see(visit);
    spendNewGame(visit, await visit.player());
    const played = await matches.play(id, viewer, { kind: 'rematch', id: newId() });
    if (played?.refusal) throw new Problem(422, played.refusal.reason);
    if (!played?.after.state.rematch) throw notFound();
    await matches.start(played.after.state.rematch.id, visit.language, rematchOf(played.after.state));
    redirect(visit, `/battleship/${played.after.state.rematch.id}`);
  };

  const replay = async (visit: Visit): Promise<void> => {
    const match = await pages.see(visit);
    if (match.view.record) show(visit, replayScreen(match, match.view.record, visit));
    else redirect(visit, match.path);
  };

  const router = Router();
  const get = (path: string, handle: (visit: Visit) => void | Promise<void>): Router => router.get(path, route(handle));
  get('/battleship', async (visit) => show(visit, await setupScreen(visit)));
  get('/battleship/rules', (visit) => show(visit, rulesScreen()));
  get('/battleship/watch', (visit) => show(visit, watchScreen(visit)));
  get('/battleship/:id/replay', replay);
  get('/battleship/:id/rematch', async (visit) => redirect(visit, (await pages.see(visit)).path));
  for (const [file, visualiser] of Object.entries(DOWNLOADS)) {
    get(`/battleship/:id/${file}`, async (visit) => sendDownload(visit, await pages.see(visit), file, visualiser));
  }
  router.post('/battleship', route(start));
  router.post('/battleship/watch', route(watch));
  router.post('/battleship/:id/rematch', route(rematch));

  const pages = new MatchPages(router, matches, { pattern: '/battleship/:id', present: presentGame })
    .action('join', readJoin)
    .action('place', (visit, see) => readArrangement(visit.form, addresses(see(), visit).layer))
    .action('fire', (visit, see) => readShot(visit.form, addresses(see(), visit).layer))
    .action('resign', () => ({ kind: 'resign' }), resignModal);

  return {
    router,
    largeForms: [{ path: /^\/battleship\/watch$/, bytes: LIMITS.scriptFormBytes }],
    async unfinished(id: string, player: PlayerId): Promise<Unfinished | null> {
      const match = await pages.unfinished(id, player);
      if (!match) return null;
      const { space, shotCount } = match.view.duel;
      return { path: match.path, summary: messages.say('summary', { ...space, shots: shotCount }) };
    },
  };
}

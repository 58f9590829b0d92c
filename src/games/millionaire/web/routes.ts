import { type RequestHandler, Router } from 'express';
import type { Site } from '../../../app/services.js';
import type { PlayerId } from '../../../engine/game.js';
import type { Match } from '../../../engine/match.js';
import { Refusal } from '../../../lib/refusal.js';
import type { MountedGame, Unfinished } from '../../../school/games/game-module.js';
import { readName } from '../../../school/players/person.js';
import { redirect, refuse, show } from '../../../web/http/reply.js';
import { route, type Visit } from '../../../web/http/visit.js';
import { MatchPages } from '../../../web/matches/match-pages.js';
import { startMatch } from '../../../web/matches/new-match.js';
import type { Screen } from '../../../web/render/screen.js';
import { millionaire, type Setup, type State } from '../rules/game.js';
import { messages } from '../rules/messages.js';
import { readDeck, readMove } from './forms.js';
import { creditsModal, presentGame, walkModal } from './present.js';
import { bestScreen, rulesScreen, setupScreen, welcomeScreen } from './present-lobby.js';
import { BestResults } from './records/best-results.js';
import { SeenQuestions } from './records/seen-questions.js';

export function mount(site: Site): MountedGame {
  const best = new BestResults(site.store);
  const seenQuestions = new SeenQuestions(site.store, site.players);
  const matches = site.openMatches(millionaire, {
    mark: (state: State): string | null => (millionaire.isOver(state) ? 'over' : null),
    async record(match: Match<State>): Promise<void> {
      await Promise.all([best.record(match), seenQuestions.record(match)]);
    },
  });

  const start = async (visit: Visit): Promise<void> => {
    const name = readName(visit.form.text('name'));
    const deck = await readDeck(visit);
    if (name instanceof Refusal || deck instanceof Refusal) {
      const refusals = [name, deck].filter((read) => read instanceof Refusal);
      return refuse(visit, await setupScreen(visit), refusals);
    }
    const id = await startMatch(visit, matches, async (): Promise<Setup> => {
      const playerId = await visit.player();
      const person = await site.players.personNamed(playerId, name);
      return { ...deck, playerId, person, seen: await seenQuestions.by(playerId, (other) => matches.read(other)) };
    });
    redirect(visit, `/millionaire/${id}`);
  };

  const page = (screenOf: (visit: Visit, best: BestResults) => Screen | Promise<Screen>): RequestHandler =>
    route(async (visit) => show(visit, await screenOf(visit, best)));
  const router = Router()
    .get('/millionaire', page(welcomeScreen))
    .get('/millionaire/rules', page(rulesScreen))
    .get('/millionaire/best', page(bestScreen))
    .get('/millionaire/new', page(setupScreen))
    .post('/millionaire/new', route(start));

  const pages = new MatchPages(router, matches, { pattern: '/millionaire/:id', present: presentGame })
    .action('next', ({ form }) => readMove('next', form))
    .action('answer', ({ form }) => readMove('answer', form))
    .action('lifeline', ({ form }) => readMove('lifeline', form))
    .action('walk', ({ form }) => readMove('walk', form), walkModal)
    .modal('credits', creditsModal);

  return {
    router,
    async unfinished(id: string, player: PlayerId): Promise<Unfinished | null> {
      const match = await pages.unfinished(id, player);
      if (!match) return null;
      const { name, rungsWon, rungs } = match.view;
      return { path: match.path, summary: messages.say('summary', { name, number: rungsWon + 1, rungs }) };
    },
    renamePerson: (personId: string, name: string | null): Promise<void> => best.rename(personId, name),
  };
}

import { type RequestHandler, Router } from 'express';
import type { PlayerId } from '../../../engine/game.js';
import type { Match } from '../../../engine/match.js';
import { Refusal } from '../../../lib/refusal.js';
import type { Banks } from '../../../school/banks/banks.js';
import type { GameServices, MountedGame, Unfinished } from '../../../school/games/game-module.js';
import { readName } from '../../../school/players/person.js';
import { redirect, refuse, show } from '../../../web/http/reply.js';
import { route, type Visit } from '../../../web/http/visit.js';
import type { Screen } from '../../../web/render/screen.js';
import { millionaire, type Setup, walkAway } from '../rules/game.js';
import { messages } from '../rules/messages.js';
import type { State } from '../rules/state.js';
import { readDeck, readMove } from './forms.js';
import { creditsModal, presentGame, walkModal } from './present.js';
import { bestScreen, rulesScreen, setupScreen, welcomeScreen } from './present-lobby.js';
import { BestResults } from './records/best-results.js';
import { SeenQuestions } from './records/seen-questions.js';

type Services = Pick<GameServices, 'engine' | 'matchService' | 'store' | 'banks' | 'players' | 'random'>;

export function mount({ engine, matchService, store, banks, players, random }: Services): MountedGame {
  const best = new BestResults(store);
  const seenQuestions = new SeenQuestions(store, players);
  const matches = engine.open(millionaire, {
    mark: (state: State): string | null => (millionaire.isOver(state) ? 'over' : null),
    async record(match: Match<State>): Promise<void> {
      await Promise.all([best.record(match), seenQuestions.record(match)]);
    },
  });

  const start = async (visit: Visit): Promise<void> => {
    const name = readName(visit.form.text('name'));
    const deck = await readDeck(visit, banks);
    if (name instanceof Refusal || deck instanceof Refusal) {
      const refusals = [name, deck].filter((read) => read instanceof Refusal);
      return refuse(visit, await setupScreen(visit, banks, players, random), refusals);
    }
    const id = await matchService.start(visit, matches, async (): Promise<Setup> => {
      const playerId = await visit.player();
      const person = await players.personNamed(playerId, name);
      return { ...deck, playerId, person, seen: await seenQuestions.by(playerId, (other) => matches.read(other)) };
    });
    redirect(visit, `/millionaire/${id}`);
  };

  const page = (
    screenOf: (visit: Visit, best: BestResults, banks: Banks) => Screen | Promise<Screen>,
  ): RequestHandler => route(async (visit) => show(visit, await screenOf(visit, best, banks)));
  const router = Router()
    .get('/millionaire', page(welcomeScreen))
    .get('/millionaire/rules', page(rulesScreen))
    .get('/millionaire/best', page(bestScreen))
    .get(
      '/millionaire/new',
      page((visit) => setupScreen(visit, banks, players, random)),
    )
    .post('/millionaire/new', route(start));

  const pages = matchService
    .pages(router, matches, {
      pattern: '/millionaire/:id',
      present: presentGame,
      whyHeld: ({ choices }) => banks.refuseSolo(choices.bank),
    })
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
      const { name, rungsWon, rungs, question } = match.view;
      return {
        path: match.path,
        summary: messages.say('summary', { name, number: rungsWon + 1, rungs }),
        givingUp: messages.say('givingUp'),
        // A game whose first question was never shown has no ending to tell.
        giveUp: () => (question ? matches.amend(id, walkAway) : matches.remove(id)),
      };
    },
    renamePerson: (personId: string, name: string | null): Promise<void> => best.rename(personId, name),
  };
}

import { Router } from 'express';
import type { PlayerId } from '../../../engine/game.js';
import type { GameServices, MountedGame, Unfinished, WayOut } from '../../../school/games/game-module.js';
import { redirect, refuse, show } from '../../../web/http/reply.js';
import { route, type Visit } from '../../../web/http/visit.js';
import type { MatchView } from '../../../web/matches/match-view.js';
import { hangman } from '../rules/game.js';
import { messages } from '../rules/messages.js';
import { giveUp } from '../rules/puzzle.js';
import type { State } from '../rules/state.js';
import type { View } from '../rules/view.js';
import { readSetup } from './forms.js';
import { presentGame, rulesScreen, setupScreen, whyClosed } from './present.js';

type Services = Pick<GameServices, 'engine' | 'matchService' | 'banks' | 'codes' | 'random'>;

export function mount({ engine, matchService, banks, codes, random }: Services): MountedGame {
  const matches = engine.open(hangman);

  const start = async (visit: Visit): Promise<void> => {
    const setup = await readSetup(visit, banks, random);
    if (Array.isArray(setup)) return refuse(visit, await setupScreen(visit, banks), setup);
    const id = await matchService.start(visit, matches, async (newId): Promise<State> => {
      const player = await visit.player();
      if (visit.form.text('mode') !== 'link') return { ...setup, setter: null, guesser: player };
      return {
        ...setup,
        setter: { id: player, code: await codes.issue('join', `/hangman/${newId}`) },
        guesser: null,
      };
    });
    redirect(visit, `/hangman/${id}`);
  };

  const router = Router()
    .get(
      '/hangman',
      route(async (visit) => show(visit, await setupScreen(visit, banks))),
    )
    .post('/hangman', route(start))
    .get(
      '/hangman/rules',
      route((visit) => show(visit, rulesScreen())),
    );

  const pages = matchService.pages(router, matches, {
    pattern: '/hangman/:id',
    present: presentGame,
    whyClosed,
    whyHeld: ({ drawn }) => banks.refuseSolo(drawn?.bank),
  });
  pages.action('guess', ({ form }) => ({ letter: form.text('letter') }));

  const wayOut = ({ id, view: { isSetter, invitationCode } }: MatchView<View>): WayOut => {
    if (!isSetter) {
      const lose = (state: State): State => ({ ...state, puzzle: giveUp(state.puzzle) });
      return { givingUp: messages.say('givingUp'), giveUp: () => matches.amend(id, lose) };
    }
    if (!invitationCode) return { givingUp: messages.say('givingUpWatching'), giveUp: () => Promise.resolve() };
    const withdraw = (): Promise<unknown> => Promise.all([matches.remove(id), codes.revoke(invitationCode)]);
    return { givingUp: messages.say('givingUpLink'), giveUp: withdraw };
  };

  return {
    router,
    async unfinished(id: string, player: PlayerId): Promise<Unfinished | null> {
      const match = await pages.unfinished(id, player);
      if (!match) return null;
      const { clue, missesLeft } = match.view.puzzle;
      return {
        path: match.path,
        summary: messages.say('summary', { clue: [...clue].join('\u2009'), left: missesLeft }),
        ...wayOut(match),
      };
    },
  };
}

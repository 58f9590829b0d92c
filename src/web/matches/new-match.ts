import type { Matches } from '../../engine/matches.js';
import { newId } from '../../lib/ids.js';
import { displayCode } from '../../school/players/codes.js';
import { tooFast } from '../http/problem.js';
import type { Visit } from '../http/visit.js';
import type { Invitation } from '../render/views.js';

/** An id that is the same each time the same form arrives, so that what it creates is created once. */
export function idOfForm(visit: Visit): string {
  return visit.form.has('token') ? visit.sign(`start ${visit.form}`) : newId();
}

export function spendNewGame({ site }: Visit, by: string): void {
  if (!site.limits.newGamesByPlayer.of(by).take() || !site.limits.newGames.take()) throw tooFast();
}

/**
 * Starts a match from a set-up form, and returns its id. The id comes from the form itself, so a form sent twice
 * finds the match that it began; once that is over, it begins another.
 */
export async function startMatch<Setup, State, Move, View>(
  visit: Visit,
  matches: Matches<Setup, State, Move, View>,
  setupFor: (id: string) => Setup | Promise<Setup>,
): Promise<string> {
  let id = idOfForm(visit);
  for (let match = await matches.read(id); match; match = await matches.read(id)) {
    if (!matches.game.isOver(match.state)) return id;
    id = visit.sign(id);
  }
  spendNewGame(visit, await visit.player());
  await matches.start(id, visit.language, await setupFor(id));
  return id;
}

/** `code` is a join code, from `site.codes.issue('join', path)`. */
export function invitationTo(visit: Visit, code: string): Invitation {
  return { code: displayCode(code), link: `${visit.publicOrigin}/join/${code.toUpperCase()}` };
}

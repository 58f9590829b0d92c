import { isId } from '../../lib/ids.js';
import { DeadEnd, type Explanation, notFound, type Problem } from '../http/problem.js';
import { messages } from '../render/messages.js';
import type { MatchLocation } from './match-view.js';

/** Every game's first page is at its id, which is also how the address of each of its matches begins. */
function newGameBeside(path: string): Explanation['next'] {
  return { path: `/${path.split('/')[1]}`, label: messages.say('startGame') };
}

/** Nothing is kept of a deleted match, so the page cannot say who deleted it. */
export function matchGone({ id, path, container }: MatchLocation): Problem {
  if (!isId(id)) return notFound();
  const next = container ? undefined : newGameBeside(path);
  return new DeadEnd(path, { title: messages.say('gameGone'), text: messages.say('gameGoneText'), next });
}

/** For someone who may not open the match. A game gives its own reason to those who come by an invitation. */
export function matchClosed({ path }: MatchLocation, reason: Explanation | null | undefined): Problem {
  const { title, text } = reason ?? { title: messages.say('othersGame'), text: messages.say('othersGameText') };
  return new DeadEnd(path, { title, text, next: newGameBeside(path) });
}

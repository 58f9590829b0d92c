import { Refusal } from '../../../../../lib/refusal.js';
import type { Visit } from '../../../../../web/http/visit.js';
import { messages as tableMessages } from '../../../rules/messages.js';
import { readSquare } from '../../../web/forms.js';
import type { Move, Setup } from '../rules/game.js';
import { messages } from '../rules/messages.js';
import { TABS } from '../rules/state.js';

export const POINTS = { least: 10, usual: 100, most: 1000 };

export function readSetup({ form }: Visit): Setup | Refusal[] {
  const { least, usual, most } = POINTS;
  const points = form.has('points') ? form.wholeNumber('points', least, most) : usual;
  return points === null ? [new Refusal(messages.say('badStart', { least, most }), 'points')] : { points };
}

export function readTab({ form }: Visit): Move | Refusal {
  const board = form.oneOf('board', TABS);
  return board ? { type: 'show', board } : new Refusal(messages.say('badBoard'));
}

export function readSimulation({ form }: Visit): Move | Refusal {
  const spot = readSquare(form);
  return spot instanceof Refusal ? new Refusal(tableMessages.say('badTarget'), 'spot') : { type: 'simulate', spot };
}

import type { Look } from '../../../../../quiz/kinds/kind-views.js';

/** How a question looks in battleship, on a pupil's device and on one screen. */
export const LOOK: Look = {
  optionNames: 'numbers',
  row: '',
  button: 'button plain',
  send: 'button',
  partsStyle: 'games/battleship/modes/class/parts',
};

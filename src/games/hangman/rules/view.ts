import type { Actor } from '../../../engine/game.js';
import type { Content, Picture } from '../../../quiz/content/content.js';
import { type Art, type PuzzleView, viewPuzzle } from './puzzle.js';
import type { State } from './state.js';

export interface View {
  puzzle: PuzzleView;
  art: Art;
  hint: Content | null;
  hintPicture: Picture | null;
  drawn: State['drawn'];
  language: State['language'];
  isSetter: boolean;
  /** The join code is shown only to the setter, and only until a friend makes a guess. */
  invitationCode: string | null;
}

export function viewGame(
  { puzzle, art, hint, hintPicture, drawn, language, setter, guesser }: State,
  viewer: Actor,
): View {
  const isSetter = viewer.id === setter?.id;
  const invitationCode = isSetter && guesser === null ? setter.code : null;
  return { puzzle: viewPuzzle(puzzle), art, hint, hintPicture, drawn, language, isSetter, invitationCode };
}

import type { Actor } from '../../../../../engine/game.js';
import type { Pupil } from '../../../../../school/rooms/room.js';
import { type Play, positionOf } from './state.js';
import { type ClassView, classView } from './view-class.js';
import { type PupilView, pupilView } from './view-pupil.js';

export type View = PupilView | ClassView;

/** Someone who comes once it is all over has no duel, and sees the podium. */
export function view(play: Play, viewer: Actor, pupils: Pupil[]): View {
  const position = viewer.role === 'player' ? positionOf(play, viewer.id) : null;
  return position ? pupilView(play, position, pupils) : classView(play, viewer, pupils);
}

import type { Actor } from '../../../../../engine/game.js';
import type { Pupil } from '../../../../../school/rooms/room.js';
import { type Play, positionOf } from './state.js';
import { type ClassView, classView } from './view-class.js';
import { type PupilView, pupilView } from './view-pupil.js';

export type View = PupilView | ClassView;

export function view(play: Play, viewer: Actor, _pupils: Pupil[], everyone: Pupil[]): View {
  const position = viewer.role === 'player' ? positionOf(play, viewer.id) : null;
  return position ? pupilView(play, position, everyone) : classView(play, viewer, everyone);
}

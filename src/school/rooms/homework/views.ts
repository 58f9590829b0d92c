import type { Phrase } from '../../../lib/i18n/catalogue.js';
import type { Renderable } from '../../../web/render/context.js';
import { models, ViewFolder } from '../../../web/render/view-folder.js';
import type { HomeworkProgress } from '../class-game.js';
import type { Pupil } from '../room.js';
import type { JoinInfo } from '../views.js';
import { messages } from './messages.js';
import type { Stage } from './progress.js';

/** One piece of homework, as every page names it. */
export interface Heading {
  title: Phrase;
  /** The bank that it was drawn from. */
  topic: string | null;
  picture: string;
  /** Its last day, in words. */
  due: Phrase;
  isOpen: boolean;
}

export type PupilsLine = Heading & { path: string; progress: HomeworkProgress };
export type TeachersLine = Heading & { path: string; counts: { stage: Stage; count: number }[] };

interface Models {
  field: { value: string };
  name: Heading;
  bar: { done: number; outOf: number };
  'pupil-list': { lobby: Renderable; lines: PupilsLine[] };
  'beside-game': { game: Renderable; links: (Heading & { path: string })[] };
  badge: { pupil: Pupil; roomPath: string; isClassPlaying: boolean };
  closed: Heading & { progress: HomeworkProgress | null; roomPath: string };
  'teacher-list': { lines: TeachersLine[]; modes: { id: string; title: Phrase; path: string }[] };
  overview: Heading & {
    path: string;
    roomName: string;
    roomPath: string;
    resultsPath: string;
    joinInfo: JoinInfo | null;
    lastDay: string;
    stages: Models['stages'];
  };
  stages: { stage: Stage; pupils: (HomeworkProgress & { name: string })[] }[];
}

export const STYLE = 'school/homework';

export const views = new ViewFolder('school/rooms/homework', messages, models<Models>());

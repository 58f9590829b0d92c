import type { Phrase } from '../../lib/i18n/catalogue.js';
import type { Avatar, HasAvatar } from '../../web/render/avatars.js';
import type { Renderable } from '../../web/render/context.js';
import type { Option } from '../../web/render/fields.js';
import { models, ViewFolder } from '../../web/render/view-folder.js';
import { messages } from './messages.js';
import type { Member, Pupil } from './room.js';
import type { RoomSummary } from './rooms.js';
import type { ScreenName } from './viewer.js';

/** What a screen shows about how to join. `address` is what pupils type. */
export interface JoinInfo {
  address: string;
  code: string;
  isLocked: boolean;
  isAlone: boolean;
}

/** One pupil on the teacher's page. */
export interface RosterLine extends Pupil {
  status: 'done' | 'busy' | 'stuck';
  /** What they have done, in a few words. */
  note: string;
}

export type Leader = Pupil & { points: number };

export interface PodiumPlace {
  name: string;
  /** Equal scores share a rank, from 1. */
  rank: number;
  score: string;
  /** Those whose avatars stand on the step. */
  pupils: HasAvatar[];
  /** How many steps are revealed before this one. */
  turn: number;
  /** `name` then lists several. A crowded step has more names than avatars, and is drawn smaller. */
  sharing?: 'shared' | 'shared crowded' | undefined;
}

export interface PartOfBank {
  label: Phrase;
  hasLevels: boolean;
  fields: [name: string, value: string][];
}

interface Models {
  'from-bank': {
    title: Phrase;
    fields: PartOfBank['fields'];
    bankPath: string;
    rooms: Option[];
    modes: { id: string; picture: string; title: Phrase; goodFor?: Phrase }[];
  };
  rooms: { rooms: (RoomSummary & { shownCode: string | null })[]; oneScreen: Renderable };
  console: {
    id: string;
    path: string;
    name: string;
    joinInfo: JoinInfo | null;
    /** How to reach a closed room's homework. */
    homeworkInfo: JoinInfo | null;
    current: { title: Phrase; path: string; matchId: string } | null;
    /** Null while review is switched off. It would end a game that is under way. */
    review: { endsGame: boolean } | null;
    /** The room's last game, if the school has switched it off. */
    switchedOff: Phrase | null;
    modes: { id: string; picture: string; title: Phrase; goodFor?: Phrase }[];
    homework: Renderable;
    pupils: Models['pupils'];
    teams: number;
    sharesDevices: boolean;
    teamOptions: Option[];
  };
  /** `tied` are the ids of those who have left a computer in the middle of a game. */
  pupils: { path: string; members: Member[]; tied: string[]; heading: Phrase; isOpen: boolean };
  setup: {
    path: string;
    backPath: string;
    title: Phrase;
    blurb: Phrase;
    picture: string;
    part: PartOfBank | null;
    bank: string;
    banksWithLevels: string;
    kinds: Renderable;
    banks: Option[];
    levels: Option[];
    teams: { options: Option[]; value: string } | null;
    fields: Renderable;
    lastDay: Renderable | null;
    isHomework: boolean;
    oneScreen: Renderable | null;
    endsCurrent: boolean;
  };
  projector: {
    name: string;
    isPaused: boolean;
    joinInfo: JoinInfo | null;
    qr: { size: number; path: string };
    pupils: Pupil[];
  };
  arrivals: Pupil[];
  avatars: { path: string; avatars: readonly Avatar[]; chosen: Avatar };
  /** `lessonCode` is for a pupil who holds their name only for homework, while the room is open. */
  waiting: {
    path: string;
    member: Member;
    roomName: string;
    reviewPath: string | null;
    lessonCode: string | null;
    avatars: Models['avatars'];
  };
  name: Pupil;
  'pupil-badge': Pupil;
  'join-badge': JoinInfo;
  hosting: { bar: Models['host-bar']; game: Renderable };
  'host-bar': { path: string; projectorPath: string; matchId: string; paused: boolean; isOver: boolean };
  paused: null;
  roster: RosterLine[];
  'roster-line': RosterLine;
  /** `tied` more are level with the last of them. */
  leaders: { title: Phrase; leaders: Leader[]; tied: number };
  podium: PodiumPlace[];
}

export function roomStyles(screen: ScreenName): string[] {
  return screen === 'projector' ? ['school/room', 'school/projector'] : ['school/room'];
}

export const views = new ViewFolder('school/rooms', messages, models<Models>());

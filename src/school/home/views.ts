import type { Phrase } from '../../lib/i18n/catalogue.js';
import type { Option } from '../../web/render/fields.js';
import type { Section } from '../../web/render/screen.js';
import { models, ViewFolder } from '../../web/render/view-folder.js';
import type { Pager } from '../../web/render/views.js';
import type { RoomLink } from '../rooms/membership.js';
import type { Member } from '../rooms/room.js';
import { messages } from './messages.js';
import type { ListedGame } from './unfinished.js';

type NameButton = Pick<Member, 'personId' | 'name' | 'avatar' | 'ownTeam'> & { label: string; isHere: boolean };

interface Models {
  'name-button': NameButton;
  home: {
    games: { section: Section; blurb: Phrase }[];
    unfinished: ListedGame[];
    isKnown: boolean;
    roomLink: RoomLink | null;
    name: string | undefined;
  };
  'my-games': { games: ListedGame[]; pager: Pager; wasGivenUp: boolean };
  join: { code: string; name: string; whyOut: Phrase | null; roomLink: RoomLink | null };
  names: {
    code: string;
    roomName: string;
    /** The seats of shared devices. */
    teams: NameButton[];
    names: NameButton[];
    /** What the field for a new name starts with, or null if the room takes none. */
    newName: string | null;
    roomLink: RoomLink | null;
  };
  pin: { code: string; name: string; shownName: string; backPath: string };
  help: {
    addresses: string[];
    isAlone: boolean;
    isPublic: boolean;
    choices: Option[];
    chosen: string;
    isTeacher: boolean;
    saved: boolean;
  };
}

export const views = new ViewFolder('school/home', messages, models<Models>());

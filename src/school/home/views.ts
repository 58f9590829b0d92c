import type { Phrase } from '../../lib/i18n/catalogue.js';
import type { Section } from '../../web/render/screen.js';
import { models, ViewFolder } from '../../web/render/view-folder.js';
import type { Unfinished } from '../games/game-module.js';
import type { RoomLink } from '../rooms/membership.js';
import { messages } from './messages.js';

interface Models {
  home: {
    games: { section: Section; blurb: Phrase }[];
    unfinished: (Unfinished & { section: Section })[];
    isKnown: boolean;
    roomLink: RoomLink | null;
    name: string | undefined;
  };
  join: { code: string; name: string; roomLink: RoomLink | null };
  help: { addresses: string[] };
}

export const views = new ViewFolder('school/home', messages, models<Models>());

import type { Option } from '../../../web/render/fields.js';
import { models, ViewFolder } from '../../../web/render/view-folder.js';
import { messages } from '../messages.js';
import type { Member } from '../room.js';

interface Models {
  list: {
    roomPath: string;
    roomName: string;
    /** One a line. */
    names: string;
    /** Which of the two boxes are ticked, in the form that `ui.choices` takes. */
    pins: string[];
    others: string[];
    hasCards: boolean;
    listed: Member[];
    unlisted: Member[];
    hasNamesakes: boolean;
  };
  cards: {
    roomPath: string;
    roomName: string;
    cards: { name: string; spokenName: string; pin: string; longPin: string }[];
  };
  pupil: {
    path: string;
    member: Member;
    teamOptions: Option[];
    classmates: Option[];
    hasTiedComputer: boolean;
    isMerging: boolean;
    /** Null unless the room asks this pupil for one. */
    cardPath: string | null;
  };
}

export const views = new ViewFolder('school/rooms/pupils', messages, models<Models>());

import type { Language } from '../../../../../lib/i18n/language.js';
import type { Pupil } from '../../../../../school/rooms/room.js';
import type { BotName } from '../../../rules/bots/index.js';
import { messages as gameMessages } from '../../../rules/messages.js';
import { messages } from './messages.js';
import type { Duellist } from './state.js';

/** `name` is null for a bot's own side, and for a pupil who has been removed. */
export interface Contender {
  name: string | null;
  isBot: boolean;
}

export function contenderOf({ pupilId, isBot }: Duellist, pupils: Pupil[]): Contender {
  return { name: pupils.find(({ personId }) => personId === pupilId)?.name ?? null, isBot };
}

export function nameOf({ name, isBot }: Contender, bot: BotName, language: Language): string {
  if (name === null) return gameMessages.in(language)(`${bot}Bot`);
  return isBot ? messages.in(language)('botFor', { name }) : name;
}

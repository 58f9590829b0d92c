import type { Language } from '../../lib/i18n/language.js';
import { factOf, rightInWords } from '../../quiz/answering.js';
import type { Content } from '../../quiz/content/content.js';
import type { Dealt } from '../../quiz/kinds/index.js';
import { messages } from '../rooms/messages.js';
import type { RecordedGame } from '../rooms/records.js';
import { isOpenHomework } from '../rooms/room.js';

type IsStillAsked = (question: Dealt) => boolean;

/** Whether a game under way or open homework may yet ask a question. Pass all of a room's games, since it may be a replay. */
export function stillAskedIn(games: RecordedGame[]): IsStillAsked {
  const factsOf = ({ game, record }: RecordedGame): string[] => {
    if (isOpenHomework(game)) return record.log.questions.map(factOf);
    return record.isOver ? [] : (record.stillAsked ?? []);
  };
  const facts = new Set(games.flatMap(factsOf));
  return (question) => facts.size > 0 && facts.has(factOf(question));
}

/** Pages do not say what is right while it is still asked, since they are often on the projector. */
export function answerToShow(question: Dealt, isStillAsked: IsStillAsked, language: Language): Content {
  return isStillAsked(question) ? messages.in(language)('stillAsked') : rightInWords(question).content;
}

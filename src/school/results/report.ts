import { type Language, perLanguage } from '../../lib/i18n/language.js';
import { memoised } from '../../lib/memoised.js';
import { rightInWords } from '../../quiz/answering.js';
import type { Content, Picture } from '../../quiz/content/content.js';
import { asQuestion } from '../../quiz/dealing.js';
import type { Dealt, Question } from '../../quiz/kinds/index.js';
import { isQuizQuestion, isWordQuestion } from '../../quiz/question.js';
import type { BankUse } from '../banks/banks.js';
import type { RecordedGame } from '../rooms/records.js';
import { isOfTheClass, type Member, type Room } from '../rooms/room.js';
import type { Rooms } from '../rooms/rooms.js';
import { type AskedQuestion, askedQuestions, missedIn } from './asked-questions.js';
import { addedByPupil, askedIn, type Counts, creditShare, entryIn, noCounts } from './counts.js';
import { addingUp } from './settled.js';
import { type Copy, summaryOf } from './summary.js';

export interface Outcomes extends Counts {
  /** Of all that was asked; null if nothing was. */
  shareRight: number | null;
  /** The same with partial credit; null unless some answer earned it. */
  shareOfCredit: number | null;
}

export type PupilRow = Outcomes & Pick<Member, 'personId' | 'name'>;
export type QuestionRow = Outcomes & {
  picture: Picture | null;
  text: Content;
  answer: Content;
  commonMistake: Content;
};

/** A room's games, or only the one whose number is `only`. */
export async function playedGames(rooms: Rooms, room: Room, only: string): Promise<RecordedGame[]> {
  const games = await rooms.records.of(room);
  return only === '' ? games : games.filter(({ number }) => String(number) === only);
}

function outcomesOf(counts: Counts): Outcomes {
  return {
    ...counts,
    shareRight: askedIn(counts) > 0 ? counts.right / askedIn(counts) : null,
    shareOfCredit: counts.partlyRight > 0 ? creditShare(counts) : null,
  };
}

function commonMistake(copies: Copy[]): Content {
  const all: Copy['mistakes'] = new Map();
  for (const { mistakes } of copies) {
    for (const [words, { given, count }] of mistakes) entryIn(all, words, () => ({ given, count: 0 })).count += count;
  }
  return [...all.values()].sort((one, other) => other.count - one.count)[0]?.given ?? '';
}

export const questionRow: (asked: AskedQuestion) => QuestionRow = memoised(({ question, copies, counts }) => ({
  ...outcomesOf(counts),
  picture: question.picture,
  text: question.text,
  answer: rightInWords(question).content,
  commonMistake: commonMistake(copies),
}));

const countsByPupil: (games: RecordedGame[]) => Map<string, Counts> = addingUp(new Map(), (before, games) =>
  addedByPupil([before, ...games.map(({ record }) => summaryOf(record).byPupil)]),
);

const collatorFor: (language: Language) => Intl.Collator = perLanguage(
  (language) => new Intl.Collator(language, { numeric: true }),
);

/** In alphabetical order. Someone who is not, or no longer, of the class is there only if they played any of `games`. */
export function pupilsIn(room: Room, games: RecordedGame[], language: Language): Member[] {
  const { compare } = collatorFor(language);
  return room.seats
    .filter((member) => isOfTheClass(room, member) || games.some(({ record }) => member.personId in record.scores))
    .sort((one, other) => compare(one.name, other.name));
}

export function byPupil(room: Room, games: RecordedGame[], language: Language): PupilRow[] {
  return pupilsIn(room, games, language).map(({ personId, name }) => ({
    ...outcomesOf(countsByPupil(games).get(personId) ?? noCounts()),
    personId,
    name,
  }));
}

const asWritten: (question: Dealt) => Question = memoised(asQuestion);

export function missedQuestions(games: RecordedGame[], use: BankUse): Question[] {
  const suits = use === 'words' ? isWordQuestion : isQuizQuestion;
  return askedQuestions(games)
    .filter((asked) => missedIn(asked) > 0 && suits(asked.question))
    .map(({ question }) => asWritten(question));
}

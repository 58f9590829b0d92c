import type { Language } from '../../lib/i18n/language.js';
import { memoised } from '../../lib/memoised.js';
import { rightInWords } from '../../quiz/answering.js';
import type { Content, Picture } from '../../quiz/content/content.js';
import { asQuestion } from '../../quiz/dealing.js';
import type { Dealt, Question } from '../../quiz/kinds/index.js';
import { isQuizQuestion, isWordQuestion } from '../../quiz/question.js';
import type { BankUse } from '../banks/banks.js';
import type { RecordedGame } from '../rooms/records.js';
import type { Member, Room } from '../rooms/room.js';
import type { Rooms } from '../rooms/rooms.js';
import { addCounts, askedIn, type Counts, creditShare, entryIn, noCounts } from './counts.js';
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

/** A question, however often it was asked and in whatever order its options stood. */
export interface AskedQuestion {
  question: Dealt;
  copies: Copy[];
  counts: Counts;
}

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

function missedIn({ counts }: AskedQuestion): number {
  return counts.wrong + counts.unanswered;
}

/** The most missed first. */
export const askedQuestions: (games: RecordedGame[]) => AskedQuestion[] = memoised((games) => {
  const known = new Map<string, AskedQuestion>();
  const all: AskedQuestion[] = [];
  for (const { record } of games) {
    for (const copy of summaryOf(record).copies) {
      const earlier = known.get(copy.content) ?? known.get(copy.card);
      const asked = earlier ?? { question: copy.question, copies: [], counts: noCounts() };
      if (!earlier) all.push(asked);
      known.set(copy.content, asked).set(copy.card, asked);
      asked.copies.push(copy);
      addCounts(asked.counts, copy.counts);
    }
  }
  return all.filter(({ counts }) => askedIn(counts) > 0).sort((one, other) => missedIn(other) - missedIn(one));
});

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

const countsByPupil: (games: RecordedGame[]) => Map<string, Counts> = memoised((games) => {
  const sums = new Map<string, Counts>();
  for (const { record } of games) {
    for (const [id, counts] of summaryOf(record).byPupil) addCounts(entryIn(sums, id, noCounts), counts);
  }
  return sums;
});

/** In alphabetical order. One who has been removed stays if they took part in any of `games`. */
export function pupilsIn(room: Room, games: RecordedGame[], language: Language): Member[] {
  const { compare } = new Intl.Collator(language, { numeric: true });
  return room.seats
    .filter(({ personId, isRemoved }) => !isRemoved || games.some(({ record }) => personId in record.scores))
    .sort((one, other) => compare(one.name, other.name));
}

export function byPupil(room: Room, games: RecordedGame[], language: Language): PupilRow[] {
  return pupilsIn(room, games, language).map(({ personId, name }) => ({
    ...outcomesOf(countsByPupil(games).get(personId) ?? noCounts()),
    personId,
    name,
  }));
}

const missedByUse: (games: RecordedGame[]) => Record<BankUse, Question[]> = memoised((games) => {
  const missed = askedQuestions(games).flatMap((asked) => (missedIn(asked) > 0 ? asQuestion(asked.question) : []));
  return { words: missed.filter(isWordQuestion), cards: missed.filter(isQuizQuestion) };
});

export function missedQuestions(games: RecordedGame[], use: BankUse): Question[] {
  return missedByUse(games)[use];
}

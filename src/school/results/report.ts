import type { Phrase } from '../../lib/i18n/catalogue.js';
import type { Language } from '../../lib/i18n/language.js';
import { total } from '../../lib/lists.js';
import { answersBy, type Outcome, outcomeOf } from '../../quiz/answer-log.js';
import { inWords, rightInWords, showQuestion } from '../../quiz/answering.js';
import type { Content, Picture } from '../../quiz/content/content.js';
import { asQuestion } from '../../quiz/dealing.js';
import { type Dealt, kindOf, type Question } from '../../quiz/kinds/index.js';
import type { Response } from '../../quiz/kinds/kind.js';
import { isQuizQuestion, isWordQuestion } from '../../quiz/question.js';
import type { Ruling } from '../../quiz/ruling.js';
import type { BankUse } from '../banks/banks.js';
import { type GameRecord, wordsIn } from '../rooms/game-record.js';
import type { Room } from '../rooms/room.js';
import type { Rooms } from '../rooms/rooms.js';

/** One pupil's answer, with the response in words. */
export interface PupilAnswer {
  pupilId: string;
  question: Dealt;
  given: Content | null;
  response: Response | null;
  credit: number;
  outcome: Outcome;
}

export interface PlayedGame {
  /** Its place among the room's games, from 1. */
  number: number;
  title: Phrase;
  questions: Dealt[];
  answers: PupilAnswer[];
  scores: GameRecord['scores'];
  /** Null if the game takes no typed answers. */
  rule: ((ruling: Ruling) => Promise<void>) | null;
}

export interface Outcomes {
  right: number;
  wrong: number;
  unanswered: number;
  /** Of all that was asked; null if nothing was. */
  shareRight: number | null;
  /** The same with partial credit; null unless some answer earned it. */
  shareOfCredit: number | null;
}

export type PupilRow = Outcomes & { name: string; scores: string[] };
export type QuestionRow = Outcomes & {
  key: string;
  picture: Picture | null;
  text: Content;
  answer: Content;
  commonMistake: Content;
};

export function answersIn({ log, scores, isListedByQuestion }: GameRecord): PupilAnswer[] {
  const answers = Object.keys(scores).flatMap((pupilId) =>
    answersBy(log, pupilId).map((answer) => ({ pupilId, answer })),
  );
  if (isListedByQuestion) answers.sort((one, other) => one.answer.question - other.answer.question);
  return answers.flatMap(({ pupilId, answer }) => {
    const question = log.questions[answer.question];
    if (!question) return [];
    const given = answer.response === null ? null : inWords(showQuestion(question), answer.response).content;
    return { pupilId, question, given, response: answer.response, credit: answer.credit, outcome: outcomeOf(answer) };
  });
}

/** A room's games, or only the one whose number is `only`. */
export async function playedGames(rooms: Rooms, room: Room, only: string): Promise<PlayedGame[]> {
  return (await rooms.records.of(room)).flatMap(({ number, game, record }) => {
    const mode = only === '' || only === String(number) ? rooms.modes.get(game.mode) : undefined;
    if (!mode) return [];
    return {
      number,
      title: mode.title,
      questions: record.log.questions,
      answers: answersIn(record),
      scores: record.scores,
      rule: mode.rule && ((ruling: Ruling) => rooms.records.rule(game, ruling)),
    };
  });
}

export function isPartlyRight({ credit }: PupilAnswer): boolean {
  return credit > 0 && credit < 1;
}

function countOutcomes(answers: PupilAnswer[]): Outcomes {
  const counts = { right: 0, wrong: 0, unanswered: 0 };
  for (const answer of answers) counts[answer.outcome]++;
  return {
    ...counts,
    shareRight: answers.length > 0 ? counts.right / answers.length : null,
    shareOfCredit: answers.some(isPartlyRight) ? total(answers.map(({ credit }) => credit)) / answers.length : null,
  };
}

interface AskedQuestion {
  question: Dealt;
  answers: PupilAnswer[];
  missed: number;
}

/** Each question once, however often it was asked and in whatever order its options stood; the most missed first. */
function askedQuestions(games: PlayedGame[]): AskedQuestion[] {
  const byContent = new Map<string, AskedQuestion>();
  const byCopy = new Map<Dealt, AskedQuestion>();
  for (const question of games.flatMap((game) => game.questions)) {
    const listed = kindOf(question)
      .listAnswers(question, 'en')
      .map((answer) => JSON.stringify(answer));
    const content = JSON.stringify([question.text, question.picture?.file, listed.sort()]);
    // A word of a word list is dealt with other wrong options each time, and keeps its key.
    const card = JSON.stringify([question.key, question.text, rightInWords(question).content]);
    const asked = byContent.get(content) ?? byContent.get(card) ?? { question, answers: [], missed: 0 };
    byContent.set(content, asked).set(card, asked);
    byCopy.set(question, asked);
  }
  for (const answer of games.flatMap((game) => game.answers)) {
    const asked = byCopy.get(answer.question);
    asked?.answers.push(answer);
    if (asked && answer.outcome !== 'right') asked.missed++;
  }
  return [...new Set(byContent.values())]
    .filter(({ answers }) => answers.length > 0)
    .sort((one, other) => other.missed - one.missed);
}

function commonMistake(answers: PupilAnswer[]): Content {
  const mistakes = new Map<string, { given: Content; count: number }>();
  for (const { given, outcome } of answers) {
    if (given === null || outcome !== 'wrong') continue;
    const key = JSON.stringify(given);
    mistakes.set(key, { given, count: (mistakes.get(key)?.count ?? 0) + 1 });
  }
  return [...mistakes.values()].sort((one, other) => other.count - one.count)[0]?.given ?? '';
}

export function byQuestion(games: PlayedGame[]): QuestionRow[] {
  return askedQuestions(games).map(({ question, answers }) => ({
    ...countOutcomes(answers),
    key: question.key,
    picture: question.picture,
    text: question.text,
    answer: rightInWords(question).content,
    commonMistake: commonMistake(answers),
  }));
}

/** In alphabetical order, with a score for each of `games`. */
export function byPupil(room: Room, games: PlayedGame[], language: Language): PupilRow[] {
  const answers = new Map<string, PupilAnswer[]>(room.seats.map(({ personId }) => [personId, []]));
  for (const answer of games.flatMap((game) => game.answers)) answers.get(answer.pupilId)?.push(answer);
  return room.seats
    .filter(({ personId, isRemoved }) => !isRemoved || games.some(({ scores }) => scores[personId]))
    .map(({ personId, name }) => ({
      ...countOutcomes(answers.get(personId) ?? []),
      name,
      scores: games.map(({ scores }) => wordsIn(scores[personId] ?? {}, language)),
    }))
    .sort((one, other) => one.name.localeCompare(other.name, language, { numeric: true }));
}

export function missedQuestions(games: PlayedGame[], use: BankUse): Question[] {
  return askedQuestions(games)
    .filter(({ question, missed }) => missed > 0 && (use === 'words' ? isWordQuestion : isQuizQuestion)(question))
    .map(({ question }) => asQuestion(question));
}

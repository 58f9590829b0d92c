import type { Phrase } from '../../lib/i18n/catalogue.js';
import type { Language } from '../../lib/i18n/language.js';
import { isWordQuestion, type Question } from '../../quiz/question.js';
import type { BankUse } from '../banks/banks.js';
import type { GameReport } from '../rooms/class-game.js';
import { messages } from '../rooms/messages.js';
import type { Room } from '../rooms/room.js';
import type { Rooms } from '../rooms/rooms.js';

export interface PlayedGame extends GameReport {
  /** Its place among the room's games, from 1. */
  number: number;
  title: Phrase;
}

export interface Outcomes {
  right: number;
  wrong: number;
  unanswered: number;
  /** Of all that was asked; null if nothing was. */
  shareRight: number | null;
}

export type PupilRow = Outcomes & { name: string; scores: string[] };
export type QuestionRow = Outcomes & { text: string; answer: string; commonMistake: string };

type Answer = GameReport['answers'][number];

/** A room's games, or only the one whose number is `only`. One that has been swept away is left out. */
export async function playedGames(rooms: Rooms, room: Room, only: string): Promise<PlayedGame[]> {
  const played: PlayedGame[] = [];
  for (const [index, game] of room.games.entries()) {
    const mode = only === '' || only === String(index + 1) ? rooms.modes.get(game.mode) : undefined;
    const report = await mode?.report(game.matchId);
    if (mode && report) played.push({ ...report, number: index + 1, title: mode.title });
  }
  return played;
}

export function outcomeOf({ isRight, given }: Answer): 'right' | 'wrong' | 'unanswered' {
  return isRight ? 'right' : given === null ? 'unanswered' : 'wrong';
}

function tally(answers: Answer[]): Outcomes {
  const counts = { right: 0, wrong: 0, unanswered: 0 };
  for (const answer of answers) counts[outcomeOf(answer)]++;
  return { ...counts, shareRight: answers.length > 0 ? counts.right / answers.length : null };
}

export function answerText(question: Question, language: Language): string {
  if (question.kind === 'choice') return question.options[question.right] ?? '';
  return question.kind === 'true-false' ? messages.in(language)(question.answer ? 'true' : 'false') : question.answer;
}

/** Each question once, however often it was asked and in whatever order its options stood; the most missed first. */
function askedQuestions(games: PlayedGame[]): { question: Question; answers: Answer[]; missed: number }[] {
  const asked = new Map<string, { question: Question; answers: Answer[]; missed: number }>();
  for (const { questions, answers } of games) {
    const entries = questions.map((question) => {
      const options = question.kind === 'choice' ? question.options.toSorted() : [];
      const key = JSON.stringify([question.text, question.picture?.file, answerText(question, 'en'), options]);
      const entry = asked.get(key) ?? { question, answers: [], missed: 0 };
      asked.set(key, entry);
      return entry;
    });
    for (const answer of answers) {
      const entry = entries[answer.question];
      entry?.answers.push(answer);
      if (entry && !answer.isRight) entry.missed++;
    }
  }
  return [...asked.values()]
    .filter(({ answers }) => answers.length > 0)
    .sort((one, other) => other.missed - one.missed);
}

function commonMistake(answers: Answer[]): string {
  const counts = new Map<string, number>();
  for (const { given, isRight } of answers)
    if (given !== null && !isRight) counts.set(given, (counts.get(given) ?? 0) + 1);
  return [...counts].sort(([, one], [, other]) => other - one)[0]?.[0] ?? '';
}

export function byQuestion(games: PlayedGame[], language: Language): QuestionRow[] {
  return askedQuestions(games).map(({ question, answers }) => ({
    ...tally(answers),
    text: question.text,
    answer: answerText(question, language),
    commonMistake: commonMistake(answers),
  }));
}

/** In alphabetical order, with a score for each of `games`. */
export function byPupil(room: Room, games: PlayedGame[], language: Language): PupilRow[] {
  const answers = new Map<string, Answer[]>(room.seats.map(({ personId }) => [personId, []]));
  for (const answer of games.flatMap((game) => game.answers)) answers.get(answer.pupilId)?.push(answer);
  return room.seats
    .filter(({ personId, isRemoved }) => !isRemoved || answers.get(personId)?.length)
    .map(({ personId, name }) => ({
      ...tally(answers.get(personId) ?? []),
      name,
      scores: games.map(({ scores }) => scores[personId]?.in(language) ?? ''),
    }))
    .sort((one, other) => one.name.localeCompare(other.name, language, { numeric: true }));
}

export function missedQuestions(games: PlayedGame[], use: BankUse): Question[] {
  return askedQuestions(games)
    .filter(({ question, missed }) => missed > 0 && isWordQuestion(question) === (use === 'words'))
    .map(({ question }) => question);
}

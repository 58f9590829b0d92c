import { answersBy } from '../../../../../quiz/answer-log.js';
import { isRight } from '../../../../../quiz/answering.js';
import { prizeAt, RUNGS } from '../../../rules/ladder.js';
import type { Play } from './state.js';

export const STREAK_PAYS_FROM = 3;
/** Less than the ladder's smallest step, so a streak breaks ties and never beats one more right answer. */
const STREAK_BONUS = 0.1;
/** For an answer at once. It falls to nothing as the time runs out. */
const SPEED_BONUS = 0.5;
const SECONDS_WITHOUT_CLOCK = 20;

/** What one question paid, in euros. */
export interface Win {
  prize: number;
  forStreak: number;
  forSpeed: number;
}

/** One pupil's winnings. They are worked out from the log, so a typed answer that is accepted later pays too. */
export interface Purse {
  money: number;
  right: number;
  asked: number;
  /** Right answers in a row. A question that they were not asked does not break it. */
  streak: number;
  /** Of the last question counted. */
  won: Win | null;
}

/** What this many right answers are worth. More than 15 questions share the ladder's rungs. */
export function worthOf(right: number, count: number): number {
  const height = count > RUNGS ? (right * RUNGS) / count : right;
  const [below, above] = [prizeAt(Math.floor(height)), prizeAt(Math.ceil(height))];
  return 5 * Math.round((below + (above - below) * (height % 1)) / 5);
}

export function totalOf({ prize, forStreak, forSpeed }: Win): number {
  return prize + forStreak + forSpeed;
}

function quicknessOf({ times, seconds }: Play, pupilId: string, question: number): number {
  const tenths = times?.[pupilId]?.[question];
  return tenths === undefined ? 0 : Math.max(0, 1 - tenths / 10 / (seconds ?? SECONDS_WITHOUT_CLOCK));
}

/** After the first `revealed` questions. Each right answer climbs the pupil's own ladder, and a miss costs nothing. */
export function purseOf(play: Play, pupilId: string, revealed: number): Purse {
  const count = play.log.questions.length;
  const purse: Purse = { money: 0, right: 0, asked: 0, streak: 0, won: null };
  for (const answer of answersBy(play.log, pupilId)) {
    if (answer.question >= revealed) continue;
    purse.asked++;
    purse.streak = isRight(answer) ? purse.streak + 1 : 0;
    if (purse.streak === 0) continue;
    const prize = worthOf(purse.right + 1, count) - worthOf(purse.right++, count);
    const won = {
      prize,
      forStreak: purse.streak >= STREAK_PAYS_FROM ? Math.round(prize * STREAK_BONUS) : 0,
      forSpeed: Math.round(prize * SPEED_BONUS * quicknessOf(play, pupilId, answer.question)),
    };
    purse.money += totalOf(won);
    if (answer.question === revealed - 1) purse.won = won;
  }
  return purse;
}

/** Notes how long a pupil took over the question on show, if speed pays. */
export function withTimeTaken(play: Play, pupilId: string, now: number): Play {
  const { times, number, openedAt } = play;
  if (!times) return play;
  const own = { ...times[pupilId], [number - 1]: Math.round((now - openedAt) / 100) };
  return { ...play, times: { ...times, [pupilId]: own } };
}

import { answersBy, type Score, scoreOf } from '../../../../../quiz/answer-log.js';
import type { BankLanguage } from '../../../../../quiz/details.js';
import { type QuestionView, viewQuestion } from '../../../rules/asking.js';
import { UNUSED } from '../../../rules/lifelines.js';
import { type Ascent, countSolved, questionOnShow, rungIfRight, rungOf, rungsOf } from './climber.js';

export interface Turn {
  /** Its `number` is the turn. */
  question: QuestionView;
  /** Its place among the game's questions, from 1. */
  place: number;
  isRepeat: boolean;
  /** Once it is answered: it is to be asked again. */
  comesBack: boolean;
  /** Once it is answered: the rungs won, or below zero the rungs lost. */
  moved: number;
  rungIfRight: number;
}

/** A climb as its own pupil sees it. Nothing in it depends on anyone else. */
export interface ClimberView {
  language: BankLanguage;
  hasLifelines: boolean;
  count: number;
  solved: number;
  rungs: number;
  rung: number;
  streak: number;
  /** Of first answers. */
  score: Score;
  /** Null at the top. */
  turn: Turn | null;
}

function viewTurn(ascent: Ascent): Turn | null {
  const { turn, question: index, seed, answered, misses, lifelines = UNUSED } = ascent.climber;
  const question = questionOnShow(ascent);
  if (!question || index === null) return null;
  return {
    question: viewQuestion({ number: turn, question }, lifelines, answered),
    place: index + 1,
    isRepeat: seed !== undefined,
    comesBack: misses.some((miss) => miss.question === index),
    moved: answered?.rungs ?? 0,
    rungIfRight: rungIfRight(ascent),
  };
}

export function viewClimber(ascent: Ascent): ClimberView {
  const { id, log, language, hasLifelines, climber } = ascent;
  return {
    language,
    hasLifelines,
    count: log.questions.length,
    solved: countSolved(ascent),
    rungs: rungsOf(log),
    rung: rungOf(ascent),
    streak: climber.streak,
    score: scoreOf(answersBy(log, id)),
    turn: viewTurn(ascent),
  };
}

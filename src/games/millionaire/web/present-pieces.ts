import type { Language } from '../../../lib/i18n/language.js';
import { letterOf } from '../../../quiz/dealing.js';
import type { QuestionView, Solution } from '../rules/asking.js';
import { PRIZES, safeRung } from '../rules/ladder.js';
import { LIFELINES } from '../rules/lifelines.js';
import type {
  Bar,
  HintsModel,
  LifelinesModel,
  OptionModel,
  OptionsModel,
  QuestionModel,
  Rung,
  SolutionModel,
} from './views.js';

const LONG_QUESTION = 130;
const LONG_OPTION = 45;

/** Whether the studio must shrink its type and pictures for the screen to hold this question. */
export function isCrowded({ text, options, picture }: QuestionView): boolean {
  const hasLongText = text.length > LONG_QUESTION || options.some((option) => option.length > LONG_OPTION);
  return hasLongText || options.length > 4 || picture !== null;
}

/** `current` is the rung to light up; those below it are won. */
export function ladderModel(rungs: number, current: number): Rung[] {
  return PRIZES.slice(0, rungs).map((prize, index) => {
    const number = index + 1;
    const mark = number === current ? 'current' : number < current ? 'won' : '';
    return { number, prize, isSafe: safeRung(number) === number, mark };
  });
}

export function questionModel({ number, text, picture, solution }: QuestionView, language: Language): QuestionModel {
  return { number, text, picture, language, isOpen: !solution };
}

function markOf(option: number, { hints, solution }: QuestionView): OptionModel['mark'] {
  if (option === solution?.right) return 'right';
  if (option === solution?.chosen) return 'wrong';
  return hints.removed.includes(option) ? 'removed' : '';
}

export function optionsModel(question: QuestionView, language: Language, action: string): OptionsModel {
  const { number, options, solution } = question;
  return {
    action,
    number,
    language,
    options: options.map((text, option) => ({ letter: letterOf(option), text, mark: markOf(option, question) })),
    isOpen: !solution,
  };
}

export function lifelinesModel({ number, lifelines, solution }: QuestionView, action: string): LifelinesModel {
  return {
    action,
    number,
    lifelines: LIFELINES.map((lifeline, index) => ({ lifeline, key: index + 1, availability: lifelines[lifeline] })),
    isOpen: !solution,
  };
}

export function barsOf(percents: number[], right: number | null = null): Bar[] {
  const tallest = Math.max(1, ...percents);
  return percents.map((percent, option) => ({
    letter: letterOf(option),
    percent,
    height: Math.round((percent * 100) / tallest),
    isRight: option === right,
  }));
}

/** Null while no lifeline has been used on this question. */
export function hintsModel({ options, hints: { removed, percents, call } }: QuestionView): HintsModel | null {
  if (removed.length === 0 && !percents && !call) return null;
  const letters = options.map((_, option) => ({ letter: letterOf(option), isRemoved: removed.includes(option) }));
  return {
    fifty: removed.length > 0 ? letters : null,
    audience: percents && barsOf(percents),
    phone: call && { reply: call.reply, letter: call.option === null ? '' : letterOf(call.option) },
  };
}

export function solutionModel({ options }: QuestionView, solution: Solution, language: Language): SolutionModel {
  const { right, explanation } = solution;
  return { letter: letterOf(right), text: options[right] ?? '', explanation, language };
}

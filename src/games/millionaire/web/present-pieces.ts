import { memoised } from '../../../lib/memoised.js';
import { isFilledIn, optionsOf, rightInWords, type Solution } from '../../../quiz/answering.js';
import { picturesIn } from '../../../quiz/content/content.js';
import { plainText } from '../../../quiz/content/plain-text.js';
import { hasBlocks, renderContent, renderInline } from '../../../quiz/content/views.js';
import type { BankLanguage } from '../../../quiz/details.js';
import { letterOf } from '../../../quiz/kinds/choice/kind.js';
import type { Response } from '../../../quiz/kinds/kind.js';
import type { Look } from '../../../quiz/kinds/kind-views.js';
import { formHoldsText, renderAnswering, renderRevealing } from '../../../quiz/kinds/views.js';
import { ruledParts } from '../../../quiz/parts.js';
import type { ClassAnswers } from '../../../quiz/tally.js';
import type { QuestionView } from '../rules/asking.js';
import { PRIZES, safeRung } from '../rules/ladder.js';
import { LIFELINES } from '../rules/lifelines.js';
import type {
  Bar,
  HintsModel,
  LifelinesModel,
  OptionsModel,
  QuestionModel,
  Rung,
  SolutionModel,
  Target,
} from './views.js';

const LONG_QUESTION = 130;
const BRIEF_QUESTION = 80;
const LONG_OPTION = 45;
const LOOK: Look = {
  optionNames: 'letters',
  row: 'rail',
  button: 'lozenge',
  send: 'lozenge gold',
  partsStyle: 'games/millionaire/parts',
};

const needsRoom = memoised((shown: QuestionView['shown']): boolean => {
  const { text, picture } = shown;
  const options = optionsOf(shown);
  const hasLongText =
    plainText(text).length > LONG_QUESTION || options.some((option) => plainText(option).length > LONG_OPTION);
  return (
    hasLongText ||
    isFilledIn(shown) ||
    hasBlocks(text) ||
    [text, ...options].flatMap(picturesIn).length > 0 ||
    options.length > 4 ||
    picture !== null
  );
});

/** Whether the studio must shrink its type and pictures for the screen to hold this question. */
export function isCrowded({ shown }: QuestionView): boolean {
  return needsRoom(shown);
}

/** `current` is the rung to light up; those below it are won. */
export function ladderModel(rungs: number, current: number): Rung[] {
  return PRIZES.slice(0, rungs).map((prize, index) => {
    const number = index + 1;
    const mark = number === current ? 'current' : number < current ? 'won' : '';
    return { number, prize, isSafe: safeRung(number) === number, mark };
  });
}

export function questionModel(
  { number, shown, solution }: QuestionView,
  language: BankLanguage,
  canAnswer: boolean,
): QuestionModel {
  return {
    number,
    text: renderContent(shown.text),
    hasBlocks: hasBlocks(shown.text),
    picture: shown.picture,
    language,
    isOpen: !solution,
    isBrief: !hasBlocks(shown.text) && plainText(shown.text).length <= BRIEF_QUESTION,
    isInForm: formHoldsText(shown, canAnswer && !solution),
  };
}

/** `response` is an answer that has been given and not yet revealed. */
export function optionsModel(
  { shown, hints: { removed }, solution }: QuestionView,
  language: BankLanguage,
  {
    canAnswer,
    response,
    classAnswers,
    ...target
  }: Target & { canAnswer: boolean; response: Response | null; classAnswers: ClassAnswers | null },
): OptionsModel {
  const controls = solution
    ? renderRevealing({ ...solution, language, look: LOOK, removed, classAnswers })
    : renderAnswering({ shown, language, look: LOOK, removed, canAnswer, response, serial: target.number });
  return { ...target, controls, takesLetters: optionsOf(shown).length > 0 };
}

export function lifelinesModel({ number, lifelines, solution }: QuestionView, action: string): LifelinesModel {
  return {
    action,
    number,
    lifelines: LIFELINES.map((lifeline, index) => ({ lifeline, key: index + 1, availability: lifelines[lifeline] })),
    isOpen: !solution,
  };
}

export function barsOf(percents: number[], right: Response | null = null): Bar[] {
  const tallest = Math.max(1, ...percents);
  return percents.map((percent, option) => ({
    letter: letterOf(option),
    percent,
    height: Math.round((percent * 100) / tallest),
    isRight: option === right,
  }));
}

/** Null while no lifeline has been used on this question. */
export function hintsModel({ shown, hints: { removed, percents, call } }: QuestionView): HintsModel | null {
  if (removed.length === 0 && !percents && !call) return null;
  const letters = optionsOf(shown).map((_, option) => ({
    letter: letterOf(option),
    isRemoved: removed.includes(option),
  }));
  return {
    fifty: removed.length > 0 ? letters : null,
    audience: percents && barsOf(percents),
    phone: call && { reply: call.reply, letter: call.option === null ? '' : letterOf(call.option) },
  };
}

export function solutionModel({ question }: Solution, language: BankLanguage): SolutionModel {
  const { letter, content } = rightInWords(question);
  return {
    letter,
    isShownInParts: ruledParts(question).length > 1,
    text: renderInline(content),
    explanation: question.explanation ? renderContent(question.explanation) : null,
    language,
  };
}

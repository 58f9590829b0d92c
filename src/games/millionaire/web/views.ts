import type { Picture } from '../../../quiz/content/content.js';
import type { BankLanguage } from '../../../quiz/details.js';
import type { Renderable } from '../../../web/render/context.js';
import type { Option } from '../../../web/render/fields.js';
import type { Section } from '../../../web/render/screen.js';
import { models, ViewFolder } from '../../../web/render/view-folder.js';
import type { Ending } from '../rules/climb.js';
import type { Reply } from '../rules/friend.js';
import type { Stakes } from '../rules/ladder.js';
import type { Availability, Lifeline } from '../rules/lifelines.js';
import { messages } from '../rules/messages.js';
import type { Choices } from '../rules/state.js';
import type { Result } from './records/best-results.js';

/** Where a form posts, and the number of the question that it is about. */
export interface Target {
  action: string;
  number: number;
}

export interface Rung {
  number: number;
  prize: number;
  isSafe: boolean;
  mark: '' | 'won' | 'current';
}

export interface QuestionModel {
  number: number;
  text: Renderable;
  /** A heading may not hold them. */
  hasBlocks: boolean;
  picture: Picture | null;
  language: BankLanguage;
  isOpen: boolean;
  /** It keeps its large type on a crowded screen. */
  isBrief: boolean;
  /** The form below shows the text, with its controls in it. */
  isInForm: boolean;
}

export interface OptionsModel extends Target {
  controls: Renderable;
  /** Any letter that is typed is then sent as the answer. */
  takesLetters: boolean;
}

export interface LifelinesModel extends Target {
  lifelines: { lifeline: Lifeline; key: number; availability: Availability }[];
  isOpen: boolean;
}

export interface Bar {
  letter: string;
  percent: number;
  /** Against the tallest bar, from 0 to 100. */
  height: number;
  isRight: boolean;
}

export interface HintsModel {
  fifty: { letter: string; isRemoved: boolean }[] | null;
  audience: Bar[] | null;
  phone: { reply: Reply; letter: string } | null;
}

export interface SolutionModel {
  letter: string | null;
  /** The parts below show it, so only screen readers need it in one piece. */
  isShownInParts: boolean;
  text: Renderable;
  explanation: Renderable | null;
  language: BankLanguage;
}

export type ResultRow = Result & { place: number; isOwn: boolean };

export interface Selects {
  choices: Choices;
  banks: Option[];
  levels: Option[];
  banksWithLevels: string;
  kinds: Renderable;
}

interface Models {
  'lifelines-field': null;
  welcome: { results: ResultRow[] };
  rules: { ladder: Rung[]; lifelines: readonly Lifeline[] };
  setup: Selects & { name: string };
  best: Selects & { results: ResultRow[]; playPath: string };
  results: ResultRow[];

  studio: { floor: Renderable; ladder: Rung[]; isCrowded: boolean };
  ladder: Rung[];
  rung: Rung;
  stakes: Stakes;
  question: QuestionModel;
  options: OptionsModel;
  lifelines: LifelinesModel;
  hints: HintsModel;
  audience: Bar[];
  bars: Bar[];
  solution: SolutionModel;

  greeting: { name: string; rungs: number; top: number; next: Target; stakes: Stakes };
  play: {
    heading: Models['heading'];
    lifelines: LifelinesModel | null;
    walkPath: string | null;
    spotlight: Renderable;
    question: QuestionModel;
    options: OptionsModel;
    stakes: Stakes | null;
  };
  heading: { name: string; number: number; rungs: number };
  'walk-link': string | null;
  spotlight: Renderable;
  prize: { number: number; prize: number; category: string | null; language: BankLanguage };
  right: { prize: number; isSafe: boolean; solution: SolutionModel; next: Target };
  next: Target & { label: string };
  ending: Ending & { name: string; solution: SolutionModel; againPath: string; bestPath: string; creditsPath: string };
  walk: Target & { stakes: Stakes; closePath: string };
  credits: { version: string; license: string };
}

export const section: Section = {
  id: 'millionaire',
  style: 'games/millionaire/game',
  title: messages.say('title'),
  rulesPath: '/millionaire/rules',
  hasSound: true,
};
export const views = new ViewFolder('games/millionaire', messages, models<Models>());

import type { Renderable } from '../../web/render/context.js';
import type { Solution } from '../answering.js';
import type { BankLanguage } from '../details.js';
import type { RuledPart } from '../parts.js';
import type { ClassAnswers } from '../tally.js';
import type { OptionNames, Response } from './kind.js';

/** What a game decides about how its answers look. Its stylesheet does the rest. */
export interface Look {
  optionNames: OptionNames;
  /** The classes of the paragraph around each control, and of a button. */
  row: string;
  button: string;
  /** The class of the list that takes the controls' place for whoever cannot answer. Without it they stay, disabled. */
  list?: string;
  /** For the kinds that are filled in: the classes of Send, and the game's stylesheet for their parts. */
  send: string;
  partsStyle: string;
}

/** An open question on one screen. The game puts it inside its own form. */
export interface Answering<Shown> {
  shown: Shown;
  language: BankLanguage;
  look: Look;
  canAnswer: boolean;
  /** Differs from one question to the next. */
  serial: number;
  /** What this viewer has already given. */
  response?: Response | null;
  /** Options that are crossed out, and the only ones that are left to choose among. */
  removed?: number[];
  among?: number[];
}

/** A closed question on one screen. */
export interface Revealing<Question> extends Omit<Solution, 'question'> {
  question: Question;
  language: BankLanguage;
  look: Look;
  removed?: number[];
  /** How many of a class gave each option. */
  votes?: number[];
  /** What a class gave, where there are no options to vote for. */
  classAnswers?: ClassAnswers | null;
  parts: RuledPart[];
  right: Response;
}

/** A kind's part of a game's screens. */
export interface AskedKindViews<Question, Shown> {
  /** Its form draws the question's text itself, with the controls in it. */
  holdsText?: true;
  answering(model: Answering<Shown>): Renderable;
  revealing(model: Revealing<Question>): Renderable;
}

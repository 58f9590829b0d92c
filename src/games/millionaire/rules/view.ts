import type { BankLanguage } from '../../../quiz/details.js';
import { type ClimbView, viewClimb } from './climb.js';
import type { Choices, State } from './state.js';

export interface View extends ClimbView {
  name: string;
  choices: Choices;
  language: BankLanguage;
}

export function viewGame({ person, choices, language, climb }: State): View {
  return { ...viewClimb(climb), name: person.name, choices, language };
}

import type { Phrase } from '../../../lib/i18n/catalogue.js';
import type { Language } from '../../../lib/i18n/language.js';
import type { Picture } from '../../../quiz/content/content.js';
import type { BankLanguage } from '../../../quiz/details.js';
import type { Renderable } from '../../../web/render/context.js';
import type { Option } from '../../../web/render/fields.js';
import type { Section } from '../../../web/render/screen.js';
import { models, ViewFolder } from '../../../web/render/view-folder.js';
import type { Invitation } from '../../../web/render/views.js';
import { messages } from '../rules/messages.js';
import type { Art, PuzzleView, Verdict } from '../rules/puzzle.js';
import type { State } from '../rules/state.js';

export interface Key {
  letter: string;
  mark: '' | 'hit' | 'miss';
}

export interface Clue {
  words: { character: string; kind: 'blank' | 'shown' }[][];
  size: 'short' | 'long' | 'longest';
  spoken: string;
  language: Language;
}

export interface Board {
  puzzle: PuzzleView;
  clue: Clue;
  picture: { file: string; step: number };
  hint: Renderable | null;
  hintPicture: Picture | null;
  /** Under the board: the keys, the invitation or the ending. */
  below: Renderable;
}

export interface SetupOptions {
  themes: Option[];
  difficulties: Option[];
  languages: Option[];
  language: BankLanguage;
  arts: Option[];
}

interface Models {
  setup: SetupOptions & { banks: Option[]; bank: string };
  'class-fields': SetupOptions;
  accents: null;
  rules: null;
  board: Board;
  clue: Clue;
  picture: Board['picture'];
  counts: PuzzleView;
  keys: { action: string; keys: Key[]; word?: number };
  key: Key;
  watching: { invitation: Invitation | null };
  verdict: { verdict: Verdict; headline: Phrase; word: string };
  ending: Models['verdict'] & { drawn: State['drawn']; art: Art; missesAllowed: number };
}

export const section: Section = {
  id: 'hangman',
  style: 'games/hangman/game',
  title: messages.say('title'),
  rulesPath: '/hangman/rules',
  hasSound: true,
};
export const views = new ViewFolder('games/hangman', messages, models<Models>());

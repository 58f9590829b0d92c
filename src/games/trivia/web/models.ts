import type { Phrase } from '../../../lib/i18n/catalogue.js';
import type { Picture } from '../../../quiz/content/content.js';
import type { BankLanguage } from '../../../quiz/details.js';
import type { Renderable } from '../../../web/render/context.js';
import type { Modal } from '../../../web/render/views.js';
import type { Place, Square } from '../rules/board.js';
import type { Asked, Contest, Phase } from '../rules/contest.js';
import type { Point } from './geometry.js';

/** A category as it is shown. */
export interface Badge {
  colour: number;
  symbol: string;
  name: string;
}

/** A token. `slices` are the stops of its conic gradient, or empty while it has no wedge. */
export interface Piece {
  number: number;
  slices: string;
}

export interface Wheel {
  squares: (Point & { kind: Place['kind']; angle: number; colour: number | null })[];
}

/** A square within reach. */
export interface Target extends Point {
  square: Square;
  letter: string;
  badge: Badge | null;
  stake: Asked['stake'];
  /** "Wedge: " or nothing. It would crowd the name out of a button, where it is only read aloud. */
  label: string;
  name: string;
  where: string;
}

export interface Board {
  wheel: Wheel;
  legend: (Badge & Point)[];
  pawns: (Point & { piece: Piece; hasTurn: boolean })[];
  /** `mover` is null unless the viewer may press a square. */
  lit: { targets: Target[]; mover: Mover | null };
}

export interface Score {
  piece: Piece;
  name: string;
  /** One for each category: null until it is won. */
  wedges: (Badge | null)[];
  right: number;
  wrong: number;
  /** Only for a class's team, in place of its wrong answers. */
  stars: number | undefined;
  position: string;
  hasTurn: boolean;
  retired: boolean;
}

/** Whose move it is, and what a form needs to move for them. */
export interface Mover {
  path: string;
  step: number;
  canAct: boolean;
  name: string;
}

export interface Card {
  badge: Badge;
  stake: Asked['stake'];
  text: Renderable;
  picture: Picture | null;
  isWordy: boolean;
  /** The form below shows the text, with its controls in it. */
  isInForm: boolean;
  language: BankLanguage;
}

/** In milliseconds. */
export interface Clock {
  left: number;
  total: number;
}

export interface Ending {
  headline: Phrase;
  byTeams: boolean;
  podium: Renderable | null;
  places: (Score & { place: number; won: boolean })[];
  last: { text: Renderable; answer: Renderable; explanation: Renderable; language: BankLanguage } | null;
  controls: Renderable;
}

interface Turn {
  mover: Mover;
  title: Phrase;
  note: Phrase | null;
  clock: Clock | null;
  piece: Piece;
  phase: Phase['kind'];
  again: boolean;
  die: Contest['die'];
  targets: Target[];
  categories: Badge[];
}

/** The templates of a contest, which know nothing of seats. */
export interface ContestModels {
  table: {
    dialog: Modal | null;
    sheet: Renderable | null;
    turn: Turn;
    scores: Score[];
    board: Board;
    controls: Renderable;
  };
  dialog: Modal | null;
  turn: Turn;
  step: Mover;
  board: Board;
  wheel: Wheel;
  pawn: Board['pawns'][number];
  lit: Board['lit'];
  spot: Target;
  piece: Piece;
  symbol: Badge;
  score: Score;
  wedges: Score['wedges'];
  card: Card;
  question: { card: Card; answers: Renderable; mover: Mover; clock: Clock | null; controls: Renderable };
  verdict: {
    card: Card;
    answers: Renderable;
    explanation: Renderable | null;
    prize: Piece | null;
    next: Phrase;
    mover: Mover;
    controls: Renderable;
  };
  paused: { controls: Renderable };
  ending: Ending;
}

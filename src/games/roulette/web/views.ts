import type { Phrase } from '../../../lib/i18n/catalogue.js';
import type { Renderable } from '../../../web/render/context.js';
import type { Option } from '../../../web/render/fields.js';
import type { Section } from '../../../web/render/screen.js';
import { models, ViewFolder } from '../../../web/render/view-folder.js';
import type { Pager } from '../../../web/render/views.js';
import { messages } from '../rules/messages.js';
import type { BetKind } from '../rules/spots.js';
import type { HistoryEntry, SpinResult } from '../rules/state.js';
import type { BetView, TableView, Unit } from '../rules/view.js';
import type { Colour } from './wheel.js';

export interface Square {
  id: string;
  spot: string;
  look: Colour | BetKind;
  /** The CSS variables that place it on the cloth. */
  place: string;
  /** `mark` is printed on the square, and `label` is its full name. */
  mark: string;
  label: string;
  /** The address of its bet form, or null for someone who cannot bet. */
  href: string | null;
  bets: BetView[];
  isMine: boolean;
}

export interface Cloth {
  path: string;
  round: number;
  squares: Square[];
  canBet: boolean;
}

export interface Ball {
  number: number;
  colour: Colour;
}

export interface ResultPage {
  round: number;
  ball: Ball;
  angle: number;
  unit: Unit;
  net: Phrase;
  bets: (SpinResult['bets'][number] & { label: string })[];
  /** The controls or figures that follow the result. */
  next: Renderable;
}

interface BetForm {
  path: string;
  round: number;
  kind: BetKind;
  kinds: Option[];
  target: string;
  targets: Option[];
  chips: string;
  unit: Unit;
  owned: string;
  bets: BetView[];
}

type Me = NonNullable<TableView['me']>;

interface Models {
  join: { name: string; free: number; seats: number; mostMoney: number; departure: TableView['departure'] };
  table: { path: string; me: Me; felt: Renderable };
  chips: number;
  money: number;
  betting: { croupier: Models['croupier']; seats: Models['seats']; lastNumbers: Ball[]; cloth: Cloth };
  croupier: { path: string; round: number; countdownSeconds: number; leftMs: number | null };
  seats: Pick<TableView, 'seats' | 'bank'>;
  'last-numbers': Ball[];
  cloth: Cloth;
  square: Square;
  result: ResultPage;
  'keep-betting': { path: string; round: number; lastNumbers: Ball[] };
  'bet-form': BetForm;
  history: { entries: (HistoryEntry & { label: string; colour: Colour })[]; pager: Pager };
  rules: {
    odds: { kind: BetKind; pays: number; wins: number; chance: number; gain: number }[];
    isReal: boolean;
    willChange: boolean;
  };
}

export const section: Section = {
  id: 'roulette',
  style: 'games/roulette/game',
  title: messages.say('title'),
  rulesPath: '/roulette/rules',
  hasSound: true,
};
export const views = new ViewFolder('games/roulette', messages, models<Models>());

import type { Phrase } from '../../../lib/i18n/catalogue.js';
import type { Renderable } from '../../../web/render/context.js';
import type { Option } from '../../../web/render/fields.js';
import type { Section } from '../../../web/render/screen.js';
import { models, ViewFolder } from '../../../web/render/view-folder.js';
import type { Pager } from '../../../web/render/views.js';
import { messages } from '../rules/messages.js';
import type { Kind } from '../rules/spots.js';
import type { Entry, Result } from '../rules/state.js';
import type { SeenBet, TableView, Unit } from '../rules/view.js';
import type { Colour } from './wheel.js';

export interface Square {
  id: string;
  spot: string;
  look: Colour | Kind;
  /** Its grid line on the wide cloth and on the tall one. */
  place: string;
  /** What is printed on it, and what it is called. */
  mark: string;
  label: string;
  /** Null for someone who only watches. */
  href: string | null;
  bets: SeenBet[];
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
  bets: (Result['bets'][number] & { label: string })[];
  /** What leads on. */
  next: Renderable;
}

export interface BetForm {
  path: string;
  round: number;
  kind: Kind;
  kinds: Option[];
  target: string;
  targets: Option[];
  chips: string;
  unit: Unit;
  owned: string;
  bets: SeenBet[];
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
  history: { entries: (Entry & { label: string; colour: Colour })[]; pager: Pager };
  rules: { odds: { kind: Kind; pays: number; wins: number; chance: number; gain: number }[]; isReal: boolean };
}

export const section: Section = {
  id: 'roulette',
  style: 'games/roulette/game',
  title: messages.say('title'),
  rulesPath: '/roulette/rules',
};
export const views = new ViewFolder('games/roulette', messages, models<Models>());

import type { Renderable } from '../../../web/render/context.js';
import type { Option } from '../../../web/render/fields.js';
import type { Section } from '../../../web/render/screen.js';
import { models, ViewFolder } from '../../../web/render/view-folder.js';
import type { Invitation } from '../../../web/render/views.js';
import type { Orientation } from '../rules/craft.js';
import type { CraftName } from '../rules/crafts/index.js';
import type { BoardView, ShotView } from '../rules/duel/view.js';
import { messages } from '../rules/messages.js';
import type { Side } from '../rules/sides.js';
import type { Space } from '../rules/space.js';

export interface ChartSquare {
  id: string;
  /** What a click on it posts; empty if it cannot be clicked. */
  name: string;
  classes: string;
  sign: string;
  label: string;
}

export interface CraftPicture {
  key: string;
  file: string;
  style: string;
  isAfloat: boolean;
}

export interface LayerLink {
  id: string;
  number: number;
  href: string;
  size: number;
  unseen: number;
  hits: number;
  isShown: boolean;
  hasLastShot: boolean;
  traces: { kind: string; path: string }[];
}

export interface Chart {
  id: string;
  title: string;
  columns: string[];
  rows: ChartSquare[][];
  pictures: CraftPicture[];
  layers: LayerLink[];
  fleet: BoardView['fleet'];
}

export interface ShotReport {
  by: Side;
  result: ShotView['result'];
  text: string;
}

export interface DuelStatus {
  headline: string;
  tone: 'go' | 'wait' | 'won' | 'lost';
  reports: ShotReport[];
}

export interface SpaceFields {
  dimensions: Option[];
  sizes: Option[];
  size: Option['value'];
}

export interface Downloads {
  path: string;
  isTooLong: boolean;
  most: number;
}

export interface CraftCard {
  craft: CraftName;
  file: string;
  size: number;
  width: number;
  /** From nose to tail, in squares. */
  length: number;
}

/** The templates of a duel, which know nothing of the match around it. */
interface DuelModels {
  chart: Chart;
  square: ChartSquare;
  pictures: Chart;
  layer: LayerLink;
  fleet: Chart;
  status: DuelStatus;
  aim: { action: string; isWaiting: boolean; isClosed: boolean };
  'no-panel': null;
  rival: string;
  /** Wraps a template in a region of its own. Its root element must have an id. */
  aside: Renderable;
  placing: {
    action: string;
    headline: string;
    rival: string;
    chart: Chart;
    crafts: (CraftCard & { isChosen: boolean })[];
    orientation: Orientation;
    orientations: readonly Orientation[];
    canUndo: boolean;
    aside: Renderable;
  };
  battle: {
    status: DuelStatus;
    aim: DuelModels['aim'];
    enemy: Chart;
    own: Chart;
    panel: Renderable;
    aside: Renderable;
  };
  onlooker: { status: DuelStatus; charts: Chart[]; aside: Renderable };
}

interface MatchModels {
  space: SpaceFields;
  setup: { isUnfolded: boolean; space: SpaceFields; bots: Option[]; name: string };
  watch: { space: SpaceFields; sources: Option[] };
  rules: { crafts: CraftCard[] };
  /** A rematch has no invitation, since its seat is kept for the same rival. */
  lobby: { invitation: Invitation | null; rival: string; cancel: string };
  join: { action: string; nickname: string; host: string; space: Space };
  'called-off': null;
  'resign-link': { href: string };
  resign: { action: string; closePath: string };
  ending: { path: string; rematch: 'none' | 'possible' | 'asked' | 'offered'; downloads: Downloads | null };
  downloads: Downloads;
  replay: {
    action: string;
    shot: number;
    total: number;
    steps: Record<'first' | 'previous' | 'next' | 'last' | 'toggle', string>;
    isPlaying: boolean;
    downloads: Downloads;
    exit: { href: string; label: 'newGame' | 'back' };
  };
}

export const section: Section = {
  id: 'battleship',
  style: 'games/battleship/game',
  title: messages.say('title'),
  rulesPath: '/battleship/rules',
  hasSound: true,
};
export const views = new ViewFolder('games/battleship', messages, models<DuelModels & MatchModels>());

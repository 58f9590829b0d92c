import type { Language } from '../../../lib/i18n/language.js';
import { range } from '../../../lib/lists.js';
import type { Mark } from '../rules/board.js';
import { ORIENTATIONS } from '../rules/craft.js';
import { CRAFTS, type CraftName } from '../rules/crafts/index.js';
import type { BoardView } from '../rules/duel/view.js';
import { messages } from '../rules/messages.js';
import { pointsOf } from '../rules/placement.js';
import { layersOf, pointAt, type Space, type Square, squareAt } from '../rules/space.js';
import { columnName, nameInLayer } from '../rules/square-names.js';
import type { Chart, ChartSquare, CraftCard, CraftPicture, LayerLink } from './views.js';

/** Which part of a duel a page shows, and to whom. */
export interface Viewpoint {
  language: Language;
  /** The layer that is shown, counted from 0. */
  layer: number;
  /** The address of this same screen at another layer. */
  layerPath(layer: number): string;
}

/** What a text browser shows of a square. */
const SIGNS: Record<Mark, string> = { unseen: '.', water: '~', hit: 'X', sunk: '#' };
const CRAFT_SIGN = 'O';
/** A larger cube gets no small maps of its layers, since they would make the page too heavy. */
const LARGEST_MAPPED = 10;

function pictureFile(craft: CraftName): string {
  return `pictures/battleship/${craft.toLowerCase()}.svg`;
}

export function craftCard(craft: CraftName): CraftCard {
  const { size, shapes } = CRAFTS[craft];
  return { craft, size, file: pictureFile(craft), width: shapes.NORTH.width, length: shapes.NORTH.height };
}

function craftsBySquare(space: Space, { crafts }: BoardView): Map<Square, CraftName> {
  return new Map(
    crafts.flatMap(({ placement }) => pointsOf(placement).map((point) => [squareAt(space, point), placement.craft])),
  );
}

/** Every picture is drawn pointing north, and turned about its centre. */
function picturesOf({ size }: Space, { crafts }: BoardView, layer: number): CraftPicture[] {
  const percent = (squares: number): string => `${Number(((100 * squares) / size).toFixed(2))}%`;
  return crafts
    .filter(({ placement }) => placement.position.z === layer)
    .map(({ placement: { craft, orientation, position }, isAfloat }) => {
      const { left, top, width, height } = CRAFTS[craft].shapes[orientation];
      const [x, y] = [position.x + left + width / 2, position.y + top + height / 2];
      const across = CRAFTS[craft].shapes.NORTH.width;
      const turn = 90 * ORIENTATIONS.indexOf(orientation);
      const style = `left:${percent(x)};top:${percent(y)};width:${percent(across)};--turn:${turn}deg`;
      return { key: `${craft}-${x * 2}-${y * 2}`, file: pictureFile(craft), style, isAfloat };
    });
}

/** An SVG path with a stroke along each run of marked squares in a layer. */
function traceOf(space: Space, z: number, isMarked: (square: Square) => boolean): string {
  let path = '';
  for (let y = 0; y < space.size; y++) {
    const row = range(space.size).map((x) => (isMarked(squareAt(space, { x, y, z })) ? '#' : ' '));
    for (const run of row.join('').matchAll(/#+/g)) path += `M${run.index} ${y}h${run[0].length}`;
  }
  return path;
}

function layerLinks(id: string, space: Space, board: BoardView, viewpoint: Viewpoint): LayerLink[] {
  if (space.dimensions === 2) return [];
  const { marks, lastShot } = board;
  const crafts = craftsBySquare(space, board);
  const area = space.size ** 2;
  return range(layersOf(space)).map((z) => {
    const own = marks.slice(z * area, (z + 1) * area);
    const count = (mark: Mark): number => own.filter((other) => other === mark).length;
    const traces = {
      water: (square: Square): boolean => marks[square] === 'water',
      craft: (square: Square): boolean => crafts.has(square),
      hit: (square: Square): boolean => marks[square] === 'hit',
    };
    const drawn = space.size > LARGEST_MAPPED ? [] : Object.entries(traces);
    return {
      id: `${id}-layer-${z + 1}`,
      number: z + 1,
      href: viewpoint.layerPath(z),
      size: space.size,
      unseen: count('unseen'),
      hits: count('hit'),
      isShown: z === viewpoint.layer,
      hasLastShot: lastShot !== null && pointAt(space, lastShot.square).z === z,
      traces: drawn.map(([kind, test]) => ({ kind, path: traceOf(space, z, test) })).filter(({ path }) => path),
    };
  });
}

/** One layer of a board, with links to the others. `id` starts the id of everything in it. */
export function chartOf(
  { id, title, isClickable }: Pick<Chart, 'id' | 'title'> & { isClickable: boolean },
  space: Space,
  board: BoardView,
  viewpoint: Viewpoint,
): Chart {
  const t = messages.in(viewpoint.language);
  const crafts = craftsBySquare(space, board);
  const squareOf = (x: number, y: number): ChartSquare => {
    const point = { x, y, z: viewpoint.layer };
    const square = squareAt(space, point);
    const name = nameInLayer(point);
    const mark = board.marks[square] ?? 'unseen';
    const craft = crafts.get(square);
    const isLast = board.lastShot?.square === square;
    const notes = [craft && t(craft), mark !== 'unseen' && t(mark)].filter(Boolean);
    return {
      id: `${id}-${name}`,
      name: isClickable ? name : '',
      classes: [craft && 'craft', mark !== 'unseen' && mark, isLast && 'last'].filter(Boolean).join(' '),
      sign: mark !== 'unseen' ? SIGNS[mark] : craft ? CRAFT_SIGN : isClickable ? name : SIGNS.unseen,
      // The table's headers name a plain square. A button repeats the name, since a screen reader can reach it alone.
      label: notes.length > 0 ? [...(isClickable ? [name] : []), ...notes].join(', ') : '',
    };
  };
  const indexes = range(space.size);
  return {
    id,
    title: space.dimensions === 3 ? t('inLayer', { title, layer: viewpoint.layer + 1 }) : title,
    columns: indexes.map(columnName),
    rows: indexes.map((y) => indexes.map((x) => squareOf(x, y))),
    pictures: picturesOf(space, board, viewpoint.layer),
    layers: layerLinks(id, space, board, viewpoint),
    fleet: board.fleet,
  };
}

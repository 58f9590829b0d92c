import type { Board } from '../rules/board.js';
import { CRAFTS } from '../rules/crafts/index.js';
import { layersOf, type Square, squareAt } from '../rules/space.js';

const HIT = '•';

function characterAt(board: Board, square: Square, viewer: 'opponent' | 'owner'): string {
  const mark = board.markAt(square);
  if (viewer === 'opponent' && mark === 'unseen') return '?';
  const craft = mark === 'water' ? undefined : board.craftAt(square);
  if (!craft) return ' ';
  return mark === (viewer === 'owner' ? 'unseen' : 'sunk') ? CRAFTS[craft.placement.craft].symbol : HIT;
}

/** One line a row, with the layers of a 3D board side by side. */
export function boardText(board: Board, viewer: 'opponent' | 'owner'): string {
  const { space } = board;
  const lines: string[] = [];
  for (let y = 0; y < space.size; y++) {
    let line = '';
    for (let z = 0; z < layersOf(space); z++) {
      if (z > 0) line += '|';
      for (let x = 0; x < space.size; x++) line += characterAt(board, squareAt(space, { x, y, z }), viewer);
    }
    lines.push(line);
  }
  return lines.join('\n');
}

import { type Sound, soundNamed } from '../../../web/render/sounds.js';
import type { DuelView } from '../rules/duel/view.js';
import { otherSide } from '../rules/sides.js';
import { squareName } from '../rules/square-names.js';

export const SHOT_SOUNDS = { water: 'splash', repeated: 'miss', hit: 'hit', sunk: 'sunk' } as const;

/** A player hears their own shots, since a bot's comes in the same instant. An onlooker hears each side's. */
export function soundOf({ space, side, turn, boards, ending }: DuelView): Sound | undefined {
  if (ending) return soundNamed(ending.winner === (side ?? ending.winner) ? 'win' : 'wrong', 'end');
  const target = side === null ? turn : otherSide(side);
  const shot = boards[target].lastShot;
  return shot ? soundNamed(SHOT_SOUNDS[shot.result], `${target}-${squareName(space, shot.square)}`) : undefined;
}

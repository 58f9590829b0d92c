import { type Sound, soundNamed } from '../../../web/render/sounds.js';
import type { PuzzleView } from '../rules/puzzle.js';

/** `word` is its number, where a game has several. */
export function soundOfGuess({ tried, ending }: PuzzleView, word = 1): Sound | undefined {
  const [last, cue] = [tried.at(-1), `${word}-${tried.length}`];
  if (ending) return soundNamed(ending.verdict === 'won' ? 'win' : 'wrong', cue);
  return last && soundNamed(last.isHit ? 'right' : 'miss', cue);
}

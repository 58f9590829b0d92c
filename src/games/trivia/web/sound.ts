import { isRight } from '../../../quiz/answering.js';
import { type Sound, soundNamed } from '../../../web/render/sounds.js';
import type { ContestView } from '../rules/contest-view.js';

export function soundOf({ phase, step }: ContestView): Sound | undefined {
  if (phase.kind === 'over') return soundNamed('win', 'end');
  if (phase.kind === 'verdict') return soundNamed(isRight(phase.answered) ? 'applause' : 'wrong', step);
  return phase.kind === 'move' ? soundNamed('die', step) : undefined;
}

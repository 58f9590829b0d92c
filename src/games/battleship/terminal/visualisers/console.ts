import { pointText } from '../../rules/space.js';
import { fullName, type ScriptedGame, type Visualiser } from '../scripted-game.js';
import type { Output } from './output.js';

function repeatedHit({ lastShot, space }: ScriptedGame): string {
  if (lastShot?.result !== 'alreadyHit') return '';
  const { by, target } = lastShot;
  return `Action by ${fullName(by)}:Problem with coordinate ${pointText(space, target)}; it was already hit\n`;
}

export function consoleVisualiser(output: Output): Visualiser {
  return { show: (game) => output(`${repeatedHit(game)}${game}\n`), close: () => Promise.resolve() };
}

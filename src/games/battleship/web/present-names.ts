import type { Language } from '../../../lib/i18n/language.js';
import { messages } from '../rules/messages.js';
import type { Pair, Side } from '../rules/sides.js';
import type { CommanderView, View } from '../rules/view.js';

/** A person's name, or else "Player 1". */
export function plainName(commander: CommanderView, side: Side, language: Language): string {
  return (commander.kind === 'person' && commander.name) || messages.in(language)('playerNumber', { number: side + 1 });
}

/** What the pages call each side. Two scripts of one kind are told apart by number. */
export function namesOf({ commanders }: View, language: Language): Pair<string> {
  const t = messages.in(language);
  const nameOf = (side: Side): string => {
    const commander = commanders[side];
    if (commander.kind === 'bot') return t(`${commander.bot}Bot`);
    return commander.kind === 'seed' ? t('seedNamed', { seed: commander.seed }) : plainName(commander, side, language);
  };
  const [first, second] = [nameOf(0), nameOf(1)];
  return first === second ? [`${first} (1)`, `${second} (2)`] : [first, second];
}

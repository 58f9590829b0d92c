import type { Language } from '../../../lib/i18n/language.js';
import type { SeatView, View } from '../rules/game.js';
import { messages } from '../rules/messages.js';
import type { Pair, Side } from '../rules/sides.js';

/** A person's name, or else "Player 1". */
export function plainName(seat: SeatView, side: Side, language: Language): string {
  return (seat.kind === 'person' && seat.name) || messages.in(language)('playerNumber', { number: side + 1 });
}

/** What the pages call each side. Two scripts of one kind are told apart by number. */
export function namesOf({ seats }: View, language: Language): Pair<string> {
  const t = messages.in(language);
  const nameOf = (side: Side): string => {
    const seat = seats[side];
    if (seat.kind === 'bot') return t(`${seat.bot}Bot`);
    return seat.kind === 'seed' ? t('seedNamed', { seed: seat.seed }) : plainName(seat, side, language);
  };
  const [first, second] = [nameOf(0), nameOf(1)];
  return first === second ? [`${first} (1)`, `${second} (2)`] : [first, second];
}

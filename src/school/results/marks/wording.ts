import { formatHundredths } from '../../../lib/i18n/format.js';
import type { Language } from '../../../lib/i18n/language.js';
import type { RecordedGame } from '../../rooms/records.js';
import type { Rooms } from '../../rooms/rooms.js';
import { modeTitle } from '../titles.js';
import { type Marking, type Share, scaled } from './markbook.js';
import { messages } from './messages.js';
import type { Mark } from './views.js';

const PASS = 0.5;
const GOOD = 0.7;
const BLANK: Mark = { text: '', band: '', percent: 0 };
export const UNDONE: Mark = { ...BLANK, band: 'undone' };

export type ShowMark = (share: Share) => Mark;

/** A table has hundreds of marks and few different ones, so each is worded once. */
export function markShower(marking: Marking, language: Language, steps: 100 | 1000): ShowMark {
  const known = new Map<number, Mark>();
  return (share) => {
    if (share === null) return BLANK;
    const value = scaled(share, marking, steps);
    const shown = value / marking.outOf;
    const band = shown < PASS ? 'low' : shown < GOOD ? 'fair' : 'high';
    const mark = known.get(value) ?? {
      text: formatHundredths(value, language),
      band,
      percent: Math.round(shown * 100),
    };
    known.set(value, mark);
    return mark;
  };
}

/** The teacher's name for a game, or else its bank and its mode. */
export function gameName(rooms: Rooms, { game }: RecordedGame, language: Language): string {
  if (game.name) return game.name;
  const homework = game.closes && messages.in(language)('homework');
  return [game.topic, homework, modeTitle(rooms, game, language)].filter(Boolean).join(' · ');
}

export function categoryName(name: string, language: Language): string {
  return name || messages.in(language)('noCategory');
}

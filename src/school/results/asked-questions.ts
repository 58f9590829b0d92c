import type { Dealt } from '../../quiz/kinds/index.js';
import type { RecordedGame } from '../rooms/records.js';
import { addCounts, askedIn, type Counts, noCounts } from './counts.js';
import { addingUp } from './settled.js';
import { type Copy, summaryOf } from './summary.js';

/** A question, however often it was asked and in whatever order its options stood. */
export interface AskedQuestion {
  /** Its place in the order of first asking. */
  place: number;
  question: Dealt;
  copies: Copy[];
  counts: Counts;
  /** Where something was typed into it that a teacher might accept. */
  typed: { mode: string; key: string }[];
}

interface Asked {
  /** Each question's place, by its `content` and its `card`. The later games' come last. */
  places: Map<string, number>[];
  /** The most missed first. */
  all: AskedQuestion[];
}

export function missedIn({ counts }: AskedQuestion): number {
  return counts.wrong + counts.unanswered;
}

function withGames(before: Asked, games: RecordedGame[]): Asked {
  const added = new Map<string, number>();
  const places = [...before.places, added];
  const placeOf = (text: string): number | undefined => places.find((known) => known.has(text))?.get(text);
  const changed = new Map<number, AskedQuestion>();
  let count = before.all.length;
  for (const { game, record } of games) {
    for (const copy of summaryOf(record).copies) {
      const place = placeOf(copy.content) ?? placeOf(copy.card) ?? count++;
      const asked = changed.get(place) ?? { place, question: copy.question, copies: [], counts: noCounts(), typed: [] };
      added.set(copy.content, place).set(copy.card, place);
      changed.set(place, asked);
      asked.copies.push(copy);
      addCounts(asked.counts, copy.counts);
      if (copy.hasTyped) asked.typed.push({ mode: game.mode, key: copy.question.key });
    }
  }
  const known = before.all.map((asked) => {
    const more = changed.get(asked.place);
    if (!more) return asked;
    addCounts(more.counts, asked.counts);
    const [copies, typed] = [asked.copies.concat(more.copies), asked.typed.concat(more.typed)];
    return { ...asked, copies, typed, counts: more.counts };
  });
  const all = known.concat([...changed.values()].filter(({ place }) => place >= known.length));
  return { places, all: all.sort((one, other) => missedIn(other) - missedIn(one) || one.place - other.place) };
}

const askedInAll: (games: RecordedGame[]) => Asked = addingUp({ places: [], all: [] }, withGames);

/** Those that somebody was asked, the most missed first. */
export function askedQuestions(games: RecordedGame[]): AskedQuestion[] {
  return askedInAll(games).all.filter(({ counts }) => askedIn(counts) > 0);
}

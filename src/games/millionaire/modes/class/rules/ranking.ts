import { memoised, memoisedLast } from '../../../../../lib/memoised.js';
import type { Pupil } from '../../../../../school/rooms/room.js';
import { type Purse, purseOf } from './money.js';
import type { Play } from './state.js';

const MOST_LEADERS = 5;

export interface Ranked {
  pupil: Pupil;
  purse: Purse;
  /** From 1. Equal money shares a place. */
  place: number;
  /** The places gained with the last question, or below zero lost. */
  moved: number;
  /** Their row in the ranking before that question, from 0, if they were in it. */
  rowBefore: number | null;
}

/** A pupil's place, for their own screen. */
export interface Standing extends Pick<Ranked, 'place' | 'moved'> {
  outOf: number;
  /** How many others have the same money. */
  level: number;
  /** Whoever is just ahead, or for a lone leader just behind. */
  rival: { pupil: Pupil; gap: number } | null;
}

/** What a wall may show. */
export interface Leaders {
  rows: (Omit<Ranked, 'purse'> & Pick<Purse, 'money' | 'streak'>)[];
  /** How many more have the same money as the last row. */
  level: number;
  /** Their place is left out, since it may be a low one. */
  climber: { pupil: Pupil; moved: number } | null;
}

/** Among equals the longer streak goes first. The rest take turns, or the first to have joined would always show. */
function inOrder(play: Play, pupils: Pupil[], revealed: number): Pick<Ranked, 'pupil' | 'purse' | 'place'>[] {
  const turn = (revealed * MOST_LEADERS) % Math.max(1, pupils.length);
  const rows = [...pupils.slice(turn), ...pupils.slice(0, turn)]
    .map((pupil) => ({ pupil, purse: purseOf(play, pupil.personId, revealed) }))
    .filter(({ purse }) => purse.asked > 0)
    .sort((one, other) => other.purse.money - one.purse.money || other.purse.streak - one.purse.streak);
  let place = 0;
  return rows.map(({ pupil, purse }, row) => {
    if (purse.money !== rows[row - 1]?.purse.money) place = row + 1;
    return { pupil, purse, place };
  });
}

function rank(play: Play, pupils: Pupil[], revealed: number): Ranked[] {
  const before = new Map(inOrder(play, pupils, revealed - 1).map(({ pupil, place }, row) => [pupil, { place, row }]));
  return inOrder(play, pupils, revealed).map(({ pupil, purse, place }) => {
    const was = before.get(pupil);
    return { pupil, purse, place, moved: (was?.place ?? place) - place, rowBefore: was?.row ?? null };
  });
}

/** Everyone who has been asked a revealed question, the richest first. Every open screen asks for the same one. */
export const rankingOf: typeof rank = memoisedLast(rank);

/** By the pupil's id. */
export const standingsIn: (ranking: Ranked[]) => Map<string, Standing> = memoised((ranking) => {
  const lastRows = new Map(ranking.map(({ place }, row) => [place, row + 1]));
  const standings = ranking.map(({ pupil, purse, place, moved }): [string, Standing] => {
    const level = (lastRows.get(place) ?? place) - place;
    const other = place > 1 ? ranking[place - 2] : level === 0 ? ranking[1] : undefined;
    const rival = other ? { pupil: other.pupil, gap: Math.abs(other.purse.money - purse.money) } : null;
    return [pupil.personId, { place, moved, level, outOf: ranking.length, rival }];
  });
  return new Map(standings);
});

/** Only places in the upper half are shown, so that nobody can be found last by who is missing. */
export function leadersOf(ranking: Ranked[]): Leaders {
  const leading = ranking.filter(({ place, purse }) => purse.money > 0 && place <= Math.ceil(ranking.length / 2));
  const rows = leading.slice(0, MOST_LEADERS);
  const [best] = ranking
    .filter(({ moved, purse }) => purse.won && moved > 0)
    .sort((one, other) => other.moved - one.moved);
  return {
    rows: rows.map(({ pupil, place, purse: { money, streak }, moved, rowBefore }) => ({
      pupil,
      place,
      money,
      streak,
      moved,
      rowBefore: rowBefore !== null && rowBefore < MOST_LEADERS ? rowBefore : null,
    })),
    level: leading.slice(MOST_LEADERS).filter(({ place }) => place === rows.at(-1)?.place).length,
    climber: best ? { pupil: best.pupil, moved: best.moved } : null,
  };
}

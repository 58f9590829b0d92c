import type { Actor } from '../../../../../engine/game.js';
import type { HintedWord } from '../../../../../quiz/letters.js';
import type { Pupil } from '../../../../../school/rooms/room.js';
import { type Art, type PuzzleView, viewPuzzle } from '../../../rules/puzzle.js';
import { foundIn, type Mark, marksOf, NOT_BEGUN, type Play, type Progress, puzzleOf } from './state.js';

export interface Row {
  pupil: Pupil;
  marks: Mark[];
  found: number;
}

export interface Whereabouts {
  row: Row;
  /** Null once they have finished. */
  current: { number: number; missesLeft: number; movedAt: number } | null;
}

export type View = { isOver: boolean; count: number } & (
  | {
      for: 'pupil';
      art: Art;
      language: Play['language'];
      marks: Mark[];
      word: ({ number: number; puzzle: PuzzleView } & Omit<HintedWord, 'word'>) | null;
    }
  | { for: 'class'; rows: Row[]; whereabouts: Whereabouts[] | null; words: Play['words'] | null }
);

/** The teacher and the projector look after every move, which changes one pupil's progress and no other's. */
const remembered = new WeakMap<Progress, Whereabouts>();

function whereaboutsOf(play: Play, pupil: Pupil): Whereabouts {
  const progress = play.progress[pupil.personId] ?? NOT_BEGUN;
  const known = remembered.get(progress);
  if (known?.row.pupil === pupil && !play.isOver) return known;
  const puzzle = puzzleOf(play, progress);
  const marks = marksOf(play, progress);
  const current = puzzle && {
    number: progress.results.length + 1,
    missesLeft: viewPuzzle(puzzle).missesLeft,
    movedAt: progress.movedAt,
  };
  const whereabouts = { row: { pupil, marks, found: foundIn(marks) }, current };
  if (!play.isOver) remembered.set(progress, whereabouts);
  return whereabouts;
}

export function concerns(before: Play, after: Play, { id, role }: Actor): boolean {
  if (role !== 'spectator') return role === 'host' || before.progress[id] !== after.progress[id];
  // The projector shows only marks, which most guesses leave as they are.
  return Object.keys(after.progress).some((pupilId) => {
    const was = before.progress[pupilId] ?? NOT_BEGUN;
    const is = after.progress[pupilId] ?? NOT_BEGUN;
    return was !== is && marksOf(before, was).join() !== marksOf(after, is).join();
  });
}

export function view(play: Play, viewer: Actor, pupils: Pupil[], everyone: Pupil[]): View {
  const [isOver, count] = [play.isOver, play.words.length];
  if (viewer.role !== 'player') {
    const words = viewer.role === 'host' || play.isOver ? play.words : null;
    const listed = (play.isOver ? everyone : pupils).map((pupil) => whereaboutsOf(play, pupil));
    const whereabouts = viewer.role === 'host' && !play.isOver ? listed : null;
    return { isOver, count, for: 'class', rows: listed.map(({ row }) => row), whereabouts, words };
  }
  const progress = play.progress[viewer.id] ?? NOT_BEGUN;
  const puzzle = play.isOver ? null : puzzleOf(play, progress);
  const index = progress.results.length;
  const { hint = null, hintPicture = null } = play.words[index] ?? {};
  const word = puzzle && { number: index + 1, puzzle: viewPuzzle(puzzle), hint, hintPicture };
  return {
    isOver: isOver || (play.isHomework === true && !word),
    count,
    for: 'pupil',
    art: play.art,
    language: play.language,
    marks: marksOf(play, progress),
    word,
  };
}

import type { Actor, Context } from '../../../../../engine/game.js';
import { Refusal } from '../../../../../lib/refusal.js';
import { ableToAnswer } from '../../../../../school/rooms/attendance.js';
import type { ClassRules } from '../../../../../school/rooms/class-game.js';
import { idsOf, type Pupil } from '../../../../../school/rooms/room.js';
import { withAlphabet } from '../../../rules/migrations.js';
import { guess, type Puzzle, viewPuzzle } from '../../../rules/puzzle.js';
import { messages } from './messages.js';
import { homeworkProgress, report } from './report.js';
import { isMidWord, NOT_BEGUN, type Play, type Progress, playSchema, puzzleOf, type Setup } from './state.js';
import { concerns, type View, view } from './view.js';

/** `number` is the word that the move is for, from 1. */
export type Move = { type: 'guess'; number: number | null; letter: string } | { type: 'next'; number: number | null };

function withNewcomers(play: Play, pupils: Pupil[], { now }: Context): Play {
  const newcomers = pupils.filter(({ personId }) => !play.progress[personId]);
  const dealt = Object.fromEntries(newcomers.map(({ personId }) => [personId, { ...NOT_BEGUN, movedAt: now }]));
  return newcomers.length > 0 ? { ...play, progress: { ...play.progress, ...dealt } } : play;
}

function haveAllFinished({ progress, words, isHomework }: Play, pupils: Pupil[]): boolean {
  return !isHomework && pupils.every(({ personId }) => progress[personId]?.results.length === words.length);
}

/** A word that is cut short is forgotten, unless its pupil could have gone on with it. */
function end(play: Play, pupils: Pupil[], context: Context): Play {
  const [present, able] = [new Set(idsOf(pupils)), new Set(idsOf(ableToAnswer(pupils, context)))];
  const progress = Object.entries(play.progress).map(([id, own]) => {
    if (able.has(id)) return [id, own];
    return [id, { ...own, tried: isMidWord(play, own) ? '' : own.tried, hasLeft: !present.has(id) }];
  });
  return { ...play, progress: Object.fromEntries(progress), isOver: true };
}

function advance(progress: Progress, puzzle: Puzzle, move: Move): Progress | Refusal {
  if (move.type === 'guess') {
    const guessed = guess(puzzle, move.letter);
    return guessed instanceof Refusal ? guessed : { ...progress, tried: guessed.tried };
  }
  const { ending, clue } = viewPuzzle(puzzle);
  if (!ending) return new Refusal(messages.say('finishFirst'));
  return { ...progress, results: [...progress.results, { verdict: ending.verdict, clue }], tried: '' };
}

export const classHangman: ClassRules<Setup, Play, Move, View> = {
  id: 'hangman-class',
  schema: playSchema,
  migrations: [withAlphabet],

  start: (setup: Setup, pupils: Pupil[], context: Context): Play =>
    withNewcomers({ ...setup, progress: {}, isOver: false }, pupils, context),
  pupilsChanged: withNewcomers,
  haveAllFinished,
  end,
  homework: { progress: homeworkProgress, reopen: (play: Play): Play => ({ ...play, isOver: false }) },
  concerns,
  isOver: (play: Play): boolean => play.isOver,

  play(play: Play, by: Actor, move: Move, pupils: Pupil[], context: Context): Play | Refusal {
    const progress = play.progress[by.id];
    if (!progress) return new Refusal(messages.say('pupilsOnly'));
    const puzzle = puzzleOf(play, progress);
    const number = progress.results.length + 1;
    if (!puzzle || (move.number ?? number) !== number) return new Refusal(messages.say('otherWord'));
    const next = advance(progress, puzzle, move);
    if (next instanceof Refusal) return next;
    const moved = { ...play, progress: { ...play.progress, [by.id]: { ...next, movedAt: context.now } } };
    return haveAllFinished(moved, pupils) ? end(moved, pupils, context) : moved;
  },

  view,
  report,
};

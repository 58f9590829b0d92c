import { z } from 'zod';
import type { Actor, Context } from '../../../../../engine/game.js';
import { Refusal } from '../../../../../lib/refusal.js';
import { newLog, withAnswer } from '../../../../../quiz/answer-log.js';
import { contentSchema, pictureSchema } from '../../../../../quiz/content/content.js';
import { NO_DETAILS } from '../../../../../quiz/details.js';
import type { Dealt } from '../../../../../quiz/kinds/index.js';
import type { ShortAnswer } from '../../../../../quiz/kinds/short-answer/kind.js';
import type { HintedWord } from '../../../../../quiz/letters.js';
import { questionKey } from '../../../../../quiz/question.js';
import { ableToAnswer, type Participant } from '../../../../../school/rooms/attendance.js';
import type { ClassRules, GameReport, HomeworkProgress } from '../../../../../school/rooms/class-game.js';
import { idsOf, type Pupil } from '../../../../../school/rooms/room.js';
import { withAlphabet } from '../../../rules/migrations.js';
import {
  ARTS,
  type Art,
  guess,
  type Puzzle,
  type PuzzleView,
  type Verdict,
  verdictOf,
  viewPuzzle,
} from '../../../rules/puzzle.js';
import { messages } from './messages.js';

/** `results` has one entry for each word that the pupil has left behind, so its length is the word they are on. */
const progressSchema = z.object({
  results: z.array(z.object({ verdict: z.enum(['won', 'lost']), clue: z.string() })),
  tried: z.string(),
  movedAt: z.number(),
  /** They were away when the game ended. */
  hasLeft: z.boolean().optional(),
});
type Progress = z.infer<typeof progressSchema>;

const playSchema = z.object({
  words: z.array(z.object({ word: z.string(), hint: contentSchema.nullable(), hintPicture: pictureSchema.nullable() })),
  alphabet: z.string(),
  /** The words' language. Format 1 has none, and its words are in the match's. */
  language: z.string().optional(),
  missesAllowed: z.int(),
  art: z.enum(ARTS),
  progress: z.record(z.string(), progressSchema),
  isHomework: z.boolean().optional(),
  isOver: z.boolean(),
});
export type Play = z.infer<typeof playSchema>;
export type Setup = Omit<Play, 'progress' | 'isOver'>;

/** `number` is the word that the move is for, from 1. */
export type Move = { type: 'guess'; number: number | null; letter: string } | { type: 'next'; number: number | null };

export type Mark = Verdict | 'now' | 'later';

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

const NOT_BEGUN: Progress = { results: [], tried: '', movedAt: 0 };

function puzzleOf({ words, alphabet, missesAllowed }: Play, { results, tried }: Progress): Puzzle | null {
  const word = words[results.length]?.word;
  return word === undefined ? null : { word, alphabet, missesAllowed, tried };
}

function marksOf(play: Play, progress: Progress): Mark[] {
  const puzzle = puzzleOf(play, progress);
  const current = (puzzle && verdictOf(puzzle)) ?? (play.isOver ? 'later' : 'now');
  return play.words.map(
    (_, index) => progress.results[index]?.verdict ?? (index === progress.results.length ? current : 'later'),
  );
}

export function foundIn(marks: Mark[]): number {
  return marks.filter((mark) => mark === 'won').length;
}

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

function concerns(before: Play, after: Play, { id, role }: Actor): boolean {
  if (role !== 'spectator') return role === 'host' || before.progress[id] !== after.progress[id];
  // The projector shows only marks, which most guesses leave as they are.
  return Object.keys(after.progress).some((pupilId) => {
    const [was = NOT_BEGUN, is = NOT_BEGUN] = [before.progress[pupilId], after.progress[pupilId]];
    return was !== is && marksOf(before, was).join() !== marksOf(after, is).join();
  });
}

function withNewcomers(play: Play, pupils: Pupil[], { now }: Context): Play {
  const newcomers = pupils.filter(({ personId }) => !play.progress[personId]);
  const dealt = Object.fromEntries(newcomers.map(({ personId }) => [personId, { ...NOT_BEGUN, movedAt: now }]));
  return newcomers.length > 0 ? { ...play, progress: { ...play.progress, ...dealt } } : play;
}

function haveAllFinished({ progress, words, isHomework }: Play, pupils: Pupil[]): boolean {
  return !isHomework && pupils.every(({ personId }) => progress[personId]?.results.length === words.length);
}

function isMidWord(play: Play, progress: Progress): boolean {
  const puzzle = puzzleOf(play, progress);
  return puzzle !== null && !verdictOf(puzzle);
}

/** A word that is cut short is forgotten, except in homework, which there was time for and which can be reopened. */
function end(play: Play, pupils: Pupil[], context: Context): Play {
  const [present, able] = [new Set(idsOf(pupils)), new Set(idsOf(ableToAnswer(pupils, context)))];
  const progress = Object.entries(play.progress).map(([id, own]) => {
    if (play.isHomework && able.has(id)) return [id, own];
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

/** The response to a word is its clue as the pupil left it. One that was kept half done counts as unanswered. */
function responsesOf(play: Play, progress: Progress): (string | null)[] {
  const isOpen = !play.isOver && isMidWord(play, progress);
  const puzzle = progress.tried === '' || isOpen ? null : puzzleOf(play, progress);
  const last = puzzle ? [verdictOf(puzzle) && viewPuzzle(puzzle).clue] : [];
  return [...progress.results.map(({ clue }) => clue), ...last];
}

function homeworkProgress(play: Play, pupilId: string): HomeworkProgress {
  const progress = play.progress[pupilId] ?? NOT_BEGUN;
  const marks = marksOf(play, progress);
  const done = marks.filter((mark) => mark === 'won' || mark === 'lost').length;
  const stage = done === marks.length ? 'finished' : done > 0 || progress.tried !== '' ? 'underWay' : 'notBegun';
  return {
    stage,
    done,
    outOf: marks.length,
    score: messages.say('score', { found: foundIn(marks), count: marks.length }),
  };
}

/** A pupil who is away is scored out of the words that they played. */
function report(play: Play, participants: Participant[]): GameReport {
  const away = new Set(play.isOver ? [] : idsOf(participants.filter(({ isAway }) => isAway)));
  const questions = play.words.map(({ word, hint, hintPicture }): Dealt => {
    const question: ShortAnswer = {
      kind: 'short-answer',
      ...NO_DETAILS,
      text: hint ?? '',
      picture: hintPicture,
      answer: word,
    };
    return { ...question, key: questionKey(question) };
  });
  const playing = Object.entries(play.progress).filter(([id, { hasLeft }]) => !hasLeft && !away.has(id));
  const doneByAll = Math.min(...playing.map(([, progress]) => responsesOf(play, progress).length));
  const stillAsked = questions.slice(doneByAll).map(({ key }) => key);
  const made: GameReport = { log: newLog(questions), scores: {}, stillAsked };
  for (const [id, progress] of Object.entries(play.progress)) {
    const given = responsesOf(play, progress);
    if (play.isHomework && given.length === 0) continue;
    // There was time for all of the homework, so stopping after one good word must not earn full marks.
    const responses = play.isHomework && play.isOver ? questions.map((_, word) => given[word] ?? null) : given;
    const count = progress.hasLeft || away.has(id) ? responses.length : questions.length;
    if (count === 0) continue;
    made.log = responses.reduce((log, response, word) => withAnswer(log, [id], word, response), made.log);
    made.scores[id] = messages.say('score', { found: foundIn(marksOf(play, progress)), count });
  }
  return made;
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

  view(play: Play, viewer: Actor, pupils: Pupil[], everyone: Pupil[]): View {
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
  },

  report,
};

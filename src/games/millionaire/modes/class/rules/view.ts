import type { Actor } from '../../../../../engine/game.js';
import type { Language } from '../../../../../lib/i18n/language.js';
import type { Pupil } from '../../../../../school/rooms/room.js';
import { type QuestionView, viewQuestion } from '../../../rules/asking.js';
import { UNUSED } from '../../../rules/lifelines.js';
import { answerOf, countVotes, type Mark, marksOf, type Score, scoreOf } from './sheets.js';
import { dueAt, type Play } from './state.js';
import { type Turnout, turnoutOf } from './turnout.js';

/** A pupil's record, of the revealed questions alone. */
interface OwnRecord extends Score {
  marks: Mark[];
}

export interface Asking {
  step: 'asking';
  language: Language;
  count: number;
  question: QuestionView;
  isOpen: boolean;
  clock: { dueAt: number; totalMs: number } | null;
  chosen: number | null;
  own: OwnRecord | null;
  turnout: Turnout | null;
  /** How many gave each option, once revealed. */
  votes: number[] | null;
}

export interface Over {
  step: 'over';
  own: OwnRecord | null;
  standings: (Score & { name: string })[];
}

export type View = Asking | Over;

export function viewQuiz(play: Play, viewer: Actor, pupils: Pupil[]): View {
  const { questions, number, phase, sheets, language, openedAt } = play;
  const isRevealed = phase === 'revealed' || phase === 'over';
  const known = questions.slice(0, isRevealed ? number : number - 1);
  const own =
    viewer.role === 'player'
      ? { ...scoreOf(sheets, viewer.id, known), marks: marksOf(sheets, viewer.id, known) }
      : null;
  const question = questions[number - 1];
  if (phase === 'over' || !question) {
    const standings = pupils.map(({ personId, name }) => ({ name, ...scoreOf(sheets, personId, known) }));
    return { step: 'over', own, standings };
  }
  const chosen = answerOf(sheets, viewer.id, number);
  const due = dueAt(play);
  return {
    step: 'asking',
    language,
    count: questions.length,
    question: viewQuestion({ number, question }, play.lifelines[viewer.id] ?? UNUSED, isRevealed ? { chosen } : null),
    isOpen: phase === 'open',
    clock: due === null ? null : { dueAt: due, totalMs: due - openedAt },
    chosen,
    own,
    turnout: turnoutOf(play, number, pupils, viewer),
    votes: isRevealed ? countVotes(sheets, pupils, number, question) : null,
  };
}

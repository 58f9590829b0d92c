import type { Actor } from '../../../../../engine/game.js';
import { memoised, memoisedLast } from '../../../../../lib/memoised.js';
import { Recent } from '../../../../../lib/recent.js';
import {
  type AnswerLog,
  answersBy,
  answerTo,
  outcomeOf,
  type Poll,
  responseTo,
  type Score,
  scoreOf,
} from '../../../../../quiz/answer-log.js';
import type { BankLanguage } from '../../../../../quiz/details.js';
import type { Dealt } from '../../../../../quiz/kinds/index.js';
import type { Response } from '../../../../../quiz/kinds/kind.js';
import { type ClassAnswers, countOf, type Review, reviewIn } from '../../../../../quiz/tally.js';
import { idsOf, type Pupil } from '../../../../../school/rooms/room.js';
import { type QuestionView, viewQuestion } from '../../../rules/asking.js';
import { type Asked, type Lifelines, UNUSED } from '../../../rules/lifelines.js';
import { purseOf } from './money.js';
import { isRanked, type Stakes, stakesOf } from './stakes.js';
import { dueAt, type Play } from './state.js';
import { type Turnout, turnoutOf } from './turnout.js';

export type Mark = 'right' | 'wrong' | 'blank' | 'absent';

/** A pupil's record, of the revealed questions alone. */
interface OwnRecord extends Score {
  marks: Mark[];
}

export interface Asking {
  step: 'asking';
  language: BankLanguage;
  count: number;
  question: QuestionView;
  isOpen: boolean;
  clock: { dueAt: number; totalMs: number } | null;
  /** A pupil's own answer, from when they give it. */
  response: Response | null;
  /** False for a pupil who could not answer before the question closed. */
  wasAsked: boolean;
  hasLifelines: boolean;
  own: OwnRecord | null;
  stakes: Stakes;
  turnout: Turnout | null;
  /** Null until the answer is revealed. */
  poll: Poll | null;
  classAnswers: ClassAnswers | null;
  /** For the teacher alone. */
  review: Review | null;
}

export interface Over {
  step: 'over';
  own: OwnRecord | null;
  stakes: Stakes;
  isRanked: boolean;
  standings: (Score & Pupil & { money: number })[];
}

export type View = Asking | Over;

const MARKS = { right: 'right', wrong: 'wrong', unanswered: 'blank' } as const;

function recordOf(log: AnswerLog, pupilId: string, revealed: number): OwnRecord {
  const answers = answersBy(log, pupilId).filter(({ question }) => question < revealed);
  const marks = new Array<Mark>(revealed).fill('absent');
  for (const answer of answers) marks[answer.question] = MARKS[outcomeOf(answer)];
  const { right, asked } = scoreOf(answers);
  return { right, asked, marks };
}

/** Those who were asked the question on show. They are the same on every screen. */
const askedIn = memoisedLast(({ log, number, phase }: Play, pupils: Pupil[], everyone: Pupil[]): Pupil[] =>
  phase === 'open' ? pupils : everyone.filter(({ personId }) => answerTo(log, personId, number - 1)),
);

const viewsOf = memoised((_question: Dealt) => new Recent<QuestionView>(50));

/** A class has only a few views of a question, so pupils with equal ones share the same frozen object. */
function sharedView(asked: Asked, lifelines: Lifelines, closed: { response: Response | null } | null): QuestionView {
  const views = viewsOf(asked.question);
  const key = JSON.stringify([asked.number, lifelines === UNUSED ? null : lifelines, closed]);
  return views.get(key) ?? views.keep(key, Object.freeze(viewQuestion(asked, lifelines, closed)));
}

export function viewQuiz(play: Play, viewer: Actor, pupils: Pupil[], everyone: Pupil[]): View {
  const { log, number, phase, language, openedAt } = play;
  const isRevealed = phase === 'revealed' || phase === 'over';
  const revealed = isRevealed ? number : number - 1;
  const own = viewer.role === 'player' ? recordOf(log, viewer.id, revealed) : null;
  const stakes = stakesOf(play, revealed, viewer, pupils, everyone);
  const question = log.questions[number - 1];
  if (phase === 'over' || !question) {
    const standings = everyone.map((pupil) => {
      const { right, asked, money } = purseOf(play, pupil.personId, revealed);
      return { ...pupil, right, asked, money };
    });
    return { step: 'over', own, stakes, isRanked: isRanked(play), standings };
  }
  const response = responseTo(log, viewer.id, number - 1);
  const due = dueAt(play);
  const counted = askedIn(play, pupils, everyone);
  const count = isRevealed ? countOf(log, counted, number - 1, null) : null;
  return {
    step: 'asking',
    language,
    count: log.questions.length,
    question: sharedView({ number, question }, play.lifelines[viewer.id] ?? UNUSED, isRevealed ? { response } : null),
    isOpen: phase === 'open',
    clock: due === null ? null : { dueAt: due, totalMs: due - openedAt },
    response,
    wasAsked: phase === 'open' || answerTo(log, viewer.id, number - 1) !== undefined,
    hasLifelines: !play.withoutLifelines,
    own,
    stakes,
    turnout: turnoutOf(play, number, counted, viewer),
    poll: count?.poll ?? null,
    classAnswers: count?.classAnswers ?? null,
    review: isRevealed && viewer.role === 'host' ? reviewIn(log, idsOf(counted), number - 1) : null,
  };
}

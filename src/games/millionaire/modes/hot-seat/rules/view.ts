import type { Actor } from '../../../../../engine/game.js';
import { itemAt, percentsOf } from '../../../../../lib/lists.js';
import { answersBy, answerTo, type Poll, responseTo, type Score, scoreOf } from '../../../../../quiz/answer-log.js';
import { solutionOf } from '../../../../../quiz/answering.js';
import type { BankLanguage } from '../../../../../quiz/details.js';
import type { Response } from '../../../../../quiz/kinds/kind.js';
import { forClass } from '../../../../../quiz/parts.js';
import { type ClassAnswers, type Count, countOf, type Review, reviewIn } from '../../../../../quiz/tally.js';
import { idsOf, type Pupil } from '../../../../../school/rooms/room.js';
import type { QuestionView } from '../../../rules/asking.js';
import { type ClimbView, viewClimb } from '../../../rules/climb.js';
import { type Turnout, turnoutOf } from '../../class/rules/turnout.js';
import { turnInPlay, vacate } from './seating.js';
import { isAsking, type Play, prizeOf, type Turn } from './state.js';

export interface Climbing extends ClimbView {
  step: 'climbing';
  /** The teacher and the projector are the `stage`. */
  part: 'contestant' | 'audience' | 'stage';
  language: BankLanguage;
  edition: string;
  serial: number;
  name: string;
  question: QuestionView;
  /** A voter's own vote; for anyone else, the contestant's answer, of which the stage gets no unfit typed text. */
  response: Response | null;
  /** False for a pupil who could not vote before the question closed. */
  wasAsked: boolean;
  hasLifelines: boolean;
  isAudienceAsked: boolean;
  turnout: Turnout | null;
  /** The audience's, once the answer is revealed. */
  poll: Poll | null;
  classAnswers: ClassAnswers | null;
  /** For the teacher alone. */
  review: Review | null;
}

export interface Interval {
  step: 'calling' | 'over';
  serial: number;
  edition: string;
  winners: (Pupil & { prize: number })[];
  /** Null for a pupil. */
  candidates: (Pupil & { hasSat: boolean })[] | null;
  own: Score | null;
  /** Everyone's right answers, in the seat or out of it. Null for a pupil. */
  rights: (Pupil & { points: number })[] | null;
}

export type View = Climbing | Interval;

function viewTurn(play: Play, turn: Turn, viewer: Actor, pupils: Pupil[]): Climbing | null {
  const { log, language } = play;
  const { question, ...climb } = viewClimb(turn.climb);
  if (!question) return null;
  const serial = log.questions.length;
  const part = viewer.role !== 'player' ? 'stage' : viewer.id === turn.pupilId ? 'contestant' : 'audience';
  const voters = pupils.filter(({ personId }) => personId !== turn.pupilId);
  const given = responseTo(log, part === 'audience' ? viewer.id : turn.pupilId, serial - 1);
  const response = part === 'stage' ? forClass(itemAt(log.questions, serial - 1), given, !isAsking(turn)) : given;
  const count = (): Count => countOf(log, pupils, serial - 1, turn.pupilId);
  const { hints, solution } = question;
  const isAudienceAsked = hints.percents !== null;
  // The real vote takes the place of the drawn one, and keeps growing, so that asking early wastes nothing.
  const realVote = (): number[] =>
    percentsOf(count().poll.byOption.map((votes, option) => (hints.removed.includes(option) ? 0 : votes)));
  return {
    ...climb,
    step: 'climbing',
    part,
    language,
    edition: play.edition,
    serial,
    name: pupils.find(({ personId }) => personId === turn.pupilId)?.name ?? '',
    question: {
      ...question,
      hints: { ...hints, percents: isAudienceAsked && part !== 'audience' ? realVote() : null },
      solution: solution && { ...solutionOf(solution.question, given), response },
    },
    response,
    wasAsked: isAsking(turn) || answerTo(log, viewer.id, serial - 1) !== undefined,
    hasLifelines: !play.withoutLifelines,
    isAudienceAsked,
    turnout: isAsking(turn) ? turnoutOf(play, serial, voters, viewer) : null,
    poll: solution && count().poll,
    classAnswers: solution && count().classAnswers,
    review: solution && viewer.role === 'host' ? reviewIn(log, idsOf(pupils), serial - 1) : null,
  };
}

export function viewHotSeat(stored: Play, viewer: Actor, pupils: Pupil[], everyone: Pupil[]): View {
  const turn = turnInPlay(stored, pupils);
  const climbing = turn && viewTurn(stored, turn, viewer, pupils);
  if (climbing) return climbing;
  const play = vacate(stored, []);
  const revealed = stored.log.questions.length - Number(stored.turn !== null && isAsking(stored.turn));
  const scoreFor = (id: string): Score =>
    scoreOf(answersBy(play.log, id).filter(({ question }) => question < revealed));
  const isPupil = viewer.role === 'player';
  return {
    step: play.isOver ? 'over' : 'calling',
    serial: play.log.questions.length,
    edition: play.edition,
    winners: everyone.flatMap((pupil) => {
      const prize = prizeOf(play, pupil.personId);
      return prize === null ? [] : { ...pupil, prize };
    }),
    candidates: isPupil ? null : pupils.map((pupil) => ({ ...pupil, hasSat: prizeOf(play, pupil.personId) !== null })),
    own: isPupil ? scoreFor(viewer.id) : null,
    rights: isPupil ? null : everyone.map((pupil) => ({ ...pupil, points: scoreFor(pupil.personId).right })),
  };
}

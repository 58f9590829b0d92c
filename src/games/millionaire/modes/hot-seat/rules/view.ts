import type { Actor } from '../../../../../engine/game.js';
import type { Language } from '../../../../../lib/i18n/language.js';
import { percentsOf } from '../../../../../lib/lists.js';
import type { Pupil } from '../../../../../school/rooms/room.js';
import type { QuestionView } from '../../../rules/asking.js';
import { type ClimbView, viewClimb } from '../../../rules/climb.js';
import { answerOf, countVotes, type Score, scoreOf } from '../../class/rules/sheets.js';
import { type Turnout, turnoutOf } from '../../class/rules/turnout.js';
import { isAsking, type Play, prizeOf, type Turn } from './state.js';

export interface Climbing extends ClimbView {
  step: 'climbing';
  /** The teacher and the projector are the `stage`. */
  part: 'contestant' | 'audience' | 'stage';
  language: Language;
  edition: string;
  serial: number;
  name: string;
  question: QuestionView;
  /** A voter's own vote; for anyone else, the contestant's answer. */
  chosen: number | null;
  isAudienceAsked: boolean;
  turnout: Turnout | null;
  /** How many of the audience gave each option, once revealed. */
  votes: number[] | null;
}

export interface Interval {
  step: 'calling' | 'over';
  serial: number;
  edition: string;
  winners: { name: string; prize: number }[];
  /** Null for a pupil. */
  candidates: (Pupil & { hasSat: boolean })[] | null;
  own: Score | null;
}

export type View = Climbing | Interval;

function viewTurn(play: Play, turn: Turn, viewer: Actor, pupils: Pupil[]): Climbing | null {
  const { sheets, shown, language } = play;
  const { question, ...climb } = viewClimb(turn.climb, turn.questions);
  const dealt = shown.at(-1);
  if (!question || !dealt) return null;
  const serial = shown.length;
  const part = viewer.role !== 'player' ? 'stage' : viewer.id === turn.pupilId ? 'contestant' : 'audience';
  const voters = pupils.filter(({ personId }) => personId !== turn.pupilId);
  const chosen = answerOf(sheets, part === 'audience' ? viewer.id : turn.pupilId, serial);
  const { hints, solution } = question;
  const isAudienceAsked = hints.percents !== null;
  // The real vote takes the place of the drawn one, and keeps growing, so that asking early wastes nothing.
  const realVote = (): number[] =>
    percentsOf(
      countVotes(sheets, voters, serial, dealt).map((count, option) => (hints.removed.includes(option) ? 0 : count)),
    );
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
      solution: solution && { ...solution, chosen },
    },
    chosen,
    isAudienceAsked,
    turnout: isAsking(turn) ? turnoutOf(play, serial, voters, viewer) : null,
    votes: solution && countVotes(sheets, voters, serial, dealt),
  };
}

export function viewHotSeat(play: Play, viewer: Actor, pupils: Pupil[]): View {
  const climbing = play.turn && viewTurn(play, play.turn, viewer, pupils);
  if (climbing) return climbing;
  const isPupil = viewer.role === 'player';
  return {
    step: play.isOver ? 'over' : 'calling',
    serial: play.shown.length,
    edition: play.edition,
    winners: pupils.flatMap(({ personId, name }) => {
      const prize = prizeOf(play, personId);
      return prize === null ? [] : { name, prize };
    }),
    candidates: isPupil ? null : pupils.map((pupil) => ({ ...pupil, hasSat: prizeOf(play, pupil.personId) !== null })),
    own: isPupil ? scoreOf(play.sheets, viewer.id, play.shown) : null,
  };
}

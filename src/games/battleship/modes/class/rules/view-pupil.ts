import { itemAt } from '../../../../../lib/lists.js';
import { answersBy, scoreOf } from '../../../../../quiz/answer-log.js';
import { type Solution, showQuestion, solutionOf } from '../../../../../quiz/answering.js';
import type { BankLanguage } from '../../../../../quiz/details.js';
import type { Shown } from '../../../../../quiz/kinds/index.js';
import type { Pupil } from '../../../../../school/rooms/room.js';
import type { BotName } from '../../../rules/bots/index.js';
import { type DuelView, viewDuel } from '../../../rules/duel/view.js';
import type { Pair, Side } from '../../../rules/sides.js';
import { type Contender, contenderOf } from './contender.js';
import { mayHaveNewRival } from './new-rival.js';
import { openQuestion } from './quiz.js';
import type { Duellist, Play, Position } from './state.js';

type Quiz =
  | { step: 'asking'; number: number; shown: Shown }
  | { step: 'correcting'; solution: Solution }
  | { step: 'earned' | 'owing' };

export interface DuelRecord {
  sunk: number;
  shots: number;
  right: number;
  asked: number;
}

export interface PupilView {
  for: 'pupil';
  bot: BotName;
  language: BankLanguage;
  side: Side;
  duel: DuelView;
  contenders: Pair<Contender & Pick<Duellist, 'hasPassed'>>;
  quiz: Quiz | null;
  /** Once the duel is over. */
  record: DuelRecord | null;
  mayHaveNewRival: boolean;
  isOver: boolean;
}

function quizOf({ log }: Play, { pairing, side }: Position): Quiz | null {
  const duellist = pairing.seats[side];
  if (pairing.duel.ending) return null;
  if (duellist.step === 'earned') return { step: 'earned' };
  const open = openQuestion(log, pairing, side);
  if (open) return { step: 'asking', number: duellist.asked + 1, shown: showQuestion(open) };
  const last = duellist.step === 'correcting' ? answersBy(log, duellist.pupilId ?? '').at(-1) : undefined;
  if (last) return { step: 'correcting', solution: solutionOf(itemAt(log.questions, last.question), last.response) };
  return duellist.owesTurn ? { step: 'owing' } : null;
}

function recordOf({ log }: Play, duellist: Duellist): DuelRecord {
  const answered = answersBy(log, duellist.pupilId ?? '').filter(({ response }) => response !== null);
  return { sunk: duellist.sunk, shots: duellist.shots, ...scoreOf(answered) };
}

export function pupilView(play: Play, position: Position, pupils: Pupil[]): PupilView {
  const { bot, language } = play;
  const {
    side,
    pairing: { duel, seats },
  } = position;
  const [first, second] = seats;
  const contender = (duellist: Duellist): PupilView['contenders'][Side] => ({
    ...contenderOf(duellist, pupils),
    hasPassed: duellist.hasPassed,
  });
  return {
    for: 'pupil',
    bot,
    language,
    isOver: play.isHomework ? duel.ending !== null : play.isOver,
    side,
    duel: viewDuel(duel, side),
    contenders: [contender(first), contender(second)],
    quiz: quizOf(play, position),
    mayHaveNewRival: mayHaveNewRival(play, position),
    record: duel.ending && recordOf(play, seats[side]),
  };
}

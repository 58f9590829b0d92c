import type { Language } from '../../../../../lib/i18n/language.js';
import type { Dealt } from '../../../../../quiz/dealing.js';
import type { Pupil } from '../../../../../school/rooms/room.js';
import type { BotName } from '../../../rules/bots/index.js';
import { type DuelView, viewDuel } from '../../../rules/duel/view.js';
import type { Pair, Side } from '../../../rules/sides.js';
import { type Contender, contenderOf } from './contender.js';
import { answersOf, openQuestion } from './quiz.js';
import type { Duellist, Play, Post } from './state.js';

type Quiz =
  | { step: 'asking'; number: number; question: Pick<Dealt, 'text' | 'options' | 'picture'> }
  | { step: 'correcting'; question: Dealt; chosen: number | null }
  | { step: 'earned' };

export interface DuelRecord {
  sunk: number;
  shots: number;
  right: number;
  asked: number;
}

export interface PupilView {
  for: 'pupil';
  bot: BotName;
  language: Language;
  side: Side;
  duel: DuelView;
  contenders: Pair<Contender & Pick<Duellist, 'hasPassed'>>;
  quiz: Quiz | null;
  /** Once the duel is over. */
  record: DuelRecord | null;
  isOver: boolean;
}

function quizOf({ deck }: Play, { pairing, side }: Post): Quiz | null {
  const seat = pairing.seats[side];
  if (pairing.duel.ending) return null;
  if (seat.step === 'earned') return { step: 'earned' };
  const open = openQuestion(deck, pairing, side);
  if (open) {
    const { text, options, picture } = open;
    return { step: 'asking', number: seat.answers.length + 1, question: { text, options, picture } };
  }
  const last = seat.step === 'correcting' ? answersOf(deck, seat).at(-1) : undefined;
  const question = last && deck[last.question];
  return question ? { step: 'correcting', question, chosen: last.chosen } : null;
}

function recordOf({ deck }: Play, seat: Duellist): DuelRecord {
  const answered = answersOf(deck, seat).filter(({ chosen }) => chosen !== null);
  const right = answered.filter(({ isRight }) => isRight).length;
  return { sunk: seat.sunk, shots: seat.shots, right, asked: answered.length };
}

export function pupilView(play: Play, post: Post, pupils: Pupil[]): PupilView {
  const { bot, language, isOver } = play;
  const {
    side,
    pairing: { duel, seats },
  } = post;
  const [first, second] = seats;
  const contender = (seat: Duellist): PupilView['contenders'][Side] => ({
    ...contenderOf(seat, pupils),
    hasPassed: seat.hasPassed,
  });
  return {
    for: 'pupil',
    bot,
    language,
    isOver,
    side,
    duel: viewDuel(duel, side),
    contenders: [contender(first), contender(second)],
    quiz: quizOf(play, post),
    record: duel.ending && recordOf(play, seats[side]),
  };
}

import type { Actor, Context } from '../../../../../engine/game.js';
import { shuffle } from '../../../../../engine/random.js';
import type { Form } from '../../../../../lib/form.js';
import { Refusal } from '../../../../../lib/refusal.js';
import { withRuling } from '../../../../../quiz/re-marking.js';
import type { Ruling } from '../../../../../quiz/ruling.js';
import type { ClassRules } from '../../../../../school/rooms/class-game.js';
import type { Pupil } from '../../../../../school/rooms/room.js';
import { type DuelMove, isTurnOf, playDuel } from '../../../rules/duel/moves.js';
import { SIDES } from '../../../rules/sides.js';
import { damageOf } from './damage.js';
import { progress, reopen } from './homework.js';
import { messages } from './messages.js';
import { withAnswerLog } from './migrations.js';
import { mayHaveNewRival, withNewRival } from './new-rival.js';
import { carryOn, handToBot, pairPupil, withAttendance } from './pairing.js';
import { answer } from './quiz.js';
import { report } from './report.js';
import {
  asksQuestions,
  isDeserted,
  type Pairing,
  type Play,
  type Position,
  playSchema,
  positionOf,
  type Setup,
  withDuellist,
} from './state.js';
import { type View, view } from './view.js';

type PupilMove =
  DuelMove | { kind: 'answer'; number: number | null; form: Form } | { kind: 'continue' } | { kind: 'return' };
type Move = PupilMove | { kind: 'new-rival' } | { kind: 'stand-in'; pupilId: string };

/** The game ends with the last first duel that anyone is playing. */
function haveAllFinished({ pairings, isHomework }: Play): boolean {
  const hasEnded = ({ duel }: Pairing): boolean => duel.ending !== null;
  const isSettled = (pairing: Pairing): boolean => pairing.isExtra || hasEnded(pairing) || isDeserted(pairing);
  return !isHomework && pairings.some(hasEnded) && pairings.every(isSettled);
}

/** Bots stand in for those who have left, and newcomers get a rival. */
function pupilsChanged(play: Play, pupils: Pupil[], context: Context): Play {
  const ids = new Set<string | null>(pupils.map(({ personId }) => personId));
  let pairings = play.pairings.map((pairing) =>
    SIDES.reduce((now: Pairing, side) => withAttendance(now, side, ids.has(now.seats[side].pupilId)), pairing),
  );
  const newcomers = pupils.filter(({ personId }) => !positionOf(play, personId));
  for (const { personId } of shuffle(newcomers, context.random))
    pairings = pairPupil(play, pairings, personId, context);
  return {
    ...play,
    pairings: pairings.map((pairing, index) => carryOn(play, play.pairings[index] ?? pairing, pairing, context)),
  };
}

/** Whoever has sunk more wins a duel that is cut short. A question on screen counts against nobody. */
function stop(pairing: Pairing): Pairing {
  if (pairing.duel.ending) return pairing;
  const [first, second] = damageOf(pairing.duel);
  const winner = first.sunk === second.sunk ? null : first.sunk > second.sunk ? 0 : 1;
  return { ...pairing, duel: { ...pairing.duel, ending: { cause: 'stopped', winner } } };
}

function end(play: Play): Play {
  return { ...play, pairings: play.pairings.map(stop), isOver: true };
}

function playInDuel(play: Play, { pairing, side }: Position, move: DuelMove, { random }: Context): Pairing | Refusal {
  const duellist = pairing.seats[side];
  const mustEarn = asksQuestions(play) && duellist.step !== 'earned' && isTurnOf(pairing.duel, side);
  if (move.kind === 'fire' && mustEarn) return new Refusal(messages.say('answerFirst'));
  const duel = playDuel(pairing.duel, side, move, random);
  if (duel instanceof Refusal) return duel;
  if (move.kind !== 'fire') return { ...pairing, duel };
  const sunk = duellist.sunk + damageOf(duel)[side].sunk - damageOf(pairing.duel)[side].sunk;
  return withDuellist({ ...pairing, duel }, side, {
    sunk,
    shots: duellist.shots + 1,
    step: 'asking',
    hasPassed: false,
    ...(pairing.isExtra && sunk > duellist.sunk && { shotsToSink: duellist.shots + 1 }),
  });
}

function playAsPupil(
  play: Play,
  position: Position,
  move: Exclude<PupilMove, { kind: 'answer' }>,
  context: Context,
): Pairing | Refusal {
  const { pairing, side } = position;
  if (move.kind === 'return') return pairing.duel.ending ? pairing : withDuellist(pairing, side, { isBot: false });
  if (move.kind !== 'continue') return playInDuel(play, position, move, context);
  return pairing.seats[side].step === 'correcting' ? withDuellist(pairing, side, { step: 'asking' }) : pairing;
}

/** Puts a pairing back after a move in it, and lets a bot or the rival carry on. */
function afterMove(
  play: Play,
  { pairing, side, index }: Position,
  moved: Pairing | Refusal,
  context: Context,
): Play | Refusal {
  if (moved instanceof Refusal) return moved;
  if (moved === pairing) return play;
  const next = carryOn(play, pairing, withDuellist(moved, side, { since: context.now }), context);
  const played = { ...play, pairings: play.pairings.with(index, next) };
  return haveAllFinished(played) ? end(played) : played;
}

export const classBattleship: ClassRules<Setup, Play, Move, View> = {
  id: 'battleship-class',
  schema: playSchema,
  migrations: [withAnswerLog],

  start: (setup: Setup, pupils: Pupil[], context: Context): Play =>
    pupilsChanged({ ...setup, pairings: [], isOver: false }, pupils, context),

  concerns: (before: Play, after: Play, { id, role }: Actor): boolean =>
    role !== 'player' ||
    before.log.questions !== after.log.questions ||
    positionOf(before, id)?.pairing !== positionOf(after, id)?.pairing,

  play(play: Play, by: Actor, move: Move, _pupils: Pupil[], context: Context): Play | Refusal {
    const isOrder = move.kind === 'stand-in';
    if (isOrder !== (by.role === 'host')) return new Refusal(messages.say(isOrder ? 'teacherOnly' : 'pupilsOnly'));
    const position = positionOf(play, isOrder ? move.pupilId : by.id);
    if (!position) return new Refusal(messages.say('noSuchPupil'));
    if (isOrder) return afterMove(play, position, handToBot(position.pairing, position.side), context);
    if (move.kind === 'new-rival')
      return mayHaveNewRival(play, position) ? withNewRival(play, position, context) : play;
    if (move.kind !== 'return' && position.pairing.seats[position.side].isBot)
      return new Refusal(messages.say('returnFirst'));
    if (move.kind !== 'answer') return afterMove(play, position, playAsPupil(play, position, move, context), context);
    const answered = answer(play.log, position, by.id, move);
    return answered instanceof Refusal
      ? answered
      : afterMove({ ...play, log: answered.log }, position, answered.pairing, context);
  },

  /** A turn that was lost stays lost. */
  rule(play: Play, ruling: Ruling): Play {
    const log = withRuling(play.log, ruling);
    return log === play.log ? play : { ...play, log };
  },

  homework: { progress, reopen },
  pupilsChanged,
  haveAllFinished,
  end,
  isOver: (play: Play): boolean => play.isOver,
  view,
  report,
};

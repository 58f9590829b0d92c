import type { Context } from '../../../../../engine/game.js';
import { pick, type Random } from '../../../../../engine/random.js';
import { itemAt } from '../../../../../lib/lists.js';
import { Refusal } from '../../../../../lib/refusal.js';
import { withQuestion } from '../../../../../quiz/answer-log.js';
import { type Card, deal } from '../../../../../quiz/dealing.js';
import type { Dealt } from '../../../../../quiz/kinds/index.js';
import type { Pupil } from '../../../../../school/rooms/room.js';
import { endingOf, newClimb, rungsWon } from '../../../rules/climb.js';
import { dealLadder } from '../../../rules/dealing.js';
import { prizeAt, RUNGS } from '../../../rules/ladder.js';
import { cutShort } from '../../class/rules/turnout.js';
import { messages } from './messages.js';
import { isAsking, type Play, type Turn } from './state.js';

/** Every question shown stays in the state, so the state needs a bound. */
const MOST_TURNS = 60;

/** A null `pupilId` draws lots. */
export interface Call {
  kind: 'call';
  question: number;
  pupilId: string | null;
  cards: readonly Card[];
}

/** Among those who have had the fewest turns. */
function drawLots({ winnings }: Play, pupils: Pupil[], random: Random): Pupil {
  const turnsOf = ({ personId }: Pupil): number => winnings.filter(({ pupilId }) => pupilId === personId).length;
  const fewest = Math.min(...pupils.map(turnsOf));
  return pick(
    pupils.filter((pupil) => turnsOf(pupil) === fewest),
    random,
  );
}

export function showNext(play: Play, turn: Turn, now: number): Play {
  const { asked } = turn.climb;
  const log = withQuestion(play.log, itemAt(turn.climb.log.questions, asked));
  return { ...play, log, openedAt: now, turn: { ...turn, climb: { ...turn.climb, asked: asked + 1 } } };
}

function nextLadder({ log, language, isInOrder }: Play, cards: readonly Card[], random: Random): Dealt[] {
  const seen = log.questions.map(({ key }) => key);
  if (!isInOrder) return dealLadder({ cards, language, hardest: 3, seen }, random);
  const next = seen.length % cards.length;
  return [...cards.slice(next), ...cards.slice(0, next)].slice(0, RUNGS).map((card) => deal(card, language, random));
}

export function seat(play: Play, { pupilId, cards }: Call, pupils: Pupil[], { now, random }: Context): Play | Refusal {
  if (play.winnings.length >= MOST_TURNS) return new Refusal(messages.say('tooManyTurns', { most: MOST_TURNS }));
  if (pupils.length === 0) return new Refusal(messages.say('nobodyYet'));
  const pupil = pupilId === null ? drawLots(play, pupils, random) : pupils.find(({ personId }) => personId === pupilId);
  if (!pupil) return new Refusal(messages.say('notHere'), 'pupil');
  return showNext(play, { pupilId: pupil.personId, climb: newClimb(nextLadder(play, cards, random)) }, now);
}

/** Null while the contestant is away. Their climb waits for them, but only until someone else is called. */
export function turnInPlay({ turn }: Play, pupils: Pupil[]): Turn | null {
  return pupils.some(({ personId }) => personId === turn?.pupilId) ? turn : null;
}

/** A climb that is cut short keeps what it had won, as if its contestant had walked away. */
export function vacate(play: Play, pupils: Pupil[]): Play {
  const { turn } = play;
  if (!turn) return play;
  const { pupilId, climb } = turn;
  const prize = endingOf(climb)?.prize ?? prizeAt(rungsWon(climb));
  const log = isAsking(turn) ? cutShort(play.log, pupils, play.log.questions.length) : play.log;
  return { ...play, log, turn: null, winnings: [...play.winnings, { pupilId, prize }] };
}

import type { Matches } from '../../../../../engine/matches.js';
import type { Random } from '../../../../../engine/random.js';
import { localDay } from '../../../../../lib/days.js';
import type { Language } from '../../../../../lib/i18n/language.js';
import { itemAt } from '../../../../../lib/lists.js';
import { deal } from '../../../../../quiz/dealing.js';
import type { Dealt } from '../../../../../quiz/kinds/index.js';
import type { Banks } from '../../../../../school/banks/banks.js';
import { reviewId, reviewIdsOf } from '../../../../../school/rooms/review.js';
import { gamesOn, isPresent, type Member, type Room } from '../../../../../school/rooms/room.js';
import type { Rooms } from '../../../../../school/rooms/rooms.js';
import type { Move } from '../../../rules/climb.js';
import { RUNGS } from '../../../rules/ladder.js';
import { drawSeed, reshuffled, unpinned } from '../../climb/rules/reshuffle.js';
import { type Deal, type RoundView, withDeal } from '../rules/game.js';
import { inOrderOfNeed, isDue, latest, MASTERED, type Standing, standingOf } from '../rules/schedule.js';
import type { Occasion, State } from '../rules/state.js';
import { findMissed, type Missed } from './missed.js';

export type ReviewMatches = Matches<null, State, Move, RoundView | null>;
export type Scheduled = Missed & Standing;

export function occasionOf(room: Room, member: Member): Occasion {
  const call = isPresent(member) ? (room.reviewCall ?? null) : null;
  return { day: localDay(Date.now()), games: room.games.length, gamesOn: gamesOn(room), call };
}

/** What may be asked now, in order: what is due, and what could be practised ahead of its day. */
export function askable(scheduled: Scheduled[], today: string): { due: Scheduled[]; early: Scheduled[] } {
  const open = inOrderOfNeed(scheduled.filter(({ due, isWithheld }) => due !== null && !isWithheld));
  return { due: open.filter((item) => isDue(item, today)), early: open.filter((item) => !isDue(item, today)) };
}

function dealtAgain({ card, copy, language }: Missed, random: Random): Dealt {
  if (!card) return reshuffled(copy, language, drawSeed(random));
  const dealt = unpinned(deal(card, language, random), card);
  // A typed answer that the teacher accepted in the game is still right.
  return copy.rulings && copy.key === card.key ? { ...dealt, rulings: copy.rulings } : dealt;
}

/** Every pupil's reviews: what they have to learn, and the dealing of their rounds. */
export class Reviews {
  readonly matches: ReviewMatches;
  readonly #rooms: Rooms;
  readonly #banks: Banks;

  constructor(matches: ReviewMatches, rooms: Rooms, banks: Banks) {
    this.matches = matches;
    this.#rooms = rooms;
    this.#banks = banks;
  }

  async stateOf(room: Room, { personId }: Member): Promise<State | undefined> {
    return (await this.matches.peek(reviewId(room.id, personId)))?.state;
  }

  /** It is worked out from the records each time, so it follows rulings, merges and edits with nothing to update. */
  async scheduleOf(room: Room, member: Member, today: string): Promise<Scheduled[]> {
    const matches = await Promise.all(reviewIdsOf(room, member).map((id) => this.matches.peek(id)));
    return (await findMissed(room, member.personId, this.#rooms, this.#banks)).map((missed) => {
      const memories = matches.flatMap((match) => missed.ids.flatMap((id) => match?.state.memories[id] ?? []));
      return { ...missed, ...standingOf(missed.missedIn, latest(memories), today) };
    });
  }

  /** Deals what is due. If nothing is, it deals practice where `mayPractise`, and otherwise no round. */
  async deal(room: Room, member: Member, language: Language, mayPractise: boolean): Promise<void> {
    const occasion = occasionOf(room, member);
    const scheduled = await this.scheduleOf(room, member, occasion.day);
    const { due, early } = askable(scheduled, occasion.day);
    const chosen = (due.length === 0 && mayPractise ? early : due).slice(0, RUNGS);
    const dealWith = (random: Random): Deal => ({
      cards: chosen.map((item) => ({
        id: itemAt(item.ids, 0),
        question: dealtAgain(item, random),
        language: item.language,
        stars: item.stars,
        isDue: due.length > 0,
      })),
      mastered: scheduled.filter(({ stars }) => stars === MASTERED).length,
      leftOver: Math.max(0, due.length - RUNGS),
    });
    const id = reviewId(room.id, member.personId);
    await this.matches.start(id, language, null);
    await this.matches.amend(id, (state, context) => withDeal(state, dealWith(context.random), occasion, context));
  }
}

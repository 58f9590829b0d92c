import type { Matches } from '../../../../../engine/matches.js';
import type { Random } from '../../../../../engine/random.js';
import { localDay } from '../../../../../lib/days.js';
import type { Language } from '../../../../../lib/i18n/language.js';
import { itemAt, range } from '../../../../../lib/lists.js';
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

/** One pupil's missed questions on one day. */
export interface Schedule {
  /** The most stars first. */
  all: Scheduled[];
  /** What may be asked, in order: those that are due, and those that could be practised ahead of their day. */
  due: Scheduled[];
  early: Scheduled[];
  /** How many are due and must wait for an open game. */
  withheld: number;
  /** How many have no stars, one, and so on. */
  counts: number[];
}

function scheduleFrom(scheduled: Scheduled[], today: string): Schedule {
  const open = inOrderOfNeed(scheduled.filter(({ due, isWithheld }) => due !== null && !isWithheld));
  return {
    all: scheduled.toSorted((one, other) => other.stars - one.stars || other.missedIn - one.missedIn),
    due: open.filter((item) => isDue(item, today)),
    early: open.filter((item) => !isDue(item, today)),
    withheld: scheduled.filter((item) => item.isWithheld && isDue(item, today)).length,
    counts: range(MASTERED + 1).map((stars) => scheduled.filter((item) => item.stars === stars).length),
  };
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
  /** A page without scripts asks again every few seconds. */
  readonly #schedules = new WeakMap<Missed[], { stamp: string; schedule: Schedule }>();

  constructor(matches: ReviewMatches, rooms: Rooms, banks: Banks) {
    this.matches = matches;
    this.#rooms = rooms;
    this.#banks = banks;
  }

  async stateOf(room: Room, { personId }: Member): Promise<State | undefined> {
    return (await this.matches.peek(reviewId(room.id, personId)))?.state;
  }

  /** It is worked out from the records, so it follows rulings, merges and edits with nothing to update. */
  async scheduleOf(room: Room, member: Member, today: string): Promise<Schedule> {
    const matches = await Promise.all(reviewIdsOf(room, member).map((id) => this.matches.peek(id)));
    const missed = await findMissed(room, member.personId, this.#rooms, this.#banks);
    const stamp = `${today} ${matches.map((match) => match?.revision)}`;
    const known = this.#schedules.get(missed);
    if (known?.stamp === stamp) return known.schedule;
    const scheduled = missed.map((item) => {
      const memories = matches.flatMap((match) => item.ids.flatMap((id) => match?.state.memories[id] ?? []));
      return { ...item, ...standingOf(item.missedIn, latest(memories), today) };
    });
    const schedule = scheduleFrom(scheduled, today);
    this.#schedules.set(missed, { stamp, schedule });
    return schedule;
  }

  /** Deals what is due. If nothing is, it deals practice where `mayPractise`, and otherwise no round. */
  async deal(room: Room, member: Member, language: Language, mayPractise: boolean): Promise<void> {
    const occasion = occasionOf(room, member);
    const { due, early, counts } = await this.scheduleOf(room, member, occasion.day);
    const chosen = (due.length === 0 && mayPractise ? early : due).slice(0, RUNGS);
    const dealWith = (random: Random): Deal => ({
      cards: chosen.map((item) => ({
        id: itemAt(item.ids, 0),
        question: dealtAgain(item, random),
        language: item.language,
        stars: item.stars,
        isDue: due.length > 0,
      })),
      mastered: itemAt(counts, MASTERED),
      leftOver: Math.max(0, due.length - RUNGS),
    });
    const id = reviewId(room.id, member.personId);
    await this.matches.start(id, language, null);
    await this.matches.amend(id, (state, context) => withDeal(state, dealWith(context.random), occasion, context));
  }
}

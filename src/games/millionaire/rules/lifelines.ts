import * as z from 'zod';
import { pick, type Random } from '../../../engine/random.js';
import { Refusal } from '../../../lib/refusal.js';
import { optionsOf, rightResponse, showQuestion } from '../../../quiz/answering.js';
import type { Dealt } from '../../../quiz/kinds/index.js';
import { askAudience, type OpenOptions } from './audience.js';
import { levelOfRung } from './dealing.js';
import { type Call, callSchema, phoneFriend } from './friend.js';
import { messages } from './messages.js';

/** In the order of their keys, 1 to 3. */
export const LIFELINES = ['fifty', 'audience', 'phone'] as const;
export type Lifeline = (typeof LIFELINES)[number];

/** What each lifeline gave and on which question, or null while it is unused. */
export const lifelinesSchema = z.object({
  fifty: z.object({ question: z.int(), removed: z.array(z.int()) }).nullable(),
  audience: z.object({ question: z.int(), percents: z.array(z.int()) }).nullable(),
  phone: z.object({ question: z.int(), call: callSchema }).nullable(),
});
export type Lifelines = z.infer<typeof lifelinesSchema>;
export const UNUSED: Lifelines = { fifty: null, audience: null, phone: null };

/** What the lifelines have said about one question. */
export interface Hints {
  removed: number[];
  percents: number[] | null;
  call: Call | null;
}

export type Availability = 'ready' | 'used' | 'unfit' | 'noOptions';

const REFUSALS = { used: 'spent', unfit: 'onlyTwo', noOptions: 'needsOptions' } as const;

/** A question and its place on the ladder. */
export interface Asked {
  number: number;
  question: Dealt;
}

export function hintsOn({ fifty, audience, phone }: Lifelines, number: number): Hints {
  return {
    removed: fifty?.question === number ? fifty.removed : [],
    percents: audience?.question === number ? audience.percents : null,
    call: phone?.question === number ? phone.call : null,
  };
}

export function usedOn(lifelines: Lifelines, number: number): Lifeline[] {
  return LIFELINES.filter((lifeline) => lifelines[lifeline]?.question === number);
}

export function availabilityOf(lifelines: Lifelines, question: Dealt): Record<Lifeline, Availability> {
  const options = optionsOf(showQuestion(question)).length;
  const availability = (lifeline: Lifeline, fewestOptions: number): Availability =>
    lifelines[lifeline] ? 'used' : options >= fewestOptions ? 'ready' : options === 0 ? 'noOptions' : 'unfit';
  return { fifty: availability('fifty', 3), audience: availability('audience', 2), phone: availability('phone', 2) };
}

export function countUsed(lifelines: Lifelines): number {
  return LIFELINES.filter((lifeline) => lifelines[lifeline]).length;
}

function openOptions(lifelines: Lifelines, { number, question }: Asked): OpenOptions {
  const options = optionsOf(showQuestion(question));
  const right = Number(rightResponse(question));
  const { removed } = hintsOn(lifelines, number);
  const wrong = [...options.keys()].filter((option) => option !== right && !removed.includes(option));
  return { right, wrong, optionCount: options.length, level: question.level ?? levelOfRung(number, 3) };
}

export function spendLifeline(
  lifelines: Lifelines,
  lifeline: Lifeline,
  asked: Asked,
  { tricky, random }: { tricky: boolean; random: Random },
): Lifelines | Refusal {
  const availability = availabilityOf(lifelines, asked.question)[lifeline];
  if (availability !== 'ready') return new Refusal(messages.say(REFUSALS[availability]));
  const open = openOptions(lifelines, asked);
  const question = asked.number;
  switch (lifeline) {
    case 'fifty': {
      const kept = pick(open.wrong, random);
      return { ...lifelines, fifty: { question, removed: open.wrong.filter((option) => option !== kept) } };
    }
    case 'audience':
      return { ...lifelines, audience: { question, percents: askAudience(open, tricky, random) } };
    case 'phone':
      return { ...lifelines, phone: { question, call: phoneFriend(open, random) } };
  }
}

import type { Form } from '../../../../../lib/form.js';
import { Refusal } from '../../../../../lib/refusal.js';
import { deal } from '../../../../../quiz/dealing.js';
import type { SetupContext } from '../../../../../school/rooms/class-mode.js';
import type { Visit } from '../../../../../web/http/visit.js';
import { dealLadder } from '../../../rules/dealing.js';
import { RUNGS } from '../../../rules/ladder.js';
import { readWithoutLifelines } from '../../../web/forms.js';
import type { PlayedFor, Setup } from '../rules/game.js';
import { messages } from '../rules/messages.js';

export const MOST_QUESTIONS = 50;
const CLOCK_SECONDS = { least: 5, most: 300 };
/** The percentage of the class's answers that must be right. */
const TARGETS = { together: 55, 'together-hard': 75 } as const;

function readCount(form: Form): number | Refusal {
  if (form.text('count').trim() === '') return RUNGS;
  const count = form.wholeNumber('count', 1, MOST_QUESTIONS);
  return count ?? new Refusal(messages.say('badCount', { most: MOST_QUESTIONS }), 'count');
}

function readSeconds(form: Form): number | null | Refusal {
  if (['', '0'].includes(form.text('seconds').trim())) return null;
  const seconds = form.wholeNumber('seconds', CLOCK_SECONDS.least, CLOCK_SECONDS.most);
  return seconds ?? new Refusal(messages.say('badSeconds', CLOCK_SECONDS), 'seconds');
}

export function readSetup(visit: Visit, { edition, random }: SetupContext): Setup | Refusal[] {
  const { form } = visit;
  const [count, seconds] = [readCount(form), readSeconds(form)];
  if (count instanceof Refusal || seconds instanceof Refusal)
    return [count, seconds].filter((read) => read instanceof Refusal);
  const cards = edition?.cards ?? [];
  const language = edition?.language ?? visit.language;
  const questions =
    form.text('order') === 'bank' || edition?.isInOrder
      ? cards.slice(0, edition?.isInOrder ? MOST_QUESTIONS : count).map((card) => deal(card, language, random))
      : dealLadder({ cards, language, hardest: 3, seen: [] }, random, count);
  return { questions, language, seconds, withoutLifelines: readWithoutLifelines(form) };
}

/** Playing together has no money of one's own, and so no bonus for speed. */
export function readPlayedFor(form: Form): PlayedFor {
  const together = form.oneOf('ranking', ['together', 'together-hard']);
  if (together) return { target: TARGETS[together] };
  return {
    ...(form.text('ranking') === 'off' && { withoutRanking: true }),
    ...(form.text('speed') === 'on' && { times: {} }),
  };
}

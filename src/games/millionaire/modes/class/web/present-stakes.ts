import { type Phrase, verbatim } from '../../../../../lib/i18n/catalogue.js';
import { formatEuros } from '../../../../../lib/i18n/format.js';
import type { Language } from '../../../../../lib/i18n/language.js';
import { range } from '../../../../../lib/lists.js';
import type { Renderable } from '../../../../../web/render/context.js';
import { messages } from '../rules/messages.js';
import { type Purse, STREAK_PAYS_FROM, totalOf, worthOf } from '../rules/money.js';
import type { Standing } from '../rules/ranking.js';
import type { Stakes } from '../rules/stakes.js';
import { EXTRA_PRIZE } from '../rules/target.js';
import type { Asking } from '../rules/view.js';
import { views, type Winnings } from './views.js';

const RUNGS_SHOWN = 5;

/** The podium's page is near the size limit with a large class, so these sheets come only with what needs them. */
function styled(sheet: 'winnings' | 'leaders' | 'target', renderable: Renderable): Renderable {
  return (context) => {
    context.styles.add(`games/millionaire/modes/class/${sheet}`);
    return renderable(context);
  };
}

/** The stretch of a pupil's ladder just above them, from the bottom. */
function rungsAround({ right }: Purse, count: number): Winnings['rungs'] {
  const first = Math.max(1, Math.min(right, count - RUNGS_SHOWN + 1));
  return range(Math.min(RUNGS_SHOWN, count), first).map((number) => ({
    number,
    prize: worthOf(number, count),
    mark: number <= right ? 'won' : number === right + 1 ? 'current' : '',
  }));
}

function chaseOf({ place, level, rival }: Standing, reader: Language): Phrase | null {
  if (!rival) return level > 0 ? messages.say('sharedLead', { level }) : null;
  return messages.say(place > 1 ? 'justAhead' : 'justBehind', {
    name: rival.pupil.name,
    gap: formatEuros(rival.gap, reader),
  });
}

/** What stands beside the question: a pupil's own winnings, the leaders, or the class's target. */
export function sideOf({ stakes, question, count }: Asking, reader: Language): Renderable | null {
  const { purse, standing, leaders, target, isTogether } = stakes;
  const isRevealed = question.solution !== null;
  const step = { id: `${isRevealed ? 'after' : 'before'}-${question.number}`, isRevealed };
  if (isTogether)
    return target && styled('target', views.template('target', { ...step, ...target, own: purse, extra: EXTRA_PRIZE }));
  if (leaders) {
    const model = { ...step, ...leaders, topPrize: worthOf(count, count), streakFrom: STREAK_PAYS_FROM };
    return styled('leaders', views.template('leaders', model));
  }
  if (!purse) return null;
  const winnings = views.template('winnings', {
    id: step.id,
    isRevealed,
    purse,
    standing,
    chase: standing && chaseOf(standing, reader),
    rungs: isRevealed ? [] : rungsAround(purse, count),
  });
  return styled('winnings', winnings);
}

/** What the rings say while a pupil thinks. */
export function emblemOf(
  { right, count, isTogether }: { right: number; count: number; isTogether: boolean },
  reader: Language,
): { label: Phrase; figure: Phrase } {
  return isTogether
    ? { label: messages.say('youHaveAdded'), figure: verbatim(String(right)) }
    : {
        label: messages.say('playingFor'),
        figure: verbatim(`+${formatEuros(worthOf(right + 1, count) - worthOf(right, count), reader)}`),
      };
}

/** For screen readers, after a reveal. */
export function spokenStakes({ purse, standing, target }: Stakes, reader: Language): Phrase[] {
  if (target) return [messages.say('spokenTarget', { money: formatEuros(target.money, reader) })];
  return [
    purse?.won && messages.say('spokenWin', { money: formatEuros(totalOf(purse.won), reader) }),
    standing && messages.say('placeOf', { place: standing.place, outOf: standing.outOf }),
  ].filter((phrase) => phrase !== null && phrase !== undefined);
}

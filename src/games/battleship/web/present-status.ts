import type { Phrase } from '../../../lib/i18n/catalogue.js';
import type { Language } from '../../../lib/i18n/language.js';
import { asLabel } from '../../../web/render/messages.js';
import type { Ending } from '../rules/duel/state.js';
import type { DuelView } from '../rules/duel/view.js';
import { messages } from '../rules/messages.js';
import { otherSide, type Pair, SIDES, type Side } from '../rules/sides.js';
import { squareName } from '../rules/square-names.js';
import type { DuelStatus, ShotReport } from './views.js';

type Headline = Pick<DuelStatus, 'headline' | 'tone'>;

const REPORTS = { water: 'reportWater', hit: 'reportHit', sunk: 'reportHit', repeated: 'reportRepeated' } as const;

function endingHeadline(
  { cause, winner }: Ending,
  side: Side | null,
  names: Pair<string>,
  language: Language,
): Headline {
  const t = messages.in(language);
  if (winner === null) return { headline: t('noWinner'), tone: 'lost' };
  const loser = names[otherSide(winner)];
  const hasResigned = cause === 'resigned';
  if (side === winner) return { headline: hasResigned ? t('theyResigned', { name: loser }) : t('youWin'), tone: 'won' };
  if (side !== null && hasResigned) return { headline: t('youResigned'), tone: 'lost' };
  return { headline: t('wins', { name: names[winner] }), tone: side === null ? 'won' : 'lost' };
}

function headlineOf({ side, ready, turn, ending }: DuelView, names: Pair<string>, language: Language): Headline {
  const t = messages.in(language);
  if (ending) return endingHeadline(ending, side, names, language);
  const placing = SIDES.find((other) => !ready[other]);
  if (placing !== undefined) return { headline: t('isPlacing', { name: names[placing] }), tone: 'wait' };
  if (turn === side) return { headline: t('yourTurn'), tone: 'go' };
  return { headline: t('theirTurn', { name: names[turn] }), tone: 'wait' };
}

/** Each side's last shot, the older first. */
function reportsOf({ space, side, turn, boards }: DuelView, names: Pair<string>, language: Language): ShotReport[] {
  const t = messages.in(language);
  return [turn, otherSide(turn)].flatMap((by) => {
    const shot = boards[otherSide(by)].lastShot;
    if (!shot) return [];
    const outcome = shot.wreck ? t('reportSunk', { craft: t(shot.wreck) }) : t(REPORTS[shot.result]);
    const who = by === side ? t('you') : names[by];
    return {
      by,
      result: shot.result,
      text: `${who} → ${asLabel(squareName(space, shot.square), language)} ${outcome}`,
    };
  });
}

export function statusOf(view: DuelView, names: Pair<string>, language: Language): DuelStatus {
  return { ...headlineOf(view, names, language), reports: reportsOf(view, names, language) };
}

export function announceStatus({ headline, reports }: DuelStatus): Phrase {
  return messages.say('asIs', { text: [...reports.map(({ text }) => text), headline].join(' ') });
}

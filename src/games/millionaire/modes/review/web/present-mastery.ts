import type { Phrase } from '../../../../../lib/i18n/catalogue.js';
import { formatDay } from '../../../../../lib/i18n/format.js';
import { itemAt } from '../../../../../lib/lists.js';
import { plainText } from '../../../../../quiz/content/plain-text.js';
import { renderInline } from '../../../../../quiz/content/views.js';
import type { Visit } from '../../../../../web/http/visit.js';
import { pageOf } from '../../../../../web/render/paging.js';
import type { Screen } from '../../../../../web/render/screen.js';
import { section } from '../../../web/views.js';
import { messages } from '../rules/messages.js';
import { MASTERED } from '../rules/schedule.js';
import type { Schedule, Scheduled } from './reviews.js';
import { type Pile, type QuestionLine, views } from './views.js';

const LINES_ON_A_PAGE = 8;
const LONGEST_LINE = 160;

export interface MasteryPage {
  schedule: Schedule;
  path: string;
  /** Set while a round is under way. */
  roundPath: string | null;
  /** Null while the class is reviewing, since the room would lead straight back here. */
  roomPath: string | null;
}

/** It shows no answer, so it is safe beside open homework. */
function lineOf({ card, copy, language, stars }: Scheduled): QuestionLine {
  const { text, picture } = card ?? copy;
  const letters = [...(plainText(text) || `[${picture?.description ?? ''}]`).replace(/\s+/g, ' ')];
  const brief = letters.length > LONGEST_LINE ? [...letters.slice(0, LONGEST_LINE), '…'] : letters;
  return { text: renderInline(brief.join('')), language, stars };
}

function pilesOf(counts: number[]): Pile[] {
  const fullest = Math.max(1, ...counts);
  return counts.map((count, stars) => ({ stars, count, height: Math.round((count * 100) / fullest) }));
}

function headlineOf({ all, due, counts }: Schedule): Phrase {
  if (due.length > 0) return messages.say('due', { due: due.length });
  if (all.length === 0) return messages.say('nothingMissed');
  return messages.say(counts[MASTERED] === all.length ? 'allMastered' : 'nothingDue');
}

export function masteryScreen({ query, language }: Visit, { schedule, ...paths }: MasteryPage): Screen {
  const { all, due, early, withheld, counts } = schedule;
  const nextDay = due.length === 0 && early[0]?.due;
  const { items, pager } = pageOf(all, LINES_ON_A_PAGE, query, paths.path);
  const stage = views.template('mastery', {
    ...paths,
    headline: headlineOf(schedule),
    notes: [
      nextDay ? messages.say('nextOn', { day: formatDay(nextDay, language) }) : messages.say('howItWorks'),
      ...(withheld > 0 ? [messages.say('withheld', { withheld })] : []),
    ],
    start: due.length > 0 ? messages.say('start') : early.length > 0 ? messages.say('practise') : null,
    mastered: itemAt(counts, MASTERED),
    count: all.length,
    piles: pilesOf(counts),
    lines: items.map(lineOf),
    pager,
  });
  const path = pager.page > 1 ? `${paths.path}?page=${pager.page}` : paths.path;
  return { title: messages.say('title'), section, styles: ['games/millionaire/modes/review/mastery'], path, stage };
}

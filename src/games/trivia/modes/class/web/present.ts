import { type Phrase, verbatim } from '../../../../../lib/i18n/catalogue.js';
import type { Language } from '../../../../../lib/i18n/language.js';
import { rightInWords } from '../../../../../quiz/answering.js';
import { spokenText } from '../../../../../quiz/content/spoken.js';
import { renderLiveReview } from '../../../../../quiz/review/views.js';
import { messages as roomMessages } from '../../../../../school/rooms/messages.js';
import { rosterOf, STUCK_AFTER_MS } from '../../../../../school/rooms/standings.js';
import type { RosterLine } from '../../../../../school/rooms/views.js';
import type { Visit } from '../../../../../web/http/visit.js';
import type { MatchView } from '../../../../../web/matches/match-view.js';
import type { Screen } from '../../../../../web/render/screen.js';
import { presentContest } from '../../../web/present-contest.js';
import type { Table } from '../../../web/table.js';
import { section } from '../../../web/views.js';
import { messages } from '../rules/messages.js';
import { isVoting } from '../rules/state.js';
import type { Row, View } from '../rules/view.js';
import { podiumFor } from './present-podium.js';
import { captainsClock, NOTHING, sheetOf } from './present-sheet.js';
import { type Sheet, views } from './views.js';

function lineOf(row: Row, { view, now }: MatchView<View>, language: Language): RosterLine {
  const isCaptain = row.personId === view.captain?.personId;
  const isSlow = now - view.contest.since >= STUCK_AFTER_MS;
  const t = messages.in(language);
  const note = [isCaptain ? t('captain') : [], row.score.asked > 0 ? t('score', row.score) : []].flat().join(', ');
  if (!isVoting(view)) return { ...row, note, status: isCaptain && isSlow ? 'stuck' : 'busy' };
  return { ...row, note, status: row.hasVoted ? 'done' : isSlow || row.wasSilent ? 'stuck' : 'busy' };
}

function noteOn({ captain, own }: View): Phrase {
  if (!captain) return messages.say('noCaptain');
  return own?.isCaptain ? messages.say('youAreCaptain') : messages.say('captainIs', { name: captain.name });
}

/** The contest's own news would speak of a team in turn. */
function openingNews({ contest: { phase } }: View, { title }: Sheet, language: Language): Phrase {
  const content =
    phase.kind === 'question'
      ? phase.asked.shown.text
      : phase.kind === 'verdict'
        ? rightInWords(phase.answered.question).content
        : '';
  return verbatim(`${title.in(language)} ${spokenText(content, language)}`);
}

/** Adds to the contest's news what it means for this reader. */
function announcementOf(news: Phrase | undefined, sheet: Sheet | null, view: View): Phrase | undefined {
  if (view.contest.phase.kind === 'over') return news;
  const parts = [view.tied.length > 0 ? sheet?.title : news, sheet?.remark ?? noteOn(view), ...(sheet?.earnings ?? [])];
  return { key: 'news', in: (language: Language): string => parts.map((part) => part?.in(language) ?? '').join(' ') };
}

export function present(match: MatchView<View>, { language }: Visit): Screen {
  const { view, path, now, paused } = match;
  const { contest, captain, own, front, rows } = view;
  const isOver = contest.phase.kind === 'over';
  const teams = {
    captain: captain?.name ?? messages.in(language)('theTeacher'),
    note: noteOn(view),
    sheet: NOTHING,
    title: view.isOpening && contest.phase.kind === 'question' ? messages.say('opening') : undefined,
    clock: ['question', 'verdict'].includes(contest.phase.kind) ? null : captainsClock(match, view),
    podium: view.members && podiumFor(contest, view.members, language),
  };
  const table: Table = {
    contest,
    names: contest.tokens.map((_, team) => roomMessages.in(language)('team', { number: team + 1 })),
    path,
    canAct: own?.isCaptain ?? true,
    now,
    paused,
    language,
    controls: views.template('aside', {
      score: own?.score ?? null,
      minutesLeft: (!isOver && front?.minutesLeft) || null,
    }),
    teams,
  };
  const sheet = sheetOf(table, view);
  const { stage, announcement, sound } = presentContest({
    ...table,
    teams: { ...teams, sheet: views.template('overlay', sheet) },
  });
  const roster = rows && !isOver ? rosterOf(rows.map((row) => lineOf(row, match, language))) : null;
  return {
    title: section.title,
    // This sheet leaves out the menus and statistics, which keeps a page of 200 pupils within its budget.
    section: { ...section, style: 'games/trivia/modes/class/mode' },
    stage: views.template('game', {
      table: stage,
      review: paused ? null : renderLiveReview(view.review, path),
      roster,
    }),
    sound,
    announcement: announcementOf(
      view.isOpening && sheet ? openingNews(view, sheet, language) : announcement,
      sheet,
      view,
    ),
  };
}

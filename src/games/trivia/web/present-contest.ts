import type { Phrase } from '../../../lib/i18n/catalogue.js';
import { formatList } from '../../../lib/i18n/format.js';
import { itemAt } from '../../../lib/lists.js';
import { rightInWords } from '../../../quiz/answering.js';
import { spokenText } from '../../../quiz/content/spoken.js';
import { renderInline } from '../../../quiz/content/views.js';
import type { ScreenBody } from '../../../web/render/screen.js';
import { type Answered, standingsOf } from '../rules/contest-view.js';
import { messages } from '../rules/messages.js';
import type { Ending, Score } from './models.js';
import { badgeOf, boardOf, categoryName, scoresOf, targetsOf } from './present-board.js';
import { dialogOf, verdictOf } from './present-question.js';
import { soundOf } from './sound.js';
import { mention, moverOf, pieceInTurn, type Table } from './table.js';
import { views } from './views.js';

function listed<T extends Score>({ teams }: Table, scores: T[]): T[] {
  return teams ? scores.filter(({ retired }) => !retired) : scores;
}

function headlineOf(table: Table): Phrase {
  const { contest, names, language } = table;
  const winners = standingsOf(contest).flatMap(({ won, index }) => (won ? itemAt(names, index) : []));
  if (winners.length === 0) return messages.say('nobodyWins');
  return messages.say(winners.length === 1 ? 'wins' : 'shareTheWin', {
    ...mention(table),
    name: formatList(winners, language),
  });
}

function announcementOf(table: Table): Phrase {
  const { phase, die, terms } = table.contest;
  const inTurn = mention(table);
  if (phase.kind === 'over') return headlineOf(table);
  if (table.paused) return messages.say('paused');
  if (phase.kind === 'roll') return messages.say(phase.again ? 'rollsAgain' : 'turnOf', inTurn);
  if (phase.kind === 'move') return messages.say('rolled', { ...inTurn, face: die.face });
  if (phase.kind === 'category') return messages.say('choosingCategory', inTurn);
  if (phase.kind === 'question') {
    const category = categoryName(itemAt(terms.categories, phase.asked.category), table.language);
    return messages.say('asked', { ...inTurn, category, question: spokenText(phase.asked.shown.text, table.language) });
  }
  const verdict = verdictOf(phase.answered).in(table.language);
  return messages.say('judged', {
    verdict,
    answer: spokenText(rightInWords(phase.answered.question).content, table.language),
  });
}

function endingOf(table: Table, answered: Answered | null): Ending {
  const scores = scoresOf(table.contest, table.names, table.language);
  const places = standingsOf(table.contest).map(({ index, place, won }) => ({ ...itemAt(scores, index), place, won }));
  return {
    headline: headlineOf(table),
    byTeams: table.teams !== undefined,
    podium: table.teams?.podium ?? null,
    places: listed(table, places),
    last: answered && {
      text: renderInline(answered.question.text),
      explanation: renderInline(answered.question.explanation ?? ''),
      language: table.contest.terms.language,
      answer: renderInline(rightInWords(answered.question).content),
    },
    controls: table.controls,
  };
}

export function presentContest(table: Table): ScreenBody {
  const { contest, language, controls, teams } = table;
  const { phase, terms, die } = contest;
  const announcement = announcementOf(table);
  const sound = soundOf(contest);
  if (phase.kind === 'over')
    return { announcement, sound, stage: views.template('ending', endingOf(table, phase.answered)) };
  const mover = moverOf(table);
  const targets = targetsOf(contest, language);
  const categories = phase.kind === 'category' ? terms.categories.map((each) => badgeOf(each, language)) : [];
  const again = phase.kind === 'roll' && phase.again;
  const title = teams?.title ?? messages.say('turnOf', mention(table));
  const stage = views.template('table', {
    dialog: teams ? null : dialogOf(table),
    sheet: teams?.sheet ?? null,
    turn: {
      mover,
      title,
      note: teams?.title ? null : (teams?.note ?? null),
      clock: teams?.clock ?? null,
      piece: pieceInTurn(contest),
      phase: phase.kind,
      again,
      die,
      targets,
      categories,
    },
    scores: listed(table, scoresOf(contest, table.names, language)),
    board: boardOf(contest, { targets, mover: mover.canAct && targets.length > 0 ? mover : null }, language),
    controls,
  });
  return { stage, announcement, sound, live: true };
}

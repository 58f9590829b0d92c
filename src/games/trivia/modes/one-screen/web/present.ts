import type { Language } from '../../../../../lib/i18n/language.js';
import { itemAt, total } from '../../../../../lib/lists.js';
import { isFilledIn } from '../../../../../quiz/answering.js';
import { renderContent } from '../../../../../quiz/content/views.js';
import { formHoldsText } from '../../../../../quiz/kinds/views.js';
import type { TeamQuestionView } from '../../../../../quiz/team-question.js';
import { type ShowLook, type ShowMatch, teamName } from '../../../../../school/rooms/one-screen/present.js';
import {
  announceQuestion,
  answersOf,
  deskOf,
  headlineOf,
  soundOfVerdict,
} from '../../../../../school/rooms/one-screen/present-question.js';
import type { Renderable } from '../../../../../web/render/context.js';
import type { ScreenBody } from '../../../../../web/render/screen.js';
import { pieceOf } from '../../../web/present-board.js';
import { presentContest } from '../../../web/present-contest.js';
import { cardOf, lookOf } from '../../../web/present-question.js';
import { moverOf, type Table } from '../../../web/table.js';
import { views as gameViews, section } from '../../../web/views.js';
import { teamTrivia, type View } from '../rules/game.js';
import { messages } from '../rules/messages.js';
import { views } from './views.js';

const NOTHING: Renderable = () => '';
const MOODS = { open: '', missed: 'bad', lost: 'bad', won: 'good' } as const;

function sheetOf(match: ShowMatch<View>, table: Table, question: TeamQuestionView): Renderable | null {
  const { contest, winsWedge } = match.view.game;
  if (contest.phase.kind !== 'question') return null;
  const { phase, team, solution, shown, wasPassed } = question;
  const { language, categories } = contest.terms;
  const canAct = phase === 'open';
  const asked = { ...contest.phase.asked, ...(wasPassed && { stake: 'none' as const }) };
  const card = { ...cardOf(table, asked), isInForm: formHoldsText(shown, canAct) };
  const answers = answersOf(question, { language, look: lookOf(card), serial: match.view.step });
  const mover = { ...moverOf(table), canAct };
  const explanation = solution?.question.explanation;
  return views.template('overlay', {
    id: contest.die.rolls,
    title: headlineOf(question, match.view.teams),
    mood: MOODS[phase],
    prize: winsWedge ? gameViews.template('piece', pieceOf(itemAt(contest.tokens, team), team, categories)) : null,
    body: gameViews.template('question', { card, answers, mover, clock: null, controls: NOTHING }),
    explanation: explanation ? { text: renderContent(explanation), language } : null,
    desk: deskOf(match, question),
  });
}

function needsRoom(table: Table, { shown }: TeamQuestionView): boolean {
  const { phase } = table.contest;
  return phase.kind === 'question' && (isFilledIn(shown) || cardOf(table, phase.asked).isWordy);
}

function present(match: ShowMatch<View>, language: Language): ScreenBody {
  const { view, path, now } = match;
  const { question } = view.game;
  // The forms post the step of the whole game, which an undo changes too.
  const contest = { ...view.game.contest, step: view.step };
  const names = contest.tokens.map((_, team) => teamName(team, view.teams, language));
  const table: Table = { contest, names, path, canAct: true, now, paused: false, language, controls: NOTHING };
  const sheet = (question && sheetOf(match, table, question)) ?? views.template('overlay', null);
  // A form or a long text takes the whole screen. With the board as well, the page would be past its budget.
  if (question && needsRoom(table, question)) {
    return { stage: views.template('alone', sheet), announcement: announceQuestion(question, view.teams) };
  }
  const teams = { captain: itemAt(names, contest.turn), note: null, sheet, isWholeClass: view.teams === 1 };
  const { stage, announcement, sound } = presentContest({ ...table, teams });
  if (!question) return { stage, announcement, sound };
  return { stage, announcement: announceQuestion(question, view.teams), sound: soundOfVerdict(question, view.step) };
}

export const look: ShowLook<View> = {
  section: { ...section, style: 'games/trivia/modes/one-screen/mode' },
  rules: teamTrivia,
  present,
  presentEnd({ view: { game, teams } }, _language, finale): ScreenBody {
    const { right, wrong } = itemAt(game.contest.tokens, 0);
    return finale(
      teams === 1 ? messages.say('answered', { right: total(right), asked: total([...right, ...wrong]) }) : undefined,
    );
  },
};

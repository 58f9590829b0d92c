import type { Phrase } from '../../../../../lib/i18n/catalogue.js';
import { formatList } from '../../../../../lib/i18n/format.js';
import type { Poll } from '../../../../../quiz/answer-log.js';
import { inBrief, isFilledIn, isRight, showQuestion, solutionOf } from '../../../../../quiz/answering.js';
import type { Dealt } from '../../../../../quiz/kinds/index.js';
import type { Renderable } from '../../../../../web/render/context.js';
import type { Answered, OpenQuestion, PhaseView } from '../../../rules/contest-view.js';
import { messages as triviaMessages } from '../../../rules/messages.js';
import type { Clock } from '../../../web/models.js';
import { clockOf, questionPanel, verdictOf, verdictPanel } from '../../../web/present-question.js';
import { mention, moverOf, nameInTurn, type Table } from '../../../web/table.js';
import { messages } from '../rules/messages.js';
import type { View } from '../rules/view.js';
import type { Sheet, Turnout } from './views.js';

const MOST_NAMED = 6;

type Content = Pick<Sheet, 'title' | 'remark' | 'body'> & Partial<Sheet>;

export const NOTHING: Renderable = (): string => '';

function turnoutOf({ path, contest, language }: Table, { front, rows }: View): Turnout | null {
  const names = (rows ?? []).flatMap(({ name, hasVoted }) => (hasVoted ? [] : name));
  const missing = names.length > 0 && names.length <= MOST_NAMED ? formatList(names, language) : null;
  return front && { ...front, missing, action: `${path}/close`, step: contest.step };
}

function remarkOnVote({ own, contest, isOpening }: View): Phrase {
  const hasStars = contest.tokens.some(({ stars }) => stars !== undefined);
  if (isOpening && own?.vote === undefined) return messages.say('openingRule');
  if (!own) return messages.say(hasStars ? 'starsRule' : 'everyoneAnswers');
  if (own.vote !== undefined) return messages.say('answerIsIn');
  return messages.say(own.team === contest.turn ? 'voteForTeam' : hasStars ? 'voteForStar' : 'voteForYourself');
}

function voting(table: Table, view: View, asked: OpenQuestion): Content {
  const { own } = view;
  const canAnswer = own !== null && own.vote === undefined;
  return {
    title: view.isOpening ? messages.say('opening') : triviaMessages.say('questionFor', mention(table)),
    remark: remarkOnVote(view),
    // The clock is left to the sheet, so that it can be sent without the buttons.
    body: questionPanel(table, asked, { canAnswer, response: own?.vote, clock: null }),
    clock: clockOf(table),
    turnout: turnoutOf(table, view),
  };
}

export function captainsClock(
  { now, paused }: Pick<Table, 'now' | 'paused'>,
  { contest, captainsTime }: View,
): Clock | null {
  return captainsTime === null || paused
    ? null
    : { left: Math.max(0, contest.since + captainsTime - now), total: captainsTime };
}

function tie(table: Table, { tied, own }: View, asked: OpenQuestion): Content {
  return {
    title: messages.say('tie', { team: nameInTurn(table) }),
    remark: own?.isCaptain ? messages.say('breakTie') : messages.say('breaksTie', { name: moverOf(table).name }),
    body: questionPanel(table, asked, { canAnswer: table.canAct, among: tied, clock: null }),
  };
}

function remarkOnVerdict({ own }: View, poll: Poll, question: Dealt): Pick<Content, 'remark' | 'mood'> {
  if (!own) return { remark: messages.say('classWasRight', { right: poll.right, asked: poll.asked }) };
  if (own.vote === undefined) return { remark: messages.say('notAsked') };
  if (own.vote === null) return { remark: messages.say('youWereSilent') };
  if (isRight(solutionOf(question, own.vote))) return { remark: messages.say('youWereRight'), mood: 'good' };
  if (isFilledIn(showQuestion(question))) return { remark: messages.say('youWereWrong'), mood: 'bad' };
  return { remark: messages.say('youChose', { letter: inBrief(showQuestion(question), own.vote) }), mood: 'bad' };
}

function titleOnVerdict(table: Table, answered: Answered): Phrase {
  const { question, response } = answered;
  const team = nameInTurn(table);
  if (response === null) return messages.say('teamSilent', { team });
  const shown = showQuestion(question);
  const verdict = verdictOf(answered).in(table.language);
  if (isFilledIn(shown)) return messages.say('teamAnswered', { team, verdict });
  return messages.say('teamChose', { team, letter: inBrief(shown, response), verdict });
}

/** What the teams out of turn have earned. A pupil hears only of their own. */
function earningsOf({ language }: Table, { earned, own }: View): Phrase[] {
  if (own) {
    const team = own.team ?? -1;
    return earned.stars.includes(team) ? [messages.say(earned.wedges.includes(team) ? 'yourWedge' : 'yourStar')] : [];
  }
  const say = (key: 'starsFor' | 'wedgesFor', teams: number[]): Phrase[] => {
    const numbers = teams.toSorted().map((team) => String(team + 1));
    return teams.length > 0 ? [messages.say(key, { count: teams.length, teams: formatList(numbers, language) })] : [];
  };
  return [...say('starsFor', earned.stars), ...say('wedgesFor', earned.wedges)];
}

/** A team fills in no form of its own, so each pupil sees what they gave themselves. */
function verdict(table: Table, view: View, poll: Poll, phase: PhaseView & { kind: 'verdict' }): Content {
  const { classAnswers, own, isOpening, hasSecondChance } = view;
  const team = nameInTurn(table);
  const next = isOpening
    ? messages.say('starsBuy')
    : hasSecondChance
      ? messages.say('secondChance', { team })
      : undefined;
  const inClass = classAnswers ? { classAnswers, response: own?.vote ?? null } : { votes: poll.byOption };
  return {
    title: isOpening ? messages.say('begins', { team }) : titleOnVerdict(table, phase.answered),
    body: verdictPanel(table, phase, inClass, next),
    earnings: earningsOf(table, view),
    ...remarkOnVerdict(view, poll, phase.answered.question),
  };
}

function contentOf(table: Table, view: View): Content | null {
  const { phase } = view.contest;
  if (phase.kind === 'question') return (view.tied.length > 0 ? tie : voting)(table, view, phase.asked);
  return phase.kind === 'verdict' && view.poll ? verdict(table, view, view.poll, phase) : null;
}

/** A pause hides the question, since the teacher's screen may be on the wall. */
export function sheetOf(table: Table, view: View): Sheet | null {
  const content = table.paused ? null : contentOf({ ...table, controls: NOTHING }, view);
  return (
    content && {
      step: view.contest.step,
      mood: '',
      earnings: [],
      clock: captainsClock(table, view),
      turnout: null,
      ...content,
    }
  );
}

import { type Phrase, verbatim } from '../../../../../lib/i18n/catalogue.js';
import type { Language } from '../../../../../lib/i18n/language.js';
import { percentsOf } from '../../../../../lib/lists.js';
import type { Poll } from '../../../../../quiz/answer-log.js';
import { inBrief, isFilledIn, isRight, rightResponse, type Solution } from '../../../../../quiz/answering.js';
import type { BankLanguage } from '../../../../../quiz/details.js';
import type { Response } from '../../../../../quiz/kinds/kind.js';
import type { ClassAnswers } from '../../../../../quiz/tally.js';
import { rosterOf, STUCK_AFTER_MS } from '../../../../../school/rooms/standings.js';
import type { Renderable } from '../../../../../web/render/context.js';
import type { QuestionView } from '../../../rules/asking.js';
import { messages as gameMessages } from '../../../rules/messages.js';
import { spokenHints, spokenSolution } from '../../../web/present-news.js';
import { barsOf, lifelinesModel, optionsModel, questionModel, solutionModel } from '../../../web/present-pieces.js';
import { views as gameViews, type Target } from '../../../web/views.js';
import { messages } from '../rules/messages.js';
import type { Turnout } from '../rules/turnout.js';
import { type Footer, type Verdict, views } from './views.js';

/** One question on one of a room's screens. */
export interface Round {
  heading: { name: string; number: number; rungs: number };
  question: QuestionView;
  language: BankLanguage;
  path: string;
  /** What the forms post as `question`. */
  serial: number;
  /** An answer given and not yet revealed. */
  response: Response | null;
  classAnswers: ClassAnswers | null;
  canAnswer: boolean;
  lifelines: 'hidden' | 'shown' | 'usable';
  canWalk: boolean;
  spotlight: Renderable;
}

export function playOf(round: Round): Renderable {
  const { heading, question, language, path, serial: number, response, classAnswers, canAnswer, spotlight } = round;
  const lifelines = { ...lifelinesModel(question, `${path}/lifeline`), number, isOpen: round.lifelines === 'usable' };
  return gameViews.template('play', {
    heading,
    lifelines: round.lifelines === 'hidden' ? null : lifelines,
    walkPath: round.canWalk ? `${path}/walk` : null,
    spotlight,
    question: questionModel(question, language, canAnswer),
    options: optionsModel(question, language, { action: `${path}/answer`, number, canAnswer, response, classAnswers }),
    stakes: null,
  });
}

export function floorOf(play: Renderable, footer: Footer): Renderable {
  return views.template('floor', { play, footer });
}

/** The studio, and under it the teacher's list while answers are awaited, or their `review` of what was typed. */
export function withRoster(
  studio: Renderable,
  { turnout, review }: { turnout: Turnout | null; review: Renderable | null },
  now: number,
  reader: Language,
): Renderable {
  if (!turnout?.roster) return views.template('hall', { studio, roster: review });
  const t = messages.in(reader);
  const waiting = now - turnout.roster.openedAt >= STUCK_AFTER_MS ? 'stuck' : 'busy';
  const roster = rosterOf(
    turnout.roster.pupils.map(({ hasAnswered, ...pupil }) => ({
      ...pupil,
      status: hasAnswered ? 'done' : waiting,
      note: t(hasAnswered ? 'answered' : 'thinking'),
    })),
  );
  return views.template('hall', { studio, roster });
}

export function ownAnswerPanel({ shown }: QuestionView, response: Response): Renderable {
  if (isFilledIn(shown))
    return views.template('emblem', { id: 'sent', label: messages.say('locked'), figure: messages.say('sent') });
  return views.template('emblem', {
    id: 'locked',
    label: messages.say('locked'),
    figure: verbatim(inBrief(shown, response)),
  });
}

export function ownVerdict(solution: Solution, wasAsked = true): Verdict {
  if (!wasAsked) return { tone: 'plain', headline: messages.say('notAsked'), detail: null };
  if (isRight(solution)) return { tone: 'good', headline: messages.say('youWereRight'), detail: null };
  if (solution.response === null) return { tone: 'plain', headline: messages.say('youGaveNone'), detail: null };
  return { tone: 'bad', headline: messages.say('youWereWrong'), detail: null };
}

export function revealedPanel(
  { language, poll }: { language: BankLanguage; poll: Poll | null },
  solution: Solution,
  verdict: Verdict,
  next: { target: Target; label: Phrase } | null,
): Renderable {
  return views.template('revealed', {
    ...verdict,
    bars: poll?.byOption.length
      ? gameViews.template('bars', barsOf(percentsOf(poll?.byOption ?? []), rightResponse(solution.question)))
      : null,
    solution: gameViews.template('solution', solutionModel(solution, language)),
    next: next && nextButton(next.target, next.label),
  });
}

function nextButton(target: Target, label: Phrase): Renderable {
  return (context) => gameViews.template('next', { ...target, label: label.in(context.language) })(context);
}

/** For screen readers and the status frame: the solution, or else the notes, the hints or the question's number. */
export function announceRound(question: QuestionView, heading: Omit<Round['heading'], 'name'>, news: Phrase[]): Phrase {
  const say = (reader: Language): string => {
    const t = gameMessages.in(reader);
    const said = news.map((phrase) => phrase.in(reader));
    if (question.solution) return [spokenSolution(question.solution, reader), ...said].join(' ');
    return said.join(' ') || spokenHints(question, reader).join(' ') || t('questionOf', heading);
  };
  return { key: 'news', in: say };
}

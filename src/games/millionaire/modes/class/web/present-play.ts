import type { Language } from '../../../../../lib/i18n/language.js';
import type { Solution } from '../../../../../quiz/answering.js';
import type { Renderable } from '../../../../../web/render/context.js';
import { shared } from '../../../../../web/render/shared.js';
import { hintsModel } from '../../../web/present-pieces.js';
import { views as gameViews, section } from '../../../web/views.js';
import { messages } from '../rules/messages.js';
import type { Turnout } from '../rules/turnout.js';
import type { Asking } from '../rules/view.js';
import { ownAnswerPanel, ownVerdict, playOf, revealedPanel } from './present-round.js';
import { emblemOf } from './present-stakes.js';
import { type Verdict, views } from './views.js';

/** All that the question, its answers and its spotlight are drawn from. A class has only a few different ones. */
interface Common extends Omit<Asking, 'step' | 'clock' | 'own' | 'stakes' | 'turnout' | 'review'> {
  path: string;
  /** Null for a pupil. */
  turnout: Omit<Turnout, 'roster'> | null;
  isTogether: boolean;
  /** A pupil's right answers so far, which only an open question shows. */
  right: number;
}

export function verdictOf(
  { turnout, poll, wasAsked }: Pick<Common, 'turnout' | 'poll' | 'wasAsked'>,
  solution: Solution,
): Verdict {
  if (!turnout) return ownVerdict(solution, wasAsked);
  const headline = messages.say('classGot', { right: poll?.right ?? 0, expected: turnout.expected });
  return { tone: 'plain', headline, detail: null };
}

function spotlightOf(view: Common, reader: Language): Renderable {
  const { question, count, response, turnout, path } = view;
  const { number, solution } = question;
  if (solution) {
    const label = messages.say(number === count ? 'toPodium' : 'nextQuestion');
    const next = turnout && { target: { action: `${path}/next`, number }, label };
    return revealedPanel(view, solution, verdictOf(view, solution), next);
  }
  if (response !== null) return ownAnswerPanel(question, response);
  const hints = hintsModel(question);
  if (hints) return gameViews.template('hints', hints);
  const shown = turnout
    ? { label: messages.say('haveAnswered'), figure: messages.say('turnout', turnout) }
    : emblemOf(view, reader);
  return views.template('emblem', { id: `emblem-${number}`, ...shown });
}

const presentCommon = shared((view: Common, reader: Language): Renderable => {
  const { question, language, path, count, isOpen, response, classAnswers, turnout } = view;
  const canAnswer = !turnout && isOpen && response === null;
  return playOf({
    heading: { name: question.shown.category ?? section.title.in(reader), number: question.number, rungs: count },
    question,
    language,
    path,
    serial: question.number,
    response,
    classAnswers,
    canAnswer,
    lifelines: turnout || !view.hasLifelines ? 'hidden' : canAnswer ? 'usable' : 'shown',
    canWalk: false,
    spotlight: spotlightOf(view, reader),
  });
});

export function presentPlay(view: Asking, path: string): Renderable {
  const { question, language, count, isOpen, response, wasAsked, hasLifelines, poll, classAnswers, turnout } = view;
  return presentCommon({
    question,
    language,
    count,
    isOpen,
    response,
    wasAsked,
    hasLifelines,
    poll,
    classAnswers,
    path,
    turnout: turnout && { answered: turnout.answered, expected: turnout.expected },
    isTogether: view.stakes.isTogether,
    right: question.solution ? 0 : (view.stakes.purse?.right ?? 0),
  });
}

import type { Phrase } from '../../../../../lib/i18n/catalogue.js';
import type { Language } from '../../../../../lib/i18n/language.js';
import type { Solution } from '../../../../../quiz/answering.js';
import { renderLiveReview } from '../../../../../quiz/review/views.js';
import type { Visit } from '../../../../../web/http/visit.js';
import type { MatchView } from '../../../../../web/matches/match-view.js';
import type { Renderable } from '../../../../../web/render/context.js';
import type { Screen, ScreenBody } from '../../../../../web/render/screen.js';
import { soundNamed } from '../../../../../web/render/sounds.js';
import { hintsModel, isCrowded } from '../../../web/present-pieces.js';
import { views as gameViews, section } from '../../../web/views.js';
import { messages } from '../rules/messages.js';
import type { Asking, View } from '../rules/view.js';
import { presentEnding } from './present-ending.js';
import {
  announceRound,
  floorOf,
  ownAnswerPanel,
  ownVerdict,
  type Round,
  revealedPanel,
  withRoster,
} from './present-round.js';
import { emblemOf, sideOf, spokenStakes } from './present-stakes.js';
import { type Verdict, views } from './views.js';

function verdictOf({ turnout, poll, wasAsked }: Asking, solution: Solution): Verdict {
  if (!turnout) return ownVerdict(solution, wasAsked);
  const headline = messages.say('classGot', { right: poll?.right ?? 0, expected: turnout.expected });
  return { tone: 'plain', headline, detail: null };
}

function spotlightOf(view: Asking, path: string, reader: Language): Renderable {
  const { question, count, response, own, turnout } = view;
  const { number, solution } = question;
  if (solution) {
    const label = messages.say(number === count ? 'toPodium' : 'nextQuestion');
    const next = own ? null : { target: { action: `${path}/next`, number }, label };
    return revealedPanel(view, solution, verdictOf(view, solution), next);
  }
  if (response !== null) return ownAnswerPanel(question, response);
  const hints = hintsModel(question);
  if (hints) return gameViews.template('hints', hints);
  const shown = turnout
    ? {
        label: messages.say('haveAnswered'),
        figure: messages.say('turnout', { answered: turnout.answered, expected: turnout.expected }),
      }
    : emblemOf(view, reader);
  return views.template('emblem', { id: `emblem-${number}`, ...shown });
}

function notesOf({ question, isOpen, response, turnout }: Asking): Phrase[] {
  if (question.solution) return [];
  if (response !== null) return [messages.say('waitForReveal')];
  if (!isOpen) return [messages.say('timeUp')];
  return turnout && turnout.expected > 0 && turnout.answered === turnout.expected ? [messages.say('allIn')] : [];
}

function asking({ path, now, paused }: MatchView<View>, view: Asking, reader: Language): ScreenBody {
  const { question, language, count, isOpen, response, clock, own, turnout } = view;
  const { number, solution } = question;
  const canAnswer = own !== null && isOpen && response === null;
  const notes = notesOf(view);
  const round: Round = {
    heading: { name: question.shown.category ?? section.title.in(reader), number, rungs: count },
    question,
    language,
    path,
    serial: number,
    response,
    classAnswers: view.classAnswers,
    canAnswer,
    lifelines: !own || !view.hasLifelines ? 'hidden' : canAnswer ? 'usable' : 'shown',
    canWalk: false,
    spotlight: spotlightOf(view, path, reader),
    footer: {
      clock: clock && !paused ? { leftMs: Math.max(0, clock.dueAt - now), totalMs: clock.totalMs } : null,
      notes,
      marks: own?.marks ?? [],
      reveal: own || solution ? null : { action: `${path}/reveal`, number },
    },
  };
  const [floor, side] = [{ floor: floorOf(round), isCrowded: isCrowded(question) }, sideOf(view, reader)];
  const studio = side
    ? views.template('with-side', { ...floor, side, isRevealed: solution !== null })
    : views.template('no-ladder', floor);
  return {
    stage: withRoster(
      studio,
      { turnout: solution ? null : turnout, review: renderLiveReview(view.review, path) },
      now,
      reader,
    ),
    announcement: announceRound(
      round,
      solution ? [verdictOf(view, solution).headline, ...spokenStakes(view.stakes, reader)] : notes,
    ),
    sound: solution && !own ? soundNamed('applause', String(number)) : undefined,
  };
}

export function present(match: MatchView<View>, { language }: Visit): Screen {
  const { view } = match;
  const body = view.step === 'over' ? presentEnding(view, language) : asking(match, view, language);
  return { title: section.title, section, styles: ['games/millionaire/modes/class/mode'], ...body };
}

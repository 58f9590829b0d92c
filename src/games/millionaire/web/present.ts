import { project } from '../../../lib/project.js';
import type { MatchView } from '../../../web/matches/match-view.js';
import type { Renderable } from '../../../web/render/context.js';
import type { Screen } from '../../../web/render/screen.js';
import type { Modal } from '../../../web/render/views.js';
import type { QuestionView } from '../rules/asking.js';
import { prizeAt, safeRung, stakesAfter } from '../rules/ladder.js';
import { messages } from '../rules/messages.js';
import type { View } from '../rules/view.js';
import { queryOf } from './forms.js';
import { announce, soundOf } from './present-news.js';
import {
  hintsModel,
  isCrowded,
  ladderModel,
  lifelinesModel,
  optionsModel,
  questionModel,
  solutionModel,
} from './present-pieces.js';
import { section, views } from './views.js';

function greeting({ view: { name, rungs }, path }: MatchView<View>): Renderable {
  const next = { action: `${path}/next`, number: 0 };
  return views.template('greeting', { name, rungs, top: prizeAt(rungs), next, stakes: stakesAfter(0) });
}

/** Above the question: the prize, the lifelines' results, the solution or the ending. */
function spotlight({ view, path }: MatchView<View>, question: QuestionView): Renderable {
  const { name, choices, language, ending } = view;
  const { number } = question;
  const { category } = question.shown;
  const prize = prizeAt(number);
  if (!question.solution) {
    const hints = hintsModel(question);
    return hints ? views.template('hints', hints) : views.template('prize', { number, prize, category, language });
  }
  const solution = solutionModel(question.solution, language);
  if (!ending) {
    const next = { action: `${path}/next`, number };
    return views.template('right', { prize, isSafe: safeRung(number) === number, solution, next });
  }
  return views.template('ending', {
    ...ending,
    name,
    solution,
    againPath: `/millionaire/new?${queryOf(choices)}`,
    bestPath: `/millionaire/best?${queryOf(choices)}`,
    creditsPath: `${path}/credits`,
  });
}

function play(match: MatchView<View>, question: QuestionView): Renderable {
  const { path, view } = match;
  const { name, rungs, rungsWon, language, ending } = view;
  return views.template('play', {
    heading: { name, number: question.number, rungs },
    lifelines: ending ? null : lifelinesModel(question, `${path}/lifeline`),
    walkPath: question.solution ? null : `${path}/walk`,
    spotlight: spotlight(match, question),
    question: questionModel(question, language, true),
    options: optionsModel(question, language, {
      action: `${path}/answer`,
      number: question.number,
      canAnswer: true,
      response: null,
      classAnswers: null,
    }),
    stakes: ending ? null : stakesAfter(rungsWon),
  });
}

export function presentGame(match: MatchView<View>): Screen {
  const { view } = match;
  const floor = view.question ? play(match, view.question) : greeting(match);
  const ladder = ladderModel(view.rungs, view.ending?.rung ?? view.rungsWon + 1);
  return {
    title: section.title,
    section,
    stage: views.template('studio', { floor, ladder, isCrowded: view.question !== null && isCrowded(view.question) }),
    announcement: announce(view),
    sound: soundOf(view),
  };
}

export function confirmWalk(path: string, number: number, rungsWon: number): Modal {
  const walk = { action: `${path}/walk`, number, stakes: stakesAfter(rungsWon), closePath: path };
  return { title: messages.say('walkTitle'), body: views.template('walk', walk), closePath: path };
}

export function walkModal({ view: { question, rungsWon }, path }: MatchView<View>): Modal | null {
  return question && !question.solution ? confirmWalk(path, question.number, rungsWon) : null;
}

export function creditsModal({ path }: MatchView<View>): Modal {
  return { title: messages.say('credits'), body: views.template('credits', project), closePath: path };
}

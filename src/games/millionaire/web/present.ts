import { project } from '../../../lib/project.js';
import type { Seen } from '../../../web/matches/match-view.js';
import type { Drawing } from '../../../web/render/context.js';
import type { Screen } from '../../../web/render/screen.js';
import type { Modal } from '../../../web/render/views.js';
import type { QuestionView } from '../rules/asking.js';
import type { View } from '../rules/game.js';
import { prizeAt, safeRung, stakesAfter } from '../rules/ladder.js';
import { messages } from '../rules/messages.js';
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

function greeting({ view: { name, rungs }, path }: Seen<View>): Drawing {
  const next = { action: `${path}/next`, number: 0 };
  return views.draw('greeting', { name, rungs, top: prizeAt(rungs), next, stakes: stakesAfter(0) });
}

/** Above the question: the prize, the lifelines' results, the solution or the ending. */
function spotlight({ view, path }: Seen<View>, question: QuestionView): Drawing {
  const { name, choices, language, ending } = view;
  const { number, category } = question;
  const prize = prizeAt(number);
  if (!question.solution) {
    const hints = hintsModel(question);
    return hints ? views.draw('hints', hints) : views.draw('prize', { number, prize, category, language });
  }
  const solution = solutionModel(question, question.solution, language);
  if (!ending) {
    const next = { action: `${path}/next`, number };
    return views.draw('right', { prize, isSafe: safeRung(number) === number, solution, next });
  }
  return views.draw('ending', {
    ...ending,
    name,
    solution,
    againPath: `/millionaire/new?${queryOf(choices)}`,
    bestPath: `/millionaire/best?${queryOf(choices)}`,
    creditsPath: `${path}/credits`,
  });
}

function play(seen: Seen<View>, question: QuestionView): Drawing {
  const { path, view } = seen;
  const { name, rungs, rungsWon, language, ending } = view;
  return views.draw('play', {
    heading: { name, number: question.number, rungs },
    lifelines: ending ? null : lifelinesModel(question, `${path}/lifeline`),
    walkPath: question.solution ? null : `${path}/walk`,
    spotlight: spotlight(seen, question),
    question: questionModel(question, language),
    options: optionsModel(question, language, `${path}/answer`),
    stakes: ending ? null : stakesAfter(rungsWon),
  });
}

export function presentGame(seen: Seen<View>): Screen {
  const { view } = seen;
  const floor = view.question ? play(seen, view.question) : greeting(seen);
  const ladder = ladderModel(view.rungs, view.ending?.rung ?? view.rungsWon + 1);
  return {
    title: section.title,
    section,
    stage: views.draw('studio', { floor, ladder, isCrowded: view.question !== null && isCrowded(view.question) }),
    announcement: announce(view),
    sound: soundOf(view),
  };
}

export function confirmWalk(path: string, number: number, rungsWon: number): Modal {
  const walk = { action: `${path}/walk`, number, stakes: stakesAfter(rungsWon), closePath: path };
  return { title: messages.say('walkTitle'), body: views.draw('walk', walk), closePath: path };
}

export function walkModal({ view: { question, rungsWon }, path }: Seen<View>): Modal | null {
  return question && !question.solution ? confirmWalk(path, question.number, rungsWon) : null;
}

export function creditsModal({ path }: Seen<View>): Modal {
  return { title: messages.say('credits'), body: views.draw('credits', project), closePath: path };
}

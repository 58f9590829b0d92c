import type { Refusal } from '../../../../../lib/refusal.js';
import type { Card } from '../../../../../quiz/dealing.js';
import type { Dealt } from '../../../../../quiz/kinds/index.js';
import type { SetupContext } from '../../../../../school/rooms/class-mode.js';
import type { Visit } from '../../../../../web/http/visit.js';
import { readSetup as readQuizSetup } from '../../class/web/forms.js';
import type { Setup } from '../rules/game.js';

/** A deal that happens to leave the options as written also pins them, and here they must be free to move again. */
function unpinned(question: Dealt, cards: Card[]): Dealt {
  if (question.kind !== 'choice' || !question.keepOrder) return question;
  const card = cards.find(({ key }) => key === question.key);
  return { ...question, keepOrder: card?.kind === 'choice' ? card.keepOrder : card?.kind === 'true-false' };
}

export function readSetup(visit: Visit, given: SetupContext): Setup | Refusal[] {
  const quiz = readQuizSetup(visit, given);
  if (Array.isArray(quiz)) return quiz;
  const questions = quiz.questions.map((question) => unpinned(question, given.edition?.cards ?? []));
  return { questions, language: quiz.language, withoutLifelines: quiz.withoutLifelines, isHomework: given.isHomework };
}

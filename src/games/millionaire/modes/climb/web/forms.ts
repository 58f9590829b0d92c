import type { Refusal } from '../../../../../lib/refusal.js';
import type { SetupContext } from '../../../../../school/rooms/class-mode.js';
import type { Visit } from '../../../../../web/http/visit.js';
import { readSetup as readQuizSetup } from '../../class/web/forms.js';
import type { Setup } from '../rules/game.js';
import { unpinned } from '../rules/reshuffle.js';

export function readSetup(visit: Visit, given: SetupContext): Setup | Refusal[] {
  const quiz = readQuizSetup(visit, given);
  if (Array.isArray(quiz)) return quiz;
  const questions = quiz.questions.map((question) =>
    unpinned(
      question,
      given.edition?.cards.find(({ key }) => key === question.key),
    ),
  );
  return { questions, language: quiz.language, withoutLifelines: quiz.withoutLifelines, isHomework: given.isHomework };
}

import { clean, tidyContent } from './content/tidy.js';
import { LONGEST } from './details.js';
import { QuestionFault, textFault } from './fault.js';
import { kindOf, type Question } from './kinds/index.js';
import { messages } from './messages.js';
import { isQuizQuestion } from './question.js';

function cleaned(question: Question): Question {
  const details = {
    text: tidyContent(question.text),
    category: clean(question.category ?? '') || null,
    explanation: tidyContent(question.explanation ?? '') || null,
    picture: question.picture && { file: question.picture.file, description: clean(question.picture.description) },
  };
  return kindOf(question).cleaned({ ...question, ...details });
}

/** The question as it is kept, with its texts tidied, or its first fault. Only a word may have no text. */
export function checkQuestion(draft: Question): Question | QuestionFault {
  const question = cleaned(draft);
  if (question.text === '' && isQuizQuestion(question)) return new QuestionFault('text', messages.say('noText'));
  return (
    textFault('text', question.text, LONGEST.text) ??
    kindOf(question).faultOf(question) ??
    textFault('category', question.category, LONGEST.category) ??
    textFault('explanation', question.explanation, LONGEST.explanation) ??
    textFault('description', question.picture?.description ?? null, LONGEST.description) ??
    question
  );
}

import { Form } from '../../src/lib/form.js';

/** A move that answers as a form would. */
export const answering = (answer) => ({ kind: 'answer', form: new Form(new URLSearchParams({ answer })) });

/** The last question that a game's log has been given. */
export const lastQuestion = ({ log }) => log.questions.at(-1);

/** Whatever holds a log, with each of its questions changed. */
export const withQuestions = (holder, change) => ({
  ...holder,
  log: { ...holder.log, questions: holder.log.questions.map(change) },
});

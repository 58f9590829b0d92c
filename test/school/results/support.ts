import { parse } from 'csv-parse/sync';
import { retireOld } from '../../../src/app/sweep.js';
import { rightFields, wrongFields } from '../../support/kinds.js';
import { PASSWORD } from '../../support/teacher.js';
import { download } from '../banks/editor/support.js';

export const DAY = 86_400_000;

export const sweepAt = ({ services }, now) =>
  retireOld(services, { now, olderThan: (days) => (stamp) => stamp < now - days * DAY });

export const signIn = async (teacher) =>
  (await teacher.open('/teacher')).press('main button', { name: 'Teacher', password: PASSWORD });

/** Answers the 50x15 question on a pupil's screen. A wrong typed answer is `text`. */
export async function answer(pupil, question, isRight, text = 'nope') {
  await pupil.reload();
  const fields = isRight ? rightFields(question, 'letters') : wrongFields(question, 'letters', text);
  await pupil.press(pupil.has('#send') ? '#send' : `[name=answer][value=${fields.answer[0]}]`, fields);
}

/**
 * Plays class 50x15 in the bank's order. `marks` gives, by name, a character for each question: `+` right, `-` wrong,
 * and anything else for no answer.
 */
export async function playQuiz(server, lesson, bank, marks, { ends = true } = {}) {
  const { teacher } = lesson;
  const count = Math.max(...Object.values(marks).map((row) => row.length));
  await lesson.start('millionaire-class', { bank, count: ends ? count : count + 1, order: 'bank' });
  const matchId = teacher.id;
  for (let index = 0; index < count; index++) {
    const question = server.stateOf('millionaire-class', matchId).play.log.questions[index];
    for (const pupil of lesson.pupils) {
      const mark = marks[pupil.name]?.[index];
      if (mark === '+' || mark === '-') await answer(pupil, question, mark === '+');
    }
    if ((await teacher.reload()).has('#reveal')) await teacher.press('#reveal');
    await teacher.press('#continue');
  }
  return matchId;
}

/** The rows of marks.csv, from one of the pages of marks. */
export async function marksCsv(teacher) {
  return parse((await download(teacher, '#marks-csv')).bytes, { bom: true });
}

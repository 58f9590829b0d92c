import { expect } from 'vitest';
import { lastQuestion } from '../../support/answers.js';

export const QUIZ = 'millionaire-class';
export const HOT_SEAT = 'millionaire-hot-seat';

/** The selectors of the right option and of a wrong one, for the question on show. */
export function optionsOf(server, mode, matchId) {
  const { play } = server.stateOf(mode, matchId);
  const { right, options } = mode === QUIZ ? play.log.questions[play.number - 1] : lastQuestion(play);
  const button = (option) => `[name=answer][value=${'ABCDEF'[option % options.length]}]`;
  return { right: button(right), wrong: button(right + 1) };
}

export const optionsIn = ({ teacher }, mode) => optionsOf(teacher.server, mode, teacher.id);

const noAnswers = ({ pupils }) =>
  Object.fromEntries(pupils.map(({ name }) => [name, { right: 0, wrong: 0, unanswered: 0 }]));
const DEEDS = ['right', 'wrong', 'right', 'right', 'unanswered'];

/** Everyone does `deedOf` at the same instant, and some send their form twice. */
async function answerTogether(lesson, mode, done, deedOf) {
  const options = optionsIn(lesson, mode);
  await Promise.all(
    lesson.pupils.map(async (pupil, index) => {
      const deed = deedOf(index);
      done[pupil.name][deed]++;
      if (deed === 'unanswered') return;
      await (await pupil.reload()).press(options[deed]);
      if (index % 7 === 0) await pupil.resend();
      expect(pupil.alert).toBe('');
    }),
  );
}

/** Three questions for the whole class. */
export async function playInClass(lesson, { midway = () => undefined } = {}) {
  const { teacher } = lesson;
  const done = noAnswers(lesson);
  await lesson.start(QUIZ, { count: 3 });
  for (let round = 0; !teacher.has('#game-over'); round++) {
    await answerTogether(lesson, QUIZ, done, (index) => DEEDS[(index + round) % DEEDS.length]);
    if (round === 0) await midway();
    await (await teacher.reload()).press('#reveal');
    await teacher.press('#continue');
    await teacher.resend();
  }
  return done;
}

/** The first pupil wins a rung and misses the next; then the last misses at once. It needs a pupil and two questions. */
export async function playHotSeat(lesson, { midway = () => undefined } = {}) {
  const { teacher, pupils } = lesson;
  const done = noAnswers(lesson);
  await lesson.start(HOT_SEAT);
  const last = pupils.length - 1;
  for (const [round, [seated, deed]] of [
    [0, 'right'],
    [0, 'wrong'],
    [last, 'wrong'],
  ].entries()) {
    if (teacher.has('#call')) {
      const option = teacher
        .all('[name=pupil] option')
        .find(({ text }) => text.replace(/ \(.*/, '') === pupils[seated].name);
      await teacher.press('#call', { pupil: option.getAttribute('value') });
      await teacher.resend();
    }
    await answerTogether(lesson, HOT_SEAT, done, (index) =>
      index === seated ? deed : DEEDS[(index + round) % DEEDS.length],
    );
    if (round === 1) await midway();
    await (await teacher.reload()).press('#reveal');
    await teacher.press('#continue');
  }
  await teacher.press('#finish');
  return done;
}

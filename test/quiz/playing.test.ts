import { describe, expect, test } from 'vitest';
import { offerBank } from '../games/millionaire/banks.js';
import { MATHS } from '../support/kinds.js';
import { openLesson, resultsOf } from '../support/lesson.js';
import { MARKUP } from '../support/page-checks.js';
import { startServer } from '../support/server.js';
import { downloadSheet } from '../support/sheet.js';
import { Visitor } from '../support/visitor.js';

const FIELDS = 'main input:not([type=hidden]), main select';
const NAMES = ['Ana', 'Ben', 'Cleo', 'Dan'];

async function play(mode, questions, values = {}) {
  const server = await startServer();
  await offerBank(server, questions);
  const lesson = await openLesson(server, NAMES);
  await lesson.start(mode, { bank: 'en', order: 'bank', fleets: 'random', teams: 2, ...values });
  const { teacher } = lesson;
  while (mode !== 'battleship-class' && !teacher.has('#question'))
    await teacher.press('#call,#roll,[name=square],[name=category],#continue');
  await lesson.reload();
  return { ...lesson, server };
}

const valuesOf = (screen, name) => screen.all(`[name=${name}]`).map((control) => control.getAttribute('value'));
const rule = (teacher, ruling) => teacher.press(`[name=ruling][value="${ruling}"]`);
const sees = (screen, text) => screen.document.toString().toLowerCase().includes(text);

describe('filling in', () => {
  test('a refusal stands beside its field, keeps what was typed, and costs nothing', async () => {
    const { pupils } = await play('millionaire-class', [MATHS.gaps]);
    for (const pupil of pupils.slice(0, 2)) {
      await pupil.press('#send', { part: ['a half', 'falls', MARKUP] });
      const [first, list] = pupil.all('[name=part]');
      expect(pupil.text(`#${first.id}-error`)).toContain('Type a number');
      expect(valuesOf(pupil, 'part')).toEqual(['a half', undefined, MARKUP]);
      expect(list.querySelector('[selected]').text).toBe('falls');
      await pupil.press('#send', { part: ['1/2', 'rises', 'linear'] });
      expect(pupil.alert).toBe('');
    }
  });

  test('a place that is used twice is pointed out, and takes the focus', async () => {
    const [pupil] = (await play('millionaire-class', [MATHS.ordering])).pupils;
    await pupil.press('#send', { part: [1, 2, 2, 4, 5] });
    const marks = pupil
      .all('[name=part]')
      .map((one) => one.hasAttribute('aria-invalid') && one.hasAttribute('autofocus'));
    expect(marks).toEqual([false, false, true, false, false]);
  });

  test('an answer that comes late does not fill in the next question', async () => {
    const { teacher, pupils } = await play('millionaire-class', [MATHS['short-answer'], MATHS.numeric]);
    await (await teacher.press('#reveal')).press('#continue');
    const late = await pupils[1].press('#send', { answer: 'hypotenuse' });
    expect([late.status, valuesOf(late, 'answer'), late.text('.control')]).toEqual([422, [undefined], 'cm']);
  });

  test.each(['millionaire-class', 'millionaire-hot-seat', 'trivia-class'])(
    'in %s, the projector and a pupil who has answered get no field, and so follow without scripts',
    async (mode) => {
      const { projector, pupils } = await play(mode, [MATHS.matching]);
      expect([projector.has(FIELDS), projector.all('.part').length, projector.all('.chips li').length]).toEqual([
        false,
        4,
        5,
      ]);
      await pupils[1].press('#send', { part: [0, 1, 2, 3] });
      expect([pupils[1].has(FIELDS), pupils[1].all('.is-given').length]).toEqual([false, 4]);
    },
  );

  test('lifelines are kept for later, and say so', async () => {
    const [pupil] = (await play('millionaire-class', [MATHS.numeric])).pupils;
    expect(pupil.text('[value=phone]')).toContain('kept for later');
    expect((await pupil.press('[value=phone]')).alert).toContain('questions with one right option');
  });
});

describe('typed answers in class', () => {
  const TYPED = [MATHS['short-answer']];
  const answer = async (pupils, texts) => {
    for (const [index, pupil] of pupils.entries()) await pupil.press('#send', { answer: texts[index] });
  };

  test('the class sees a wrong one only when it is shown or accepted, and accepting marks all who gave it', async () => {
    const lesson = await play('millionaire-class', TYPED);
    const { teacher, projector, pupils } = lesson;
    await answer(pupils, ['Hypotenuse', 'hipotenuse', 'HIPOTENUSE', 'rude']);
    await (await teacher.reload()).press('#reveal');
    const visible = async () => {
      await lesson.reload();
      return [projector, pupils[0]].map((screen) => ['hipotenuse', 'rude'].filter((text) => sees(screen, text)).join());
    };
    expect(await visible()).toEqual(['', '']);
    expect(projector.text('.by-class')).toBe('The class gave: ✓ Hypotenuse (1 pupil) Other answers (3 pupils)');

    const forged = teacher.prepare('[name=ruling][value="accepted 0 rude"]');
    const own = pupils[3].prepare('#lifelines button').fields.filter(([name]) => name === 'csrf');
    const fields = [...own, ...forged.fields.filter(([name]) => name !== 'csrf')];
    expect((await pupils[3].send({ path: `${pupils[3].path}/rule`, fields })).alert).toContain('Only the teacher');

    await rule(teacher, 'shown 0 hipotenuse');
    expect(await visible()).toEqual(['hipotenuse', 'hipotenuse']);
    await rule(teacher, 'accepted 0 hipotenuse');
    await lesson.reload();
    expect(pupils.map((pupil) => pupil.has('#verdict.good'))).toEqual([true, true, true, false]);
    await rule(teacher, 'hidden 0 hipotenuse');
    expect(await visible()).toEqual(['', '']);
    expect(pupils.map((pupil) => pupil.has('#verdict.good'))).toEqual([true, false, false, false]);
  });

  test('numbers that are equal are one answer, and words after a right one stay off the projector', async () => {
    const { teacher, projector, pupils } = await play('millionaire-class', [{ ...MATHS.numeric, unit: null }]);
    await answer(pupils, ['5 rude', '4,5', '9/2', '4.50']);
    await rule(await (await teacher.reload()).press('#reveal'), 'accepted 0 4,5');
    expect((await projector.reload()).text('.by-class')).toBe('The class gave: ✓ 4,5 (3 pupils) ✓ 5 (1 pupil)');
  });

  test('accepting the answer of the contestant lets them go on', async () => {
    const { teacher, projector } = await play('millionaire-hot-seat', [...TYPED, { ...TYPED[0], text: 'Again?' }]);
    await teacher.press('#send', { answer: 'hipotenuse' });
    expect(sees(await projector.reload(), 'hipotenuse')).toBe(false);
    await teacher.press('#reveal');
    expect([sees(await projector.reload(), 'hipotenuse'), projector.has('#verdict.bad')]).toEqual([false, true]);
    await rule(teacher, 'accepted 0 hipotenuse');
    expect([sees(await projector.reload(), 'hipotenuse'), projector.has('#verdict.good')]).toEqual([true, true]);
    expect((await teacher.press('#continue')).has('#send')).toBe(true);
  });

  test('accepting the answer of a team wins it the wedge, which it then keeps', async () => {
    const { server, teacher, projector, pupils } = await play('trivia-class', TYPED);
    const token = () => server.stateOf('trivia-class', teacher.id).play.contest.tokens[0];
    await answer(pupils, Array(4).fill('hipotenuse'));
    expect([sees(await projector.reload(), 'hipotenuse'), token().wedges.length]).toEqual([false, 0]);
    await rule(await teacher.reload(), 'accepted 0 hipotenuse');
    await rule(teacher, 'hidden 0 hipotenuse');
    expect([token().wedges.length, Math.max(...token().wrong)]).toEqual([1, 0]);
    expect([sees(await projector.reload(), 'hipotenuse'), projector.text('#remark')]).toEqual([
      false,
      expect.stringContaining('0 of 4'),
    ]);
  });

  test.each(['millionaire-class', 'millionaire-hot-seat', 'trivia-class', 'battleship-class'])(
    'after %s has ended, a gap is accepted from the results',
    async (mode) => {
      const lesson = await play(mode, [MATHS.gaps]);
      const { server, teacher, consolePath } = lesson;
      const asked = lesson.pupils.filter((pupil) => pupil.has('#send'));
      for (const pupil of asked) await pupil.press('#send', { part: ['0,5', 'rises', 'lineal'] });
      await teacher.reload();
      await teacher.press('#end-game');
      const rights = async () => Object.values(await resultsOf(lesson)).filter(({ right }) => right === 1).length;
      expect(await rights()).toBe(0);
      expect(teacher.text('#by-question .share')).toMatch(/^0% \d+% with partial credit$/);
      expect((await downloadSheet(teacher, '#csv-answers')).rows.map((row) => row.at(-1))).toContain('67');

      await (await teacher.open(`${consolePath}/results`)).press('.to-review');
      expect((await new Visitor(server).open(teacher.path)).has('#typed-answers')).toBe(false);
      await rule(teacher, 'accepted 2 lineal');
      expect(teacher.text('#typed-answers .accepted')).toContain(`(${asked.length} pupils)`);
      expect(await rights()).toBe(asked.length);
    },
  );
});

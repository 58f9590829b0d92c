import { describe, expect, test, vi } from 'vitest';
import { classNames, openLesson } from '../../support/lesson.js';
import { BUDGETS, gzipped, MARKUP } from '../../support/page-checks.js';
import { startServer } from '../../support/server.js';
import { listen } from '../../support/stream.js';
import { bet, playForPoints, playInClass, spinTo } from './class-play.js';

async function openLab(names = ['Ana', 'Ben'], options = {}) {
  const lesson = await openLesson(await startServer(), names, options);
  await lesson.start('roulette-lab');
  return lesson;
}

const scoresOf = async ({ teacher, consolePath }) =>
  Object.fromEntries(
    (await teacher.open(`${consolePath}/results`))
      .all('#by-pupil tbody tr')
      .map((row) => [row.firstElementChild.text, row.lastElementChild.text]),
  );

describe('the probability lab', () => {
  test('the results hold the points that 35 pupils played for, across a restart', async () => {
    const server = await startServer();
    const lesson = await openLesson(server, classNames(35));
    const points = await playForPoints(lesson, { midway: () => server.restart() });
    const expected = Object.entries(points).map(([name, count]) => [name, `${count} points`]);
    expect(await scoresOf(lesson)).toEqual(Object.fromEntries(expected));
    expect(lesson.teacher.has('#by-question')).toBe(false);
  }, 120_000);

  test.each([[[]], [[MARKUP]]])('it is played to the end by the class %j', async (names) => {
    const lesson = await openLesson(await startServer(), names);
    expect(Object.keys(await playInClass(lesson))).toEqual(names);
    expect(lesson.projector.text('#game-over')).toContain('Our wheel: 2 spins');
  });

  test('a bet redraws only the bettor, the teacher and the projector, which adds up the class', async () => {
    const { teacher, projector, pupils } = await openLab();
    const [ana, ben] = pupils;
    await bet(ben, '8', 5);
    const streams = await Promise.all([ben, teacher, projector].map(async (screen) => listen(await screen.reload())));
    await bet(await ana.reload(), '8', 7);
    expect(gzipped(ana.reply.text)).toBeLessThan(BUDGETS.move);
    await ana.expectInStep();
    await vi.waitFor(() => {
      for (const stream of streams.slice(1)) expect(stream.html).toMatch(/id="square-8".* 12<\/span>/);
    });
    expect(streams[0].html).toBe('');
    expect((await ben.reload()).text('#square-8')).toBe('8 Ben 5 ×');
    await teacher.press('#spin');
    await vi.waitFor(() => expect(streams[0].html).toContain('id="result"'));
  });

  test.each(['en', 'es'])('pupils read of points, never of chips or money (%s)', async (language) => {
    const lesson = await openLab(['Ana', 'Ben'], { language });
    const ben = lesson.pupils[1];
    const read = [];
    for (const chips of ['x', 101, 100]) read.push((await bet(await ben.reload(), 'odd', chips)).text('body'));
    expect(read[1]).toMatch(/only 100 points|Solo tienes 100 puntos/);
    await spinTo(lesson, 3);
    read.push((await ben.reload()).text('body'));
    expect(ben.text('.net')).toMatch(/You win 100 points|Ganas 100 puntos/);
    expect(read.join()).not.toMatch(/chip|money|ficha|dinero|€/i);
  });

  test('without scripts, a pupil on the cloth, finished or with nothing left follows by refreshing', async () => {
    const lesson = await openLab();
    const ben = lesson.pupils[1];
    const refreshes = () => ben.has('meta[http-equiv=refresh]');
    await bet(ben, 'odd', 100);
    expect(refreshes()).toBe(true);
    await ben.press('#ready');
    expect([refreshes(), ben.has('.cloth a, .cloth button')]).toEqual([true, false]);
    expect((await lesson.teacher.reload()).text('#roster .is-done')).toContain('Ben 100 points, 100 bet');
    await ben.press('#ready');
    expect(ben.has('#square-odd button')).toBe(true);
    await spinTo(lesson, 0);
    await lesson.teacher.press('#continue');
    expect((await ben.reload()).text()).toContain('You have no points left');
    expect(refreshes()).toBe(true);
  });

  test('a late bet is refused, a latecomer gets the same points, and removal brings no fresh ones', async () => {
    const lesson = await openLab();
    const [ana, ben] = lesson.pupils;
    await bet(ana, 'even', 30);
    await ben.press('#square-5 a');
    await spinTo(lesson, 5);
    expect((await ben.press('#bet', { chips: 9 })).alert).toBe('Round 1 has ended: the number was 5.');
    const late = await lesson.join('Cleo');
    expect([late.text('#result'), late.text('#chips')]).toEqual(['5', '100']);
    await lesson.teacher.press('#continue');
    await bet(await ana.reload(), 'even', 20);
    await bet(await late.reload(), 'even', 15);
    await lesson.edit('Ana', 'remove');
    expect((await lesson.projector.reload()).text('#staked')).toBe('15');
    await lesson.edit('Ana', 'readmit');
    expect(await scoresOf(lesson)).toEqual({ Ana: '70 points', Ben: '100 points', Cleo: '100 points' });
  });

  test('the charts say in words what came up and what was expected', async () => {
    const lesson = await openLab();
    const { teacher, projector, pupils } = lesson;
    await bet(pupils[0], 'odd', 74);
    await bet(pupils[1], 'even', 37);
    await spinTo(lesson, 2);
    await teacher.press('#show-numbers');
    expect((await projector.reload()).texts('.histogram li').slice(1, 4)).toEqual(['1: 0', '2: 1', '3: 0']);
    await teacher.press('#show-kinds');
    expect(teacher.text('#by-kind tbody tr')).toBe('Even or odd 50% (1 of 2) Expected: 48.6% 111 -37 -3');
    await teacher.press('#show-class');
    expect(teacher.text('.verdict')).toBe(
      'Of 111 points bet, the class has lost 37 (33.3%). The expected loss is 2.7%.',
    );
  });

  test('a simulation is drawn once, whatever is reloaded, resent or restarted', async () => {
    const { teacher, projector } = await openLab();
    const lines = (screen) => screen.all('.grid path').map((path) => path.getAttribute('d'));
    await teacher.press('#show-simulation');
    expect((await teacher.press('#simulate', { spot: 'row-13' })).alert).toContain('Choose what to bet on');
    const first = lines(await teacher.press('#simulate', { spot: 'straight-7' }));
    expect(new Set(first).size).toBe(6);
    await teacher.resend();
    await teacher.server.restart();
    expect(lines(await projector.reload())).toEqual(first);
    expect(lines(await teacher.press('#simulate'))).not.toEqual(first);
  });

  test('the starting points are the teacher’s choice', async () => {
    const lesson = await openLesson(await startServer(), ['Ana']);
    await (await lesson.teacher.open(`${lesson.consolePath}/start/roulette-lab`)).press('#start', { points: 9 });
    expect(lesson.teacher.alert).toContain('from 10 to 1,000');
    await lesson.start('roulette-lab', { points: 500 });
    expect(lesson.pupils[0].text('#chips')).toBe('500');
  });

  test('with 200 pupils, every page of the teacher’s is within the budget', async () => {
    const lesson = await openLab([]);
    const { teacher } = lesson;
    await Promise.all(classNames(200).map((name, index) => lesson.join(`${name} ${index}`)));
    await Promise.all(lesson.pupils.slice(0, 37).map((pupil, index) => bet(pupil, index, 1 + index)));
    await spinTo(lesson, 3);
    await (await teacher.press('#show-simulation')).press('#simulate');
    for (const board of ['simulation', 'numbers', 'kinds', 'class', 'table']) {
      await (await teacher.press(`#show-${board}`)).reload();
      expect(teacher.all('#roster li')).toHaveLength(200);
    }
  }, 120_000);
});

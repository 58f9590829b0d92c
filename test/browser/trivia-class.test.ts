import { expect, test } from 'vitest';
import { lastQuestion } from '../support/answers.js';
import { describeInChromium, expectText, inspect } from '../support/chromium.js';
import { longNames, openLessonInChromium } from '../support/lesson.js';
import { startServer } from '../support/server.js';

describeInChromium('Trivial for a class in Chromium', () => {
  test('six teams roll, vote, break a tie and hear the bell, with every screen in step', async () => {
    const server = await startServer();
    const { teacher, projector, ana, ben, crowd } = await openLessonInChromium(server, {
      others: longNames(33),
      language: 'es',
    });
    await teacher.click('#mode-trivia-class');
    await teacher.fill('[name=minutes]', '20');
    await teacher.selectOption('[name=pace]', 'calm');
    await inspect(teacher, 'trivia-class-setup', { scrolls: true });
    // Leaves the shuffles of categories and teams no choice, so Ana is the first captain and Ben is in team 2.
    const unshuffled = (count) => Array.from({ length: count }, (_, place) => place);
    server.rigged.push(...unshuffled(6), ...unshuffled(35));
    await teacher.click('#start');
    await expectText(ana, '#captain', '¡Estás al mando!');
    server.rigged.push(5);
    await ana.click('#roll');
    await projector.waitForSelector('.spot');
    await inspect(projector, 'trivia-class-board');
    await ana.keyboard.press('a');

    await ana.waitForSelector('#answering');
    const { right } = lastQuestion(server.stateOf('trivia-class', teacher.url().split('/').at(-1)).play.contest);
    const option = (isRight) => `[name=answer][value="${isRight ? right : Number(right === 0)}"]`;
    await inspect(ana, 'trivia-class-question');
    await ana.click(option(true));
    await ben.click(option(false));
    await inspect(ben, 'trivia-class-voted');
    await Promise.all(
      crowd.slice(4).map(async (pupil, index) => (await pupil.reload()).press(option(![0, 6, 12].includes(index)))),
    );
    await expectText(projector, '#voted', 'Han respondido 31 de 35');
    await inspect(teacher, 'trivia-class-teacher', { scrolls: true });
    await teacher.click('#close-vote');

    await expectText(ana, '#sheet-title', '¡Empate en el Equipo 1!');
    await inspect(ana, 'trivia-class-tie');
    await ana.click(option(true));
    await expectText(projector, '#remark', 'Aciertos en la clase: 27 de 31.');
    await inspect(projector, 'trivia-class-verdict');
    await ben.waitForSelector('#remark.bad');
    await inspect(ben, 'trivia-class-verdict');
    await projector.click('#continue');
    await ana.waitForSelector('#roll');
    expect(await ana.textContent('#own-score')).toBe('Tus aciertos: 1 de 1');

    server.advance(20 * 60_000);
    await projector.reload();
    await expectText(ana, '#game-over h1', '¡Gana el Equipo 1!');
    await inspect(ana, 'trivia-class-end');
    await inspect(projector, 'trivia-class-podium');
  }, 240_000);

  test('a brisk game opens for everyone, shows its stars and the captain’s clock, and pauses on the big code', async () => {
    const server = await startServer();
    const { teacher, projector, ana, crowd } = await openLessonInChromium(server, {
      others: longNames(33),
      language: 'es',
    });
    await teacher.click('#mode-trivia-class');
    await teacher.check('[name=opening]');
    await teacher.click('#start');
    await ana.waitForSelector('#answering');
    const { right } = lastQuestion(server.stateOf('trivia-class', teacher.url().split('/').at(-1)).play.contest);
    await Promise.all(crowd.map(async (pupil) => (await pupil.reload()).press(`[name=answer][value="${right}"]`)));
    await teacher.click('#close-vote');
    await expectText(projector, '.earning', '★ Equipos 1, 2, 3, 4, 5 y 6');
    await inspect(projector, 'trivia-class-opening');
    await ana.waitForSelector('.earning');
    await inspect(ana, 'trivia-class-star');
    await projector.click('#continue');
    await projector.click('#roll');
    await projector.waitForSelector('.way');
    await inspect(projector, 'trivia-class-clock');
    await teacher.click('#pause');
    await projector.waitForSelector('#room-code');
    await inspect(projector, 'room-paused');
  }, 240_000);
});

import { expect, test } from 'vitest';
import { describeInChromium, expectText, inspect } from '../support/chromium.js';
import { longNames, openLessonInChromium } from '../support/lesson.js';
import { startServer } from '../support/server.js';

describeInChromium('a room in Chromium', () => {
  test('the first page after joining reloads itself only without scripts, and is live with them', async () => {
    const { teacher, ana, ben } = await openLessonInChromium(await startServer());
    await ana.evaluate(() => document.body.classList.add('first-load'));
    // Ben joined after Ana, so her page would have reloaded by the time that his has, twice.
    await ben.waitForEvent('load');
    await ben.waitForEvent('load');
    await teacher.selectOption('[name=teams]', '2');
    await teacher.click('#make-teams');
    await ana.waitForSelector('.own-team');
    expect(await ana.locator('body.first-load').count()).toBe(1);
  });

  test('a teacher, a projector and two pupils, one without scripts, stay in step', async () => {
    const server = await startServer();
    const { teacher, projector, ana, ben, crowd, consolePath } = await openLessonInChromium(server, {
      others: longNames(33),
    });
    await expectText(projector, '#arrivals h2', '35 pupils');
    await inspect(projector, 'room-projector');
    await teacher.selectOption('[name=teams]', '4');
    await teacher.click('#make-teams');
    await ana.waitForSelector('.own-team');
    await inspect(ana, 'room-waiting');
    await inspect(teacher, 'room-console', { scrolls: true });
    await teacher.click('#seat-p1 a');
    await teacher.fill('.modal [name=name]', 'Anita');
    await inspect(teacher, 'room-pupil', { scrolls: true });
    await teacher.click('[value=save]');
    await expectText(ana, 'h1', 'You are in, Anita!');

    await teacher.click('#mode-hangman-class');
    await teacher.fill('[name=words]', 'lava; It flows from a volcano\nash\ncrater\nmagma\nrock\nfault');
    await inspect(teacher, 'room-setup', { scrolls: true });
    await teacher.click('#start');
    for (const pupil of [ana, ben]) await pupil.click('#key-A');
    await expectText(ben, '#clue', '_A_A');
    await inspect(ana, 'hangman-class-pupil');
    await ana.keyboard.type('lv');
    await ana.click('#continue');
    await teacher.waitForSelector('#row-p1 .won');
    await expectText(projector, '#leaders li', 'Anita 1');
    for (const [index, letters] of ['lav', 'bcdefg'].entries()) {
      await crowd[index].reload();
      for (const letter of letters) await crowd[index].press('[name=letter]', { letter });
    }
    await inspect(projector, 'hangman-class-projector');
    await inspect(teacher, 'hangman-class-teacher', { scrolls: true });

    server.advance(45_000);
    await teacher.waitForSelector('#roster .is-stuck');

    await teacher.click('#pause');
    await server.restart();
    await ana.waitForSelector('#paused');
    await inspect(ana, 'room-paused');
    await teacher.click('.confirm summary');
    await teacher.click('#end-game');
    await projector.waitForSelector('#podium');
    await inspect(projector, 'hangman-class-podium');
    await ana.waitForSelector('#game-over');
    await inspect(ana, 'hangman-class-end');
    await ben.waitForSelector('#game-over');

    for (const path of [`${consolePath}/results`, '/teacher', '/teacher/site', '/teacher/players', '/help']) {
      await teacher.goto(path);
      await inspect(teacher, `teacher-${path.split('/').at(-1)}`, { scrolls: true });
    }

    await teacher.goto(consolePath);
    await teacher.click('.confirm summary');
    await teacher.click('#delete-room');
    await teacher.waitForSelector('#open-room');
    await projector.waitForSelector('text=This room is not here');
    await inspect(projector, 'room-gone');
    for (const pupil of [ana, ben]) await pupil.waitForSelector('#why-out');
  }, 240_000);
});

import { expect, test } from 'vitest';
import { secretsOf } from '../games/battleship/class-play.js';
import { describeInChromium, expectText, inspect } from '../support/chromium.js';
import { longNames, openLessonInChromium } from '../support/lesson.js';
import { startServer } from '../support/server.js';

describeInChromium('battleship for a class in Chromium', () => {
  test('teacher, projector and pupils stay in step through questions and shots', async () => {
    const server = await startServer();
    const room = await openLessonInChromium(server, { others: longNames(33), language: 'es' });
    const { teacher, projector, ana, ben } = room;
    await teacher.goto(`${room.consolePath}/start/battleship-class`);
    await teacher.selectOption('[name=bank]', 'es');
    await inspect(teacher, 'battleship-class-setup');
    await teacher.click('#start');
    await ana.waitForSelector('#random');
    await inspect(ana, 'battleship-class-placing');
    const lesson = { teacher: { server, id: teacher.url().split('/').at(-1) } };
    const secrets = (name) => secretsOf(lesson, name);
    for (const [name, page] of Object.entries({ Ana: ana, Ben: ben })) {
      await page.click('#random');
      await page.click('#ready');
      const rival = teacher.locator(`#duels li:has-text("${name}") .lane:not(:has-text("${name}")) button`);
      if (await rival.count()) await rival.click();
    }
    await ben.reload();
    await ben.click(`[name=answer][value="${secrets('Ben').question.right === 0 ? 1 : 0}"]`);
    await ben.waitForSelector('#right-answer');
    await inspect(ben, 'battleship-class-correction');
    for (const [index, square] of secrets('Ana').targets.slice(0, 5).entries()) {
      await ana.waitForSelector('#question');
      if (index === 2) await inspect(ana, 'battleship-class-question');
      await ana.keyboard.press('abcdef'[secrets('Ana').question.right]);
      await expectText(ana, '.headline', '¡Correcto! ¡Dispara!');
      await ana.click(`#sea-${square} button`);
    }
    await expectText(projector, '#leaders li', 'Ana 1');
    await inspect(projector, 'battleship-class-projector');
    server.advance(45_000);
    await ana.keyboard.press(secrets('Ana').question.right === 0 ? 'b' : 'a');
    await teacher.waitForSelector('.stuck');
    await inspect(ana, 'battleship-class-correction');
    await inspect(teacher, 'battleship-class-teacher', { scrolls: true });
    await teacher.click('.confirm summary');
    await teacher.click('#end-game');
    await expectText(projector, '#podium b', 'Ana');
    await inspect(projector, 'battleship-class-podium');
    expect(await ana.textContent('#score')).toContain('Aciertos: 5 de 6.');
    await inspect(ana, 'battleship-class-over');
  }, 180_000);
});

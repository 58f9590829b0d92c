import { test } from 'vitest';
import { optionOf } from '../games/millionaire/climb-play.js';
import { afterAGame, playRound, reviewQuestion } from '../games/millionaire/review-play.js';
import { describeInChromium, expectText, inspect, newPage } from '../support/chromium.js';
import { startServer } from '../support/server.js';

/** The same session as `visitor`, in Chromium. */
async function pageFor(visitor, path, options = {}) {
  const page = await newPage(visitor.server, { language: 'es', ...options });
  const url = `http://aula.test:${visitor.server.port}`;
  await page.context().addCookies([...visitor.cookies].map(([name, value]) => ({ name, value, url })));
  await page.goto(path);
  return page;
}

describeInChromium('review in Chromium', () => {
  test('a pupil reviews alone, and then the whole class does', async () => {
    const server = await startServer();
    const rows = Array.from(
      { length: 9 },
      (_, at) => `¿Cuál es el río ${at + 1} ${'más largo del mundo '.repeat(at)}?,a,b,c`,
    );
    const marks = { Ana: '-'.repeat(9), Ben: '+-+-+++++', Cai: '-++++++++', Dan: '+'.repeat(9) };
    const lesson = await afterAGame(server, marks, ['Question,Right,Wrong 1,Wrong 2', ...rows].join('\n'));
    const { roomId, pupils } = lesson;
    const right = (id) => optionOf(reviewQuestion(server, roomId, id), 'right');
    const ana = await pageFor(pupils[0], `/room/${roomId}`);
    await inspect(ana, 'review-lobby');
    await ana.click('#review');
    await ana.click('#start');
    await ana.waitForSelector('#question');
    await ana.click(right('p1'));
    await ana.waitForSelector('#verdict');
    await inspect(ana, 'review-star');
    await ana.click('#leave-review');
    await ana.click('#review');
    await ana.waitForSelector('#mastery');
    await inspect(ana, 'review-mastery');

    const teacher = await pageFor(lesson.teacher, lesson.consolePath);
    const projector = await pageFor(lesson.teacher, `/room/${roomId}/projector`);
    await inspect(teacher, 'review-console', { scrolls: true });
    await teacher.click('#review');
    await ana.waitForSelector('#question');
    await playRound(await pupils[1].open(`/room/${roomId}`), lesson);
    const cai = await pageFor(pupils[2], `/room/${roomId}`, { scripts: false });
    await cai.click(right('p3'));
    await cai.click('#continue');
    await cai.waitForSelector('#game-over');
    await inspect(cai, 'review-top');
    await inspect(await pageFor(pupils[3], `/room/${roomId}`), 'review-nothing');
    await expectText(projector, '#arrived', '2 de 3 en la cima');
    await inspect(projector, 'review-projector');
    await inspect(teacher, 'review-teacher', { scrolls: true });
    await teacher.click('#end-review');
    await ana.waitForSelector('.waiting');
  }, 300_000);
});

import { test } from 'vitest';
import { offerBank, question } from '../games/millionaire/banks.js';
import { HOT_SEAT, optionsOf, QUIZ } from '../games/millionaire/class-play.js';
import { describeInChromium, expectText, inspect } from '../support/chromium.js';
import { longNames, openLessonInChromium } from '../support/lesson.js';
import { startServer } from '../support/server.js';

const LONG = 'una frase bastante larga que ocupa casi toda una línea';
const CROWDED = question('largo', {
  text: `¿Cabe ${LONG}, seguida de ${LONG} y de ${LONG}?`,
  options: [1, 2, 3, 4, 5, 6].map((number) => `Opción ${number}: ${LONG}`),
  explanation: `Cabe ${LONG}, y además ${LONG}.`,
});

async function open(mode, language) {
  const server = await startServer();
  const room = await openLessonInChromium(server, { others: longNames(33), language });
  await room.teacher.click(`#mode-${mode}`);
  const options = () => optionsOf(server, mode, new URL(room.teacher.url()).pathname.split('/').at(-1));
  const crowdAnswers = () =>
    Promise.all(
      room.crowd
        .slice(3)
        .map(async (pupil, index) => (await pupil.reload()).press(options()[index % 4 ? 'right' : 'wrong'])),
    );
  return { ...room, server, options, crowdAnswers };
}

describeInChromium('50x15 in a room, in Chromium', () => {
  test('the whole class answers, sees the vote and reaches a podium that 23 share', async () => {
    const { server, teacher, projector, ana, ben, options, crowdAnswers } = await open(QUIZ, 'es');
    await offerBank(server, [question('uno', { explanation: `Es ${LONG}.` }), CROWDED]);
    await teacher.fill('[name=seconds]', '30');
    await teacher.selectOption('[name=order]', 'bank');
    await teacher.click('#start');
    await ana.click('[value=audience]');
    await ana.waitForSelector('.bars');
    await inspect(ana, 'quiz-pupil');
    await ana.click(options().right);
    await ben.click(options().wrong);
    await inspect(ben, 'quiz-answered');
    await crowdAnswers();
    await expectText(projector, '.emblem b', '32 de 35');
    await inspect(projector, 'quiz-projector');
    await inspect(teacher, 'quiz-teacher', { scrolls: true });
    await projector.click('#reveal');
    await expectText(ana, '#verdict h2', '¡Has acertado!');
    await inspect(ana, 'quiz-revealed');
    await projector.click('#continue');
    await projector.click('#reveal');
    await projector.waitForSelector('#verdict');
    await inspect(projector, 'quiz-revealed-crowded');
    await projector.click('#continue');
    await ana.waitForSelector('#game-over');
    await inspect(ana, 'quiz-podium');
  }, 240_000);

  test('a contestant asks the class, wins a rung and walks away', async () => {
    const { server, teacher, projector, ana, ben, options, crowdAnswers } = await open(HOT_SEAT, 'en');
    await offerBank(server, [{ ...CROWDED, level: 1 }, question('two', { level: 3 })]);
    await teacher.click('#start');
    await projector.selectOption('[name=pupil]', { label: 'Ana' });
    await projector.click('#call');
    await ben.waitForSelector('#question');
    await inspect(ben, 'seat-audience');
    await crowdAnswers();
    await ana.click('[value=audience]');
    await ana.waitForSelector('.bars');
    await inspect(ana, 'seat-contestant');
    await ana.click(options().right);
    await projector.waitForSelector('#reveal');
    await inspect(projector, 'seat-final');
    await projector.click('#reveal');
    await projector.waitForSelector('#verdict');
    await inspect(projector, 'seat-revealed');
    await projector.click('#continue');
    await ana.click('#walk');
    await ana.click('#confirm-walk');
    await projector.click('#continue');
    await projector.waitForSelector('#podium');
    await inspect(projector, 'seat-calling');
    await projector.click('#finish');
    await projector.waitForSelector('#game-over');
  }, 240_000);
});

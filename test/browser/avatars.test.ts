import { expect, test } from 'vitest';
import { describeInChromium, expectText, inspect, newPage } from '../support/chromium.js';
import { longNames, openLessonInChromium } from '../support/lesson.js';
import { startServer } from '../support/server.js';

/** When each name lands on the podium, in seconds, the winner first. */
const landings = (page) =>
  page.$$eval('#podium b', (names) =>
    names
      .map(getComputedStyle)
      .map((style) => style.animationName === 'land' && Number.parseFloat(style.animationDelay)),
  );

describeInChromium('avatars in Chromium', () => {
  test('pupils choose them, and the podium shows them from the lowest step up', async () => {
    const server = await startServer();
    const { teacher, projector, ana, ben, crowd, code } = await openLessonInChromium(server, { others: longNames(28) });
    await ana.click('#avatars summary');
    await inspect(ana, 'avatars');
    await ana.click('[value=dragon]');
    await ben.click('#avatars summary');
    await ben.click('[value=robot]');
    await projector.waitForSelector('#seat-p1 [src*=dragon]');
    await projector.waitForSelector('#seat-p2 [src*=robot]');
    await inspect(projector, 'avatars-lobby');

    await teacher.click('#mode-hangman-class');
    await teacher.fill('[name=words]', 'a\na a\naa\no');
    await teacher.click('#start');
    await teacher.waitForSelector('#pause');
    for (const [index, pupil] of crowd.slice(0, 3).entries()) {
      await pupil.reload();
      for (let word = 0; word <= index; word++) await (await pupil.press('#key-A')).press('#continue');
    }
    await projector.waitForSelector('#leaders .avatar');
    await inspect(projector, 'avatars-hangman');
    const storageState = await teacher.context().storageState();
    const plain = await newPage(server, { scripts: false, reducedMotion: 'no-preference', storageState });
    await plain.goto(projector.url());
    await teacher.click('.confirm summary');
    await teacher.click('#end-game');
    await plain.waitForSelector('#podium');
    expect(await landings(plain)).toEqual([2.25, 1.35, 0.45]);
    await projector.waitForSelector('#podium');
    expect(await landings(projector)).toEqual([4.75, 2.85, 0.95]);
    await inspect(projector, 'avatars-podium');
    await projector.emulateMedia({ reducedMotion: 'reduce' });
    expect(await landings(projector)).toEqual([false, false, false]);

    await teacher.click('#next-game');
    await teacher.selectOption('[name=teams]', '4');
    await teacher.check('[name=shared]');
    await teacher.click('#make-teams');
    await teacher.waitForSelector('#seat-p31');
    await inspect(teacher, 'teams-console', { scrolls: true });
    const tablet = await newPage(server);
    await tablet.goto(`/join/${code.replace(' ', '')}`);
    await inspect(tablet, 'teams-join', { scrolls: true });
    await tablet.click('text=Team 3');
    await expectText(tablet, '.own-team', 'Team 3');
  }, 240_000);
});

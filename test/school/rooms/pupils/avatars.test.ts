import { expect, test } from 'vitest';
import { AVATARS } from '../../../../src/web/render/avatars.js';
import { classNames, nextLesson, openLesson } from '../../../support/lesson.js';
import { startServer } from '../../../support/server.js';

const avatarsIn = (page, selector) =>
  page.all(`${selector} .avatar`).map((picture) => /(\w+)\.\w+\.svg/.exec(picture.getAttribute('src'))[1]);

test('everyone gets a different avatar without choosing', async () => {
  const { projector } = await openLesson(await startServer(), classNames(AVATARS.length));
  expect(avatarsIn(await projector.reload(), '#arrivals')).toEqual(AVATARS);
});

test('a chosen avatar lasts, and stands on the podium, whose steps come from the lowest', async () => {
  const lesson = await openLesson(await startServer(), ['Ana', 'Ben']);
  await lesson.pupils[0].press('[value=dragon]');
  expect((await lesson.pupils[1].press('[value=owl]', { avatar: '../logo' })).status).toBe(422);
  await nextLesson(lesson);
  const [ana, ben] = [await lesson.join('Ana'), await lesson.join('Ben')];
  expect(ana.find('#avatars [aria-pressed=true] img').getAttribute('alt')).toBe('Dragon');
  await lesson.start('hangman-class', { words: 'a\no\ne' });
  await (await (await ana.press('#key-A')).press('#continue')).press('#key-O');
  await ben.press('#key-A');
  await lesson.teacher.press('#end-game');
  const projector = await lesson.projector.reload();
  expect([avatarsIn(ana, '#badge'), avatarsIn(projector, '#podium')]).toEqual([['dragon'], ['dragon', 'frog']]);
  expect(projector.all('#podium li').map((step) => step.getAttribute('style'))).toEqual(['--turn:1', '--turn:0']);
});

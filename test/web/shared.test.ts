import { expect, test, vi } from 'vitest';
import { Form } from '../../src/lib/form.js';
import { RenderContext } from '../../src/web/render/context.js';
import { shared } from '../../src/web/render/shared.js';
import { openLesson } from '../support/lesson.js';
import { startServer } from '../support/server.js';
import { listen } from '../support/stream.js';

test('a shared part is drawn once for equal data in one language, with its regions and styles', () => {
  const present = vi.fn(({ word }, reader) => (context) => {
    context.styles.add('sheet');
    return `${context.region(() => `<b id="word">${word} ${reader}</b>`)}`;
  });
  const part = shared(present);
  const draw = (word, language, returned) => {
    const context = new RenderContext({ language }, returned);
    context.region(() => `<p id="stage">${part({ word })(context)}</p>`);
    return [context.regions.whole('word'), ...context.styles, present.mock.calls.length];
  };
  expect(draw('sun', 'en')).toEqual(['<b id="word">sun en</b>', 'sheet', 1]);
  expect(draw('sun', 'en')).toEqual(['<b id="word">sun en</b>', 'sheet', 1]);
  expect(draw('sun', 'es')).toEqual(['<b id="word">sun es</b>', 'sheet', 2]);
  expect(draw('sea', 'en')).toEqual(['<b id="word">sea en</b>', 'sheet', 3]);
  expect(draw('sun', 'en', { typed: new Form(), refusals: [] }).at(-1)).toBe(4);
});

test('pupils who are sent the same question each get their own token in it', async () => {
  const lesson = await openLesson(await startServer(), ['Ana', 'Ben']);
  await lesson.start('millionaire-class');
  const tokens = lesson.pupils.map((pupil) => pupil.find('#options [name=csrf]').getAttribute('value'));
  const streams = await Promise.all(lesson.pupils.map((pupil) => listen(pupil)));
  await (await lesson.teacher.press('#reveal')).press('#continue');
  const tokensSent = ({ events }) => [...new Set(JSON.stringify(events).match(/(?<=name=\\"csrf\\" value=\\")\w+/g))];
  await expect.poll(() => streams.map(tokensSent)).toEqual(tokens.map((token) => [token]));
  expect(tokens[0]).not.toBe(tokens[1]);
});

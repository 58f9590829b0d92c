import { ServerResponse } from 'node:http';
import { expect, test, vi } from 'vitest';
import { Form } from '../../src/lib/form.js';
import { swapEvent } from '../../src/web/live/swap-event.js';
import { RenderContext } from '../../src/web/render/context.js';
import { keyOf } from '../../src/web/render/key-of.js';
import { shared } from '../../src/web/render/shared.js';
import { uiFor } from '../../src/web/render/view-folder.js';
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

test('a teacher’s click is sent to the pupils before the teacher is answered', async () => {
  const lesson = await openLesson(await startServer(), ['Ana', 'Ben']);
  await lesson.start('millionaire-class');
  const streams = await Promise.all(lesson.pupils.map((pupil) => listen(pupil)));
  const [write, end] = ['write', 'end'].map((name) => vi.spyOn(ServerResponse.prototype, name));
  await lesson.teacher.press('#reveal');
  await expect.poll(() => streams.every(({ events }) => JSON.stringify(events).includes('verdict'))).toBe(true);
  const orderOf = ({ mock }, isWanted) => mock.invocationCallOrder.filter((_, call) => isWanted(mock, call));
  const updates = orderOf(write, ({ calls }, call) => String(calls[call][0]).includes('verdict'));
  const [reply] = orderOf(end, ({ contexts }, call) => contexts[call].req.url.endsWith('/reveal'));
  expect(updates.map((update) => update < reply)).toEqual([true, true]);
});

test('keys are equal for equal data, and differ with any name or value, frozen or not', () => {
  const dataWith = (name, word) => ({ [name]: 1, question: Object.freeze({ text: { word } }), own: [word.length] });
  expect(keyOf(dataWith('won', 'sun'))).toBe(keyOf(dataWith('won', 'sun')));
  const different = [dataWith('won', 'sun'), dataWith('lost', 'sun'), dataWith('won', 'sea'), dataWith('won', 'moon')];
  expect(new Set(different.map(keyOf)).size).toBe(4);
});

test.each(['plain', 'Ñandú €5 ✓ 🦊', String.raw`\u0002 \n \\" \\`, 'two\nlines\tand\u2028more'])(
  'a live update is JSON that holds what a reply would: %j',
  (text) => {
    const screenWith = (word) => {
      const context = new RenderContext({ language: 'en' });
      const inner = () => context.region(() => `<b id="key-Ñ">${word}${uiFor(context).csrf()}</b>`);
      context.region(() => `<div\nclass="x" id="stage">${text}${inner()}${text}</div>`);
      return context.regions;
    };
    const visit = { csrfToken: 'secret' };
    const read = (event) => JSON.parse(/^event: swap\ndata: ([^\n]*)\n\n$/.exec(Buffer.from(event, 'latin1'))[1]);
    const [before, after] = [screenWith('old'), screenWith(text)];
    const key = `id="key-Ñ">${text}<input type="hidden" name="csrf" value="secret"></b>`;
    expect(read(swapEvent(visit, null, after, '2-ab'))).toEqual({
      from: null,
      to: '2-ab',
      html: `<div hx-swap-oob="outerMorph"\nclass="x" id="stage">${text}<b ${key}${text}</div>`,
    });
    expect(read(swapEvent(visit, { regions: before, revision: 1 }, after, '2-ab'))).toEqual({
      from: 1,
      to: '2-ab',
      html: `<b hx-swap-oob="outerMorph" ${key}`,
    });
  },
);

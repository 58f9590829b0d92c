import { expect, test } from 'vitest';
import { classNames, openLesson } from '../../support/lesson.js';
import { startServer } from '../../support/server.js';

test('the wall names those who are ahead, and never one from the lower half', async () => {
  const lesson = await openLesson(await startServer(), classNames(6));
  await lesson.start('hangman-class', { words: 'a\nb\nc' });
  const { projector, pupils } = lesson;
  expect(projector.text()).not.toContain('Otter');
  for (const [index, words] of ['A', 'AB', 'A', 'A'].entries()) {
    for (const word of words) await (await pupils[index].press(`#key-${word}`)).press('#continue');
  }
  await projector.reload();
  expect(projector.texts('#class-found,#leaders li')).toEqual([
    'Together: 5 of 18 words',
    'Jolly Otter 2',
    'Brave Otter 1',
    'Swift Otter 1',
    '+1',
  ]);
  expect(projector.text().match(/Otter|Penguin/g)).toHaveLength(3);
});

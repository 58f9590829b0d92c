import { expect, onTestFinished, test } from 'vitest';
import { runCommand, spawnServer } from '../../support/process.js';
import { scratchFolder } from '../../support/server.js';
import { storedIn } from '../../support/stored.js';
import { PASSWORD } from '../../support/teacher.js';
import { Visitor } from '../../support/visitor.js';

const linkIn = (text) => /http:\S+\/teacher\/link\/\w+/.exec(text)?.[0];

test('the terminal prints the first link once, passwords get the full hash, and a reset works while the server runs', async () => {
  const first = await spawnServer(scratchFolder());
  onTestFinished(() => first.stop());
  const teacher = await new Visitor(first).open(linkIn(first.stdout));
  expect((await teacher.press('main button', { name: 'Marta', password: PASSWORD })).has('#open-room')).toBe(true);
  expect(storedIn(first.folder, 'teachers').staff.teachers[0].password).toMatchObject({ N: 32_768, r: 8, p: 3 });

  const reset = (name) => runCommand(['teacher', 'reset', name, '--data', first.folder]);
  expect(await reset('Nobody')).toMatchObject({ code: 1, stderr: expect.stringContaining('are: Marta') });
  const forgetful = await new Visitor(first).open(linkIn((await reset('marta')).stdout));
  await forgetful.press('main button', { password: 'another password' });
  expect([forgetful.has('#open-room'), (await teacher.reload()).has('#open-room')]).toEqual([true, false]);
  expect(
    (await (await teacher.open('/teacher')).press('main button', { name: 'Marta', password: PASSWORD })).status,
  ).toBe(422);

  await first.stop();
  const second = await spawnServer(first.folder);
  onTestFinished(() => second.stop());
  expect(linkIn(second.stdout)).toBeUndefined();
});

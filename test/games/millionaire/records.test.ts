import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { millionaireModule } from '../../../src/games/millionaire/index.js';
import { startServer } from '../../support/server.js';
import { Visitor } from '../../support/visitor.js';
import { offerBank, question } from './banks.js';
import { answer, begin, climb, walkAway } from './playing.js';

async function finish(visitor, name, rungs, { lifeline = false, ...values } = {}) {
  await begin(visitor, { name, ...values });
  if (lifeline) await visitor.press('[name=lifeline]');
  return walkAway(await climb(visitor, rungs));
}

const rowsAt = async (visitor, path = '/millionaire/best') => (await visitor.open(path)).texts('#results tbody tr');

/** When each file of the data folder was last written. */
async function writeTimes({ folder, restart }) {
  await restart();
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.json'));
  return new Map(files.map((file) => [file, statSync(join(folder, file), { bigint: true }).mtimeNs]));
}

test('the best results keep each person’s best, by prize and then fewest lifelines, a table for each set-up', async () => {
  const server = await startServer();
  const pupil = new Visitor(server);
  await finish(pupil, 'Ana', 1);
  await finish(pupil, 'Ana', 2, { lifeline: true });
  await finish(pupil, 'Ana', 1);
  await finish(new Visitor(server), 'Ben', 2);
  await finish(pupil, 'Nil', 0);
  await finish(pupil, 'Eva', 3, { hardest: 1 });
  await pupil.pressText('Best results');
  expect(pupil.texts('#results tbody tr')).toEqual(['1 Eva 3 0 €450']);
  await server.restart();
  expect(await rowsAt(pupil, '/millionaire')).toEqual(['1 Ben 2 0 €300', '2 Ana 2 1 €300']);
  expect(pupil.texts('.own th')).toEqual(['Ana']);
  expect(await rowsAt(pupil, '/millionaire/best?bank=es')).toEqual([]);
});

test('renaming or removing a person reaches every table', async () => {
  const mount = vi.spyOn(millionaireModule, 'mount');
  const pupil = new Visitor(await startServer());
  const { renamePerson } = mount.mock.results[0].value;
  await finish(pupil, 'Ben', 1);
  await finish(pupil, 'Rude', 2);
  await finish(pupil, 'Rude', 1, { hardest: 2 });
  const { personId } = pupil.server.stateOf('millionaire', pupil.id).person;
  await renamePerson(personId, 'Ana');
  expect(await rowsAt(pupil)).toEqual(['1 Ana 2 0 €300', '2 Ben 1 0 €150']);
  await renamePerson(personId, null);
  expect(await rowsAt(pupil)).toEqual(['1 Ben 1 0 €150']);
  expect(await rowsAt(pupil, '/millionaire/best?hardest=2')).toEqual([]);
});

test('questions met in finished and in abandoned games are not dealt while there are new ones', async () => {
  const ana = new Visitor(await startServer());
  await offerBank(
    ana.server,
    Array.from({ length: 23 }, (_, index) => question(index)),
  );
  const dealt = () => ana.server.stateOf('millionaire', ana.id).climb.log.questions.map(({ key }) => key);
  await finish(ana, 'Ana', 3);
  const met = dealt().slice(0, 4);
  await climb(await begin(ana), 3);
  met.push(...dealt().slice(0, 4));
  await ana.open('/');
  await begin(ana);
  expect(new Set([...met, ...dealt()]).size).toBe(23);
});

test('a move that does not end the game writes only its match', async () => {
  const ana = await begin(new Visitor(await startServer()));
  const before = await writeTimes(ana.server);
  await ana.press('[name=lifeline]');
  await answer(await climb(ana, 2));
  const written = [...(await writeTimes(ana.server))].filter(([file, time]) => before.get(file) !== time);
  expect(written.map(([file]) => file)).toEqual([join('millionaire', `${ana.id}.json`)]);
});

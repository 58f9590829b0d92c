import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { projectPath } from '../../src/lib/project.js';
import { spawnServer } from '../support/process.js';
import { seeded } from '../support/random.js';
import { scratchFolder } from '../support/server.js';
import { moveAtRandom, SOLO_GAMES, startGame } from '../support/solo-games.js';
import { Visitor } from '../support/visitor.js';

/** A copy of the built program, with more files in data/locales. */
async function serveWith(files) {
  const copy = scratchFolder();
  for (const part of ['dist', 'views', 'data', 'package.json']) {
    cpSync(projectPath(part), join(copy, part), { recursive: true });
  }
  symlinkSync(projectPath('node_modules'), join(copy, 'node_modules'), 'junction');
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(join(copy, 'data/locales', path, '..'), { recursive: true });
    writeFileSync(join(copy, 'data/locales', path), text);
  }
  const server = await spawnServer(scratchFolder(), { main: join(copy, 'dist/main.js') });
  onTestFinished(() => server.stop());
  return server;
}

test('a new language is one folder: it is offered, it plays every game, and what it lacks falls back', async () => {
  const server = await serveWith({
    'fr/web.json': `\uFEFF${JSON.stringify({ me: "L''espace perso", rules: '', skip: 'Aller à {nowhere}' })}`,
    'fr/hangman.json': '{ "title": "Le pendu" }',
    'fr/roulette.json': '{ "title": "La roulette", }',
    'ca/web.json': '{ "me": "Les meves coses" }',
  });
  const pupil = await new Visitor(server, { language: 'de,fr-CA;q=0.8' }).open('/hangman');
  expect(pupil.find('html').getAttribute('lang')).toBe('fr');
  expect(pupil.texts('.skip,.section,nav a')).toEqual(['Skip to the content', 'Le pendu', 'Rules', "L'espace perso"]);
  expect(pupil.texts('[name=language]')).toEqual(['Català', 'English', 'Español', 'Português']);

  for (const game of Object.keys(SOLO_GAMES)) {
    await moveAtRandom(await startGame(pupil, game), game, seeded());
    expect([game, pupil.status]).toEqual([game, 200]);
  }
  await (await startGame(pupil, 'millionaire')).press('#continue');
  expect(pupil.find('#question').closest('[lang]').getAttribute('lang')).toBe('en');
  await expect.poll(() => server.stderr).toMatch(/fr.web\.json: the message "skip" is left out/);
  await expect.poll(() => server.stderr).toMatch(/fr.roulette\.json is left out/);

  await (await pupil.open('/hangman')).pressText('Català');
  expect(pupil.texts('nav a')).toEqual(['Reglas', 'Les meves coses']);
  expect((await startGame(pupil, 'hangman')).has('#key-Ñ')).toBe(true);
});

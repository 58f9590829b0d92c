import { cpSync, mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { LANGUAGES } from '../../src/lib/i18n/language.js';
import { projectPath } from '../../src/lib/project.js';
import { spawnServer } from '../support/process.js';
import { seeded } from '../support/random.js';
import { scratchFolder } from '../support/server.js';
import { moveAtRandom, SOLO_GAMES, startGame } from '../support/solo-games.js';
import { Visitor } from '../support/visitor.js';

/** A copy of the built program, with English, Spanish and these files in data/locales. */
async function serveWith(files) {
  const copy = scratchFolder();
  for (const part of ['dist', 'views', 'data', 'package.json']) {
    cpSync(projectPath(part), join(copy, part), { recursive: true });
  }
  for (const language of LANGUAGES.filter((tag) => tag !== 'en' && tag !== 'es')) {
    rmSync(join(copy, 'data/locales', language), { recursive: true });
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
  expect(pupil.texts('[name=language]')).toEqual(['Català', 'English', 'Español']);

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

test('a language is not read until somebody uses it', async () => {
  // A broken file is logged when it is read, so the log shows which ones have been.
  const files = readdirSync(projectPath('data/locales/en'));
  const broken = ['de', 'it'].flatMap((language) => files.map((file) => [`${language}/${file}`, '{']));
  const server = await serveWith(Object.fromEntries(broken));
  const pupil = await new Visitor(server).open('/');
  for (const game of Object.keys(SOLO_GAMES)) await moveAtRandom(await startGame(pupil, game), game, seeded());

  await (await pupil.open('/')).pressText('Italiano');
  await expect.poll(() => server.stderr).toMatch(/locales.it.web\.json is left out/);
  expect(server.stderr).not.toMatch(/locales.de\b/);
});

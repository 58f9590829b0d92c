import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/lib/i18n/language.js';
import { describeInChromium, newPage } from '../support/chromium.js';
import { openLesson, saveList } from '../support/lesson.js';
import { startServer } from '../support/server.js';
import { SOLO_GAMES, startGame } from '../support/solo-games.js';
import { newTeacher } from '../support/teacher.js';
import { Visitor } from '../support/visitor.js';

/** A phone, a laptop and a projector. */
const SIZES = [
  { width: 360, height: 640 },
  { width: 1024, height: 625 },
  { width: 1280, height: 720 },
];
const ONE_SCREEN = ['millionaire-class', 'trivia-class', 'hangman-class', 'battleship-class', 'roulette-lab'];
const CLASS_MODES = [...ONE_SCREEN, 'millionaire-climb', 'millionaire-hot-seat'];
const PUPILS = ['Ana', 'Ben', 'Carla', 'Dani'];

/**
 * Games are played over HTTP, which is quick and holds each page to its weight. `look` then opens a visitor's page in
 * Chromium, with their cookies.
 */
async function open(language) {
  const server = await startServer();
  const page = await newPage(server, { language, reducedMotion: 'reduce' });
  const context = page.context();
  await page.goto('/');
  const url = page.url();
  async function look(visitor, path = visitor.path) {
    await visitor.open(path);
    await context.clearCookies();
    await context.addCookies([...visitor.cookies].map(([name, value]) => ({ name, value, url })));
    await page.goto(path);
    const shown = [new URL(page.url()).pathname, await page.getAttribute('html', 'lang'), visitor.status];
    expect(shown).toEqual([new URL(path, url).pathname, language, 200]);
    for (const size of SIZES) {
      await page.setViewportSize(size);
      const across = await page.$eval('html', (html) => html.scrollWidth - html.clientWidth);
      expect.soft(across, `${path} at ${size.width}: pixels too wide`).toBe(0);
    }
    // A page left open would follow the next game by itself, in the middle of being opened.
    await page.goto('about:blank');
  }
  return { server, look };
}

describeInChromium('no screen scrolls sideways', () => {
  test.each(LANGUAGES)('in the solo games, in %s', async (language) => {
    const { server, look } = await open(language);
    const pupil = new Visitor(server, { language });
    for (const path of ['/', '/join', '/millionaire', '/trivia']) await look(pupil, path);
    for (const [game, { path }] of Object.entries(SOLO_GAMES)) {
      await look(pupil, path);
      await look(await startGame(pupil, game));
    }
  });

  test.each(LANGUAGES)('in a room, in %s', async (language) => {
    const { server, look } = await open(language);
    const lesson = await openLesson(server, PUPILS, { language });
    const { teacher, projector, pupils, consolePath } = lesson;
    for (const mode of CLASS_MODES) {
      await look(teacher, `${consolePath}/start/${mode}`);
      await lesson.start(mode);
      for (const screen of [projector, pupils[0]]) await look(screen);
    }
    await (await teacher.open(consolePath)).press('#homework-millionaire-climb');
    await look(await teacher.press('#start'));
    await saveList(lesson, PUPILS, { pins: 'on' });
    for (const page of ['', '/list', '/results', '/marks']) await look(teacher, `${consolePath}${page}`);
  });

  test.each(LANGUAGES)('on one screen and in a bank, in %s', async (language) => {
    const { server, look } = await open(language);
    const teacher = await newTeacher(server, 'Teacher', { language });
    for (const mode of ONE_SCREEN) {
      await (await teacher.open('/teacher')).press(`#one-screen-${mode}`);
      await look(await teacher.press('#start', { teams: 6 }));
    }
    for (const path of ['/teacher', '/teacher/site', '/teacher/banks']) await look(teacher, path);
    await look(await teacher.press('#preview', { text: '2 + 2 {=4 ~5}\n\n2 > 1 {T}' }));
    await look(await teacher.press('#save'));
    await look(await teacher.press('#add-choice'));
  });
});

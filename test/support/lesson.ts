import { expect } from 'vitest';
import { newPage } from './chromium.js';
import { newTeacher, signUp } from './teacher.js';
import { Visitor } from './visitor.js';

/** A teacher with an open room, and pupils in it, over HTTP. Every other pupil has htmx. */
export async function openLesson(server, names = [], { teacher = undefined, language = 'en' } = {}) {
  const host = teacher ?? (await newTeacher(server, 'Teacher', { htmx: true, language }));
  await (await host.open('/teacher')).press('#open-room', { name: '6B' });
  const lesson = {
    teacher: host,
    roomId: host.id,
    consolePath: host.path,
    code: host.text('#room-code'),
    /** The teacher's session, on the projector's page. */
    projector: Object.assign(new Visitor(server, { htmx: true, language }), { cookies: host.cookies }),
    pupils: [],
    async join(name, code = lesson.code) {
      const pupil = await new Visitor(server, { htmx: lesson.pupils.length % 2 === 0, language }).open('/join');
      await pupil.press('main button', { code, name });
      if (pupil.status === 200) lesson.pupils.push(Object.assign(pupil, { name }));
      return pupil;
    },
    /** Starts a class mode, and brings every screen to it. */
    async start(mode, values = {}) {
      await (await host.open(`${lesson.consolePath}/start/${mode}`)).press('#start', values);
      expect(host.alert).toBe('');
      await lesson.reload();
    },
    reload: () => Promise.all([host, lesson.projector, ...lesson.pupils].map((screen) => screen.reload())),
    /** Presses `action` (save, free, remove or readmit) in a pupil's modal on the room's page. */
    async edit(name, action, values = {}) {
      await host.open(lesson.consolePath);
      await host.press(host.all('#pupils a').find((link) => link.text.includes(name)));
      return host.press(`[name=action][value=${action}]`, values);
    },
  };
  await lesson.projector.open(`/room/${lesson.roomId}/projector`);
  for (const name of names) await lesson.join(name);
  return lesson;
}

/** The same in Chromium: Ana has scripts and Ben has none. `others` join over HTTP, to fill the screens. */
export async function openLessonInChromium(server, { others = [], language = 'en' } = {}) {
  const teacher = await signUp(await newPage(server, { language }), server);
  await teacher.fill('[name=name]', '6B');
  await teacher.click('#open-room');
  const code = await teacher.textContent('#room-code');
  const consolePath = new URL(teacher.url()).pathname;
  const projector = await newPage(server, { language, storageState: await teacher.context().storageState() });
  await projector.goto(await teacher.getAttribute('#projector', 'href'));
  const [ana, ben] = [await newPage(server, { language }), await newPage(server, { language, scripts: false })];
  for (const [name, page] of Object.entries({ Ana: ana, Ben: ben })) {
    await page.goto('/join');
    await page.fill('[name=code]', code);
    await page.fill('[name=name]', name);
    await page.click('main button');
    await page.waitForSelector('.waiting');
  }
  const crowd = [];
  for (const name of others) {
    crowd.push(await (await new Visitor(server, { language }).open('/join')).press('main button', { code, name }));
  }
  return { teacher, projector, ana, ben, crowd, code, consolePath };
}

/** `count` different names of everyday length. */
export function classNames(count) {
  const traits = ['Brave', 'Jolly', 'Swift', 'Clever', 'Sunny'];
  const animals = ['Otter', 'Penguin', 'Lynx', 'Dolphin', 'Owl', 'Toucan', 'Badger', 'Koala'];
  return Array.from({ length: count }, (_, index) => `${traits[index % 5]} ${animals[Math.floor(index / 5) % 8]}`);
}

/** 30 names as a class list has them. */
export const LISTED_NAMES = ['Ana', 'Iñigo', 'Lucía', 'Omar', 'Wei'].flatMap((name) =>
  ['Gil', 'Mora', 'Núñez', 'Ortega', 'Popescu', 'Ruiz'].map((surname) => `${name} ${surname}`),
);

/** Names like those of `classNames`, made as long as a name may be. */
export const longNames = (count) => classNames(count).map((name) => `${name} Fernández-García`.slice(0, 24));

/** What the results page says of each pupil, in the shape that `playInClass` returns. */
export async function resultsOf({ teacher, consolePath }) {
  await teacher.open(`${consolePath}/results`);
  const rows = teacher.all('#by-pupil tbody tr').map((row) => {
    const [right, wrong, unanswered] = row.querySelectorAll('td').map((cell) => Number(cell.text));
    return [row.querySelector('th').text.trim(), { right, wrong, unanswered }];
  });
  return Object.fromEntries(rows);
}

/** Saves the room's class list, and gives each pupil's short and long PIN by their name. */
export async function saveList({ teacher, consolePath }, names, fields = {}) {
  await (await teacher.open(`${consolePath}/list`)).press('#save', { names, ...fields });
  expect(teacher.alert).toBe('');
  const cards = (await teacher.open(`${consolePath}/cards`)).all('[data-name]');
  return Object.fromEntries(
    cards.map((card) => [
      card.getAttribute('data-name'),
      { pin: card.getAttribute('data-pin'), long: card.querySelector('small:last-child').text.replace(/\D/g, '') },
    ]),
  );
}

/** Closes the room and opens it again, as for next week's lesson. */
export async function nextLesson(lesson) {
  await (await (await lesson.teacher.open(lesson.consolePath)).press('#close-room')).press('#reopen');
  Object.assign(lesson, { code: lesson.teacher.text('#room-code'), pupils: [] });
}

import { expect, test } from 'vitest';
import { fileOf, preview } from '../school/banks/editor/support.js';
import { seeded } from '../support/random.js';
import { SOLO_GAMES, startGame } from '../support/solo-games.js';
import { importVariedBank, wander, wanderInClass } from '../support/wander.js';
import { startRecording } from './recorder.js';

/*
 * What pupils and teachers see and download, from data that the release stored, played only through pages. After a
 * change that is meant to show, `npx vitest run test/recorded -u` records it, and the diff of golden/ is its review.
 */

const MODES = [
  'hangman-class',
  'roulette-lab',
  'millionaire-class',
  'millionaire-hot-seat',
  'trivia-class',
  'battleship-class',
];
const READERS = [
  { language: 'en', htmx: false },
  { language: 'es', htmx: true },
];
const hrefsOf = (visitor, selector) => visitor.all(selector).map((link) => link.getAttribute('href'));

async function playOn(visitor, moves, random) {
  for (let move = 0; move < moves && !visitor.has('#game-over'); move++) await wander(visitor, random);
}

/** Opens each link of the page's own that `selector` finds, and comes back. */
async function follow(visitor, selector = '#stage a') {
  const { path } = visitor;
  for (const href of new Set(hrefsOf(visitor, selector))) {
    await (/\.(csv|gift|gif|txt)\b/.test(href) ? visitor.download(href) : visitor.open(href));
  }
  return visitor.open(path);
}

async function readResults(teacher, room) {
  await follow(await teacher.open(`/teacher/rooms/${room}/results`), 'a[id^=csv]');
}

async function lessonIn(recording, teacher, room, pupils) {
  const projector = recording.visitor('projector', { htmx: true, language: teacher.language, cookie: teacher.cookie });
  await projector.open(`/room/${room}/projector`);
  await teacher.open(projector.path.replace('/projector/', '/teacher/'));
  return { teacher, projector, pupils };
}

async function endLesson({ teacher, projector, pupils }) {
  if ((await teacher.reload()).has('#end-game')) await teacher.press('#end-game');
  for (const screen of [projector, ...pupils]) await screen.reload();
}

test.each(READERS)('the stored games and results of format 1, in $language', async (reader) => {
  const recording = await startRecording('format-1');
  const random = seeded(1);
  const teacher = await recording.teacher(reader);
  for (const { path, cookie } of recording.pages) {
    const visitor = await (path.startsWith('/teacher')
      ? teacher
      : recording.visitor('pupil', { ...reader, cookie })
    ).open(path);
    if (/^\/(hangman|roulette|millionaire|trivia|battleship)(\/[0-9a-f]{20})?$/.test(path))
      await playOn(visitor, 12, random);
    if (!path.startsWith('/roulette')) await follow(visitor);
  }
  for (const game of [1, 2, 3, 4, 5, 6])
    await follow(await teacher.open(`${teacher.path.split('?')[0]}?game=${game}`), 'a[id^=csv]');
  await recording.expectAsRecorded(`stored-${reader.language}`);
});

test('lessons that the release left under way play on', async () => {
  const recording = await startRecording('format-1-lessons');
  const random = seeded(2);
  const teacher = await recording.teacher({ htmx: true });
  const rooms = [...new Set(recording.pages.map(({ path }) => path.split('/')[2]))];
  expect(rooms).toHaveLength(MODES.length);
  for (const room of rooms) {
    const pages = recording.pages.filter(({ path }) => path.includes(room));
    const pupils = [];
    for (const [at, { path, cookie }] of pages.entries()) {
      pupils.push(await recording.visitor(`pupil ${at}`, { ...READERS[at % 2], cookie }).open(path));
    }
    await readResults(teacher, room);
    const lesson = await lessonIn(recording, teacher, room, pupils);
    await wanderInClass(lesson, 14, random);
    await endLesson(lesson);
    await readResults(teacher, room);
    if (teacher.has('[id^=replay-]'))
      await wanderInClass(await lessonIn(recording, await teacher.press('[id^=replay-]'), room, pupils), 4, random);
  }
  await recording.expectAsRecorded('lessons-under-way');
});

test('a new lesson with every class mode', async () => {
  const recording = await startRecording('format-1');
  const random = seeded(3);
  const teacher = await recording.teacher({ language: 'es' });
  const bank = await importVariedBank(teacher);
  await (await teacher.open('/teacher')).press('#open-room', { name: '6B' });
  const [room, code, pupils] = [teacher.id, teacher.text('#room-code'), []];
  for (const [at, name] of ['Ana', 'Ben', 'Cleo', 'Dan'].entries()) {
    pupils.push(
      await (await recording.visitor(name, READERS[at % 2]).open('/join')).press('main button', { code, name }),
    );
  }
  await recording.visitor('projector', { cookie: teacher.cookie }).open(`/room/${room}/projector`);
  await follow(await teacher.reload());
  for (const mode of MODES) {
    const setup = {
      bank,
      size: 5,
      fleets: 'random',
      count: 5,
      ...(mode === 'trivia-class' && { wedges: 2, minutes: 30 }),
    };
    await (await teacher.open(`/teacher/rooms/${room}/start/${mode}`)).press('#start', setup);
    const lesson = await lessonIn(recording, teacher, room, pupils);
    await wanderInClass(lesson, 3, random);
    await (await teacher.reload()).press('#pause');
    await pupils[0].reload();
    await teacher.press('#resume');
    await wanderInClass(lesson, mode === 'trivia-class' ? 36 : 18, random);
    if (mode === 'roulette-lab') await follow(await teacher.reload(), '#stage a[hx-get]');
    if (mode === 'battleship-class') {
      await (await teacher.reload()).press('[name=pupil]');
      for (const pupil of pupils) await pupil.reload();
    }
    await endLesson(lesson);
  }
  await readResults(teacher, room);
  await (await teacher.open(`/teacher/rooms/${room}`)).press('#close-room');
  await recording.expectAsRecorded('new-lesson');
});

test.each(READERS)('new games alone and with a friend, in $language', async (reader) => {
  const recording = await startRecording('format-1');
  const random = seeded(reader.htmx ? 4 : 5);
  const bank = await importVariedBank(await recording.teacher());
  const [pupil, friend] = [recording.visitor('pupil', reader), recording.visitor('friend', reader)];
  const setups = {
    millionaire: { bank },
    trivia: { bank, categories: [], listed: [], seconds: 10 },
    hangman: { art: 'balloons' },
  };
  for (const game of [...Object.keys(SOLO_GAMES), 'millionaire', 'millionaire']) {
    await follow(await pupil.open(`/${game}`));
    await pupil.open(`/${game}/rules`);
    await startGame(pupil, game, { name: 'Zoe', ...setups[game] });
    await playOn(pupil, 3, random);
    if (game !== 'roulette') await follow(pupil);
    recording.server.advance(11_000);
    await playOn(await pupil.reload(), 60, random);
    if (game !== 'roulette') await follow(pupil);
  }

  const invitations = [
    ['/hangman', '[value=link]', { word: 'Pingüino azul' }],
    ['/trivia/new', '#start', { player: ['Zoe'], guests: 1 }],
    ['/battleship', '#play-friend', { name: 'Zoe', size: 6, dimensions: reader.htmx ? 3 : 2 }],
  ];
  for (const [path, button, values] of invitations) {
    await (await pupil.open(path)).press(button, values);
    await (await friend.open('/join')).press('main button', { code: pupil.text('#invite-code'), name: 'Max' });
    for (let turn = 0; turn < 14; turn++)
      for (const player of [friend, pupil]) await playOn(await player.reload(), 1, random);
  }
  await (await pupil.open(`${pupil.path.split('?')[0]}/resign`)).press('#modal button');
  await (await pupil.open('/battleship')).press('#play-friend', { name: 'Zoe' });
  await pupil.press('[action$="/resign"] button');
  await (await startGame(pupil, 'trivia')).press('[action$="/pause"] button');
  await pupil.download(`${pupil.path}?live=status`);
  await follow(await pupil.open('/trivia/load'));
  await follow(await (await pupil.open('/battleship/watch')).press('#watch', { size: 5 }));
  await (await pupil.open('/roulette')).press('#leave');
  for (const path of ['/', '/me', '/help', '/nowhere', '/trivia/statistics/games']) await pupil.open(path);
  await recording.expectAsRecorded(`games-${reader.language}`);
});

test.each(READERS)("a teacher's banks and site, in $language", async (reader) => {
  const recording = await startRecording('format-1');
  const teacher = await recording.teacher(reader);
  for (const name of ['aiken.txt', 'bank.csv', 'bank.gift', 'moodle.xml', 'opentdb.json', 'words.txt'])
    await preview(teacher, fileOf(name));
  await preview(teacher, 'a,b,c,d\nWhich?,one,two,three');
  const bank = `/teacher/banks/${await importVariedBank(teacher)}`;
  const typed = {
    choice: [
      { option: ['a', 'a'], right: 0 },
      { option: ['a', '', 'b'], right: 1 },
      { option: ['a', '', 'b'], right: 2, 'keep-order': 'yes' },
    ],
    'true-false': [{ text: '' }, { answer: 'false' }],
    'short-answer': [{ answer: '' }, { answer: '1492' }],
  };
  for (const [kind, attempts] of Object.entries(typed)) {
    await teacher.open(`${bank}/questions/new?kind=${kind}`);
    for (const values of attempts) await teacher.press('#save', { text: 'Which one?', ...values });
  }
  await follow(await teacher.open(bank));
  await teacher.open(`${bank}?search=whales`);
  for (const path of ['/teacher/banks', '/teacher/players']) await follow(await teacher.open(path));
  await (await teacher.open('/teacher/site')).press('[action="/teacher/invite"] button');
  await teacher.open(teacher.text().match(/\/teacher\/link\/[0-9a-f]{32}/)[0]);
  await recording.expectAsRecorded(`teacher-${reader.language}`);
});

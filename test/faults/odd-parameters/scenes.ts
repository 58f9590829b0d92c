import { CLIMB, step } from '../../games/millionaire/climb-play.js';
import { afterAGame, toMastery } from '../../games/millionaire/review-play.js';
import { fileOf, GIF, importBank, preview, quizCsv } from '../../school/banks/editor/support.js';
import { playQuiz } from '../../school/results/support.js';
import { openLesson } from '../../support/lesson.js';
import { moveAtRandom, startGame } from '../../support/solo-games.js';
import { newTeacher, teacherLink } from '../../support/teacher.js';
import { Visitor } from '../../support/visitor.js';
import { wander } from '../../support/wander.js';

const lastPart = (address) => address.split('?')[0].split('/').at(-1);
const alone = (visitor, params = {}, more = {}) => ({ visitors: [visitor], params, ...more });

/** The address of a picture, from the page that shows it. */
const pictureOn = (visitor) => lastPart(visitor.find('main img[src*="/pictures/"]').getAttribute('src'));

async function site(server, pattern) {
  const teacher = await newTeacher(server);
  return alone(await teacher.open(pattern.startsWith('/me') ? '/me' : '/teacher/site'));
}

async function signIn(server) {
  await newTeacher(server, 'Ana');
  return alone(await new Visitor(server).open('/teacher'));
}

async function link(server) {
  const visitor = await new Visitor(server).open(await teacherLink(server));
  return alone(visitor, { token: visitor.id });
}

async function person(server) {
  await startGame(new Visitor(server), 'millionaire', { name: 'Ben' });
  const teacher = await (await newTeacher(server)).open('/teacher/players');
  await teacher.press('main a[href^="/teacher/players/"]');
  return alone(teacher, { person: teacher.id });
}

async function draft(server) {
  const teacher = await preview(await newTeacher(server), fileOf('moodle.xml'));
  return alone(teacher, { draft: teacher.id, file: pictureOn(teacher) });
}

async function tableDraft(server) {
  const teacher = await preview(await newTeacher(server), quizCsv(3));
  return alone(teacher, { draft: teacher.id });
}

async function fromBank(server) {
  const teacher = await newTeacher(server);
  await importBank(teacher, quizCsv(3));
  return alone(await teacher.press('#play-in-room'), {});
}

async function bank(server, pattern) {
  const teacher = await newTeacher(server);
  const id = await importBank(teacher, quizCsv(3));
  const editor = `/teacher/banks/${id}/questions/1`;
  await (await teacher.open(editor)).press('#save', { picture: fileOf('dot.gif', GIF), description: 'A dot' });
  const file = pictureOn(await teacher.open(editor));
  if (!pattern.includes(':question')) await teacher.open(`/teacher/banks/${id}`);
  return alone(teacher, { bank: id, question: 1, file });
}

async function room(server, pattern) {
  const lesson = await openLesson(server, ['Ana', 'Ben']);
  if (!pattern.endsWith('/avatar')) await lesson.start('hangman-class', { words: 'secret' });
  const { teacher, pupils, roomId, code } = lesson;
  const isPupils = /^\/(join|room\/:room(\/leave|\/avatar)?$)/.test(pattern);
  if (!/pause|resume|end|lobby/.test(pattern)) await teacher.open(lesson.consolePath);
  return alone(isPupils ? pupils[0] : teacher, { room: roomId, pupil: 'p2', code }, { typed: { code } });
}

async function marks(server, pattern) {
  const lesson = await openLesson(server, ['Ana', 'Ben']);
  await playQuiz(server, lesson, await importBank(lesson.teacher, quizCsv(2)), { Ana: '+-', Ben: '--' });
  await lesson.teacher.open(`${lesson.consolePath}/${pattern.endsWith('/name') ? 'results?game=1' : 'marks'}`);
  return alone(lesson.teacher, { room: lesson.roomId, pupil: 'p2' });
}

async function homework(server, pattern) {
  const { teacher, pupils, roomId, consolePath } = await openLesson(server, ['Ana']);
  await (await teacher.open(`${consolePath}/start/hangman-class?homework`)).press('#start');
  return alone(pattern.startsWith('/room') ? pupils[0] : teacher, { room: roomId, homework: teacher.id });
}

async function classList(server, pattern) {
  const { teacher, roomId, consolePath } = await openLesson(server, ['Ana', 'Brave Otter']);
  await (await teacher.open(`${consolePath}/list`)).press('#save', { names: 'Ana\nBen', pins: 'on' });
  return alone(teacher, { room: roomId }, { typed: pattern.endsWith('/erase') ? { pupil: 'p2' } : {} });
}

async function allAtTheTop(server) {
  const lesson = await openLesson(server, ['Ana']);
  await lesson.start(CLIMB, { count: 1 });
  await step(lesson.pupils[0], 'right');
  return alone(await lesson.teacher.reload(), { room: lesson.roomId, id: lesson.teacher.id });
}

async function review(server, pattern) {
  const lesson = await afterAGame(server, { Ana: '--' });
  const { teacher, pupils, roomId } = lesson;
  const params = { room: roomId };
  if (pattern === '/room/:room/review') return alone(await toMastery(pupils[0], lesson), params);
  if (pattern.startsWith('/teacher')) return alone(teacher, params);
  await teacher.press('#review');
  return pattern.includes('/pupil/')
    ? alone(await pupils[0].reload(), params, { isGame: true })
    : alone(teacher, params);
}

async function classSetup(server, _pattern, mode) {
  const { teacher, roomId } = await openLesson(server, ['Ana', 'Ben']);
  return alone(teacher, { room: roomId, mode });
}

async function classGame(server, pattern) {
  const asks = /battleship-class.*(answer|continue)$/.test(pattern);
  const lesson = await openLesson(server, ['Ana', 'Ben']);
  await lesson.start(pattern.split('/')[4], {
    words: 'secret word',
    size: 5,
    ...(asks && { bank: 'en', fleets: 'random' }),
  });
  const { teacher, projector, pupils, roomId } = lesson;
  const bettor = pattern.includes('one-screen') ? projector : pupils[0];
  if (pattern.endsWith('/take-back')) await (await bettor.press('#square-7 a')).press('#bet', { chips: 1 });
  return { visitors: [teacher, ...pupils, projector], params: { room: roomId, id: teacher.id }, isGame: true };
}

async function game(server, pattern) {
  const player = await startGame(new Visitor(server), pattern.split('/')[1]);
  return alone(player, { id: player.id }, { isGame: true });
}

async function table(server) {
  const player = await startGame(new Visitor(server), 'roulette', { name: 'Ana', money: 100 });
  return alone(player, {}, { isGame: true });
}

async function triviaLobby(server) {
  const host = await startGame(new Visitor(server), 'trivia', { player: ['Ana'], guests: 2 });
  return { visitors: [host, await new Visitor(server).open(host.path)], params: { id: host.id } };
}

async function career(server, _pattern, _mode, random) {
  const player = await startGame(new Visitor(server), 'trivia');
  const { path } = player;
  while (!player.has('[name=answer]')) await moveAtRandom(player, 'trivia', random);
  await player.press('[name=answer]');
  await (await player.open(`${path}/options`)).press('form[action$="/end"] button');
  await (await player.open('/trivia/statistics')).press('a[href*="/players/"]');
  return alone(player, { key: player.id });
}

async function openDuel(server) {
  const host = await (await new Visitor(server).open('/battleship')).press('#play-friend', { name: 'Ben', size: 5 });
  return alone(await new Visitor(server).open(host.path), { id: host.id });
}

async function placing(server) {
  const player = await (await new Visitor(server).open('/battleship')).press('#play-bot', { size: 5 });
  return alone(player, { id: player.id });
}

async function finishedDuel(server, _pattern, _mode, random) {
  const player = await startGame(new Visitor(server), 'battleship');
  while (!player.has('#game-over')) await wander(player, random);
  return alone(player, { id: player.id });
}

/**
 * A scene is a state in which some routes have work to do. It gives the `visitors` who may send them, each on a page,
 * and real `params`. A route belongs to the first scene that matches its method and pattern.
 */
export const SCENES = [
  { name: 'signing in', routes: /^post \/teacher$/, build: signIn },
  { name: 'a one-time link', routes: /:token/, build: link },
  { name: 'a player', routes: /\/teacher\/players/, build: person },
  { name: 'an import with a picture', routes: /:draft\/pictures/, build: draft },
  { name: 'an import of a table', routes: /:draft/, build: tableDraft },
  { name: 'playing a bank', routes: /\/teacher\/play$/, build: fromBank },
  { name: 'a bank', routes: /\/teacher\/banks|\/pictures/, build: bank },
  { name: 'homework', routes: /:homework/, build: homework },
  { name: 'a climb with all at the top', routes: /millionaire-climb.*finish/, build: allAtTheTop },
  { name: 'a review', routes: /:room\/(\w+\/)?review/, build: review },
  { name: 'setting up a class mode', routes: /:mode/, build: classSetup },
  { name: 'a class mode', routes: /:screen/, build: classGame },
  { name: 'a class list', routes: /:room\/(list|cards)/, build: classList },
  { name: 'marks', routes: /:room\/(marks|results\/name)/, build: marks },
  { name: 'a room', routes: /:room| \/join/, build: room },
  { name: 'a trivia game that waits for guests', routes: /\/trivia\/:id\/(sit|add|begin)/, build: triviaLobby },
  { name: 'a trivia career', routes: /\/trivia\/statistics/, build: career },
  { name: 'a duel that waits for a friend', routes: /\/battleship\/:id\/join/, build: openDuel },
  { name: 'placing a fleet', routes: /\/battleship\/:id\/place/, build: placing },
  { name: 'a finished duel', routes: /\/battleship\/:id\/(re(play|match)|battleship\.)/, build: finishedDuel },
  { name: 'the roulette table', routes: /\/roulette\/(?!join)/, build: table },
  { name: 'a game', routes: /:id/, build: game },
  { name: 'the rest of the site', routes: /./, build: site },
];

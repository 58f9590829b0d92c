import { expect, onTestFinished, test, vi } from 'vitest';
import { startServer } from '../../support/server.js';
import { SOLO_GAMES, startEveryGame, startGame } from '../../support/solo-games.js';
import { Visitor } from '../../support/visitor.js';

const listed = async (pupil) => (await pupil.open('/')).all('.unfinished a').map((link) => link.getAttribute('href'));
const codeOf = async (pupil) => (await pupil.open('/me')).text('#return-code');
const bring = async (pupil, code) => (await pupil.open('/me')).pressText('Bring them', { code });
const giveUp = async (pupil) => (await pupil.open('/me/games')).press('[name=match]');
const sit = (server, name) => startGame(new Visitor(server), 'roulette', { name });

/** Ana's game with a seat for someone else, and that someone on its page. */
async function invite(server, game) {
  const ana = new Visitor(server);
  if (game === 'roulette') await startGame(ana, game, { name: 'Ana' });
  if (game === 'trivia') await startGame(ana, game, { player: ['Ana'], guests: 1 });
  if (game === 'battleship') await (await ana.open('/battleship')).press('[value=friend]', { name: 'Ana', size: 5 });
  if (game === 'hangman') await (await ana.open('/hangman')).press('[value=link]', { word: 'volcano' });
  return { ana, ben: await new Visitor(server).open(ana.path), path: ana.path };
}

const enter = (pupil, name) => pupil.press(pupil.find('[name=name]').closest('form').querySelector('button'), { name });

test('"Not me" shows the return code first, and then frees the roulette seat', async () => {
  const server = await startServer();
  await server.set({ 'roulette-seats': 1 });
  const ana = await sit(server, 'Ana');
  const { path } = await startGame(ana, 'hangman');
  const code = (await (await ana.open('/')).press('#not-me')).text('#return-code');
  expect((await sit(server, 'Ben')).alert).toContain('full');
  expect(await listed(await ana.press('#not-me'))).toEqual([]);
  expect((await sit(server, 'Ana')).has('#chips')).toBe(true);
  expect(await listed(await bring(ana, code))).toEqual([path]);
});

test("a return code adds to the browser's games, which all still play, and takes nothing from their player", async () => {
  const server = await startServer();
  const atHome = await startGame(new Visitor(server), 'hangman');
  const atSchool = new Visitor(server);
  await startEveryGame(atSchool);
  const [own, found, schoolCode] = [await listed(atHome), await listed(atSchool), await codeOf(atSchool)];
  await bring(atSchool, await codeOf(atHome));
  await server.restart();
  expect((await listed(atSchool)).sort()).toEqual([...own, ...found].sort());
  expect(await listed(atHome)).toEqual(await listed(atSchool));
  for (const path of found) {
    await atSchool.open(path);
    expect([(await atSchool.press(SOLO_GAMES[path.split('/')[1]].moves)).status, atSchool.alert], path).toEqual([
      200,
      '',
    ]);
  }
  const earlier = await bring(new Visitor(server), schoolCode);
  expect(await listed(earlier)).toEqual(found.filter((path) => path !== '/roulette'));
  expect((await atSchool.open((await startGame(earlier, 'hangman')).path)).status).toBe(404);
});

test('an adopted battleship game leads on to its rematch', async () => {
  const server = await startServer();
  const pupil = await startGame(new Visitor(server), 'battleship');
  const { path } = pupil;
  await giveUp(await bring(pupil, await codeOf(await startGame(new Visitor(server), 'hangman'))));
  await (await pupil.open(path)).press('[action$=rematch] button');
  expect([pupil.path === path, pupil.has('[value=random]')]).toEqual([false, true]);
});

test("yesterday's roulette seats count as free, and keep nobody from their own name", async () => {
  const server = await startServer();
  for (const name of ['Ana', 'Ben', 'Eva']) await sit(server, name);
  await server.set({ 'roulette-seats': 2 });
  const notice = async () => (await new Visitor(server).open('/roulette')).text('main form p');
  expect(await notice()).toContain('full');
  vi.setSystemTime(Date.now() + 86_400_000);
  onTestFinished(() => void vi.useRealTimers());
  expect(await notice()).toMatch(/2.* of 2/);
  expect((await sit(server, 'Eva')).has('#chips')).toBe(true);
  expect(await notice()).toMatch(/1.* of 2/);
});

test.each(['roulette', 'trivia', 'battleship'])("a name that %s refuses does not become the player's", async (game) => {
  const server = await startServer();
  const { ben, path } = await invite(server, game);
  expect((await enter(ben, 'Ana')).alert).toContain('already called');
  expect((await ben.open('/')).text('.welcome')).not.toContain('Ana');
  await (await enter(await ben.open(path), 'Ben')).resend();
  expect((await ben.open('/')).text('.welcome')).toContain('Hello, Ben');
  expect((await server.services.players.findPeople('')).map(({ name }) => name).sort()).toEqual(['Ana', 'Ben']);
});

test('every unfinished game is listed, and each can be given up', async () => {
  const pupil = new Visitor(await startServer());
  await startEveryGame(pupil);
  const climb = await (await startGame(pupil, 'millionaire')).press('#continue').then(({ path }) => path);
  for (let count = 0; count < 8; count++) await startGame(pupil, 'hangman');
  const word = pupil.path;
  await (await pupil.open('/')).press('#my-games');
  expect([pupil.all('.my-games li').length, (await pupil.press('[rel=next]')).all('.my-games li').length]).toEqual([
    12, 2,
  ]);
  await (await giveUp(pupil)).resend();
  for (let left = 13; left > 0; left--) await giveUp(pupil);
  expect(pupil.text()).toContain('no unfinished games');
  for (const path of [climb, word, '/roulette']) expect((await pupil.open(path)).has('#game-over'), path).toBe(true);
});

test.each(['trivia', 'battleship', 'hangman'])('giving up %s ends it for the friend too', async (game) => {
  const { ana, ben, path } = await invite(await startServer(), game);
  await (game === 'hangman' ? ben.press('[name=letter]') : enter(ben, 'Ben'));
  await giveUp(ben);
  expect((await ana.open(path)).text('#game-over')).toMatch(/Ana wins|You w[io]n|Your friend lost/);
  expect([await listed(ana), await listed(ben)]).toEqual([[], []]);
});

test('a friend goes on guessing a word whose setter has given it up, and a stranger gives up nothing', async () => {
  const server = await startServer();
  const { ana, ben, path } = await invite(server, 'hangman');
  await ben.press('[name=letter]');
  await giveUp(ana);
  const stranger = await (await startGame(new Visitor(server), 'hangman')).open('/me/games');
  await stranger.press('[name=match]', { match: ben.id });
  expect([await listed(ana), await listed(ben)]).toEqual([[], [path]]);
});

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { spawnServer } from '../support/process.js';
import { seeded } from '../support/random.js';
import { scratchFolder } from '../support/server.js';
import { moveAtRandom, SOLO_GAMES, startGame } from '../support/solo-games.js';
import { storedIn } from '../support/stored.js';
import { Visitor } from '../support/visitor.js';
import { expectStatisticsToAgree } from './statistics.js';

const KILLS = Number(process.env.KILLS ?? 4);

/** Answers 50x15 right up to a safe rung and a little beyond, so that its best results have something to keep. */
function move(visitor, game, random) {
  if (game !== 'millionaire' || !visitor.has('[name=answer]:not([disabled])'))
    return moveAtRandom(visitor, game, random);
  const number = Number(visitor.find('[name=question]').getAttribute('value'));
  const { right } = visitor.server.stateOf('millionaire', visitor.id).climb.log.questions[number - 1];
  return number <= 5 ? visitor.press(`[name=answer][value=${'ABCD'[right]}]`) : moveAtRandom(visitor, game, random);
}

async function playUntilKilled({ visitor, game, name }, random, run) {
  try {
    if (visitor.path) await visitor.reload();
    for (;;) {
      if (visitor.has('#game-over') || !run.inGame.has(visitor)) {
        run.inGame.delete(visitor);
        await startGame(visitor, game, { name });
        run.inGame.add(visitor);
      }
      await move(visitor, game, random);
      if (visitor.status >= 500) throw new Error(`${game} answered ${visitor.status}`);
      if (visitor.status !== 200) continue;
      const id = game === 'roulette' ? 'table' : visitor.id;
      run.acknowledged[game][id] = Math.max(run.acknowledged[game][id] ?? 0, Number.parseInt(visitor.revision, 10));
      run.moves++;
    }
  } catch (error) {
    if (!run.isKilled || !/ECONNRESET|ECONNREFUSED|EPIPE|hang up|aborted/.test(`${error.code} ${error.message}`))
      throw error;
  }
}

test(
  `killed ${KILLS} times under load in all five games, it loses no acknowledged move and its statistics agree`,
  async () => {
    const folder = scratchFolder();
    const random = seeded(8);
    const games = Object.keys(SOLO_GAMES);
    const run = {
      acknowledged: Object.fromEntries(games.map((game) => [game, {}])),
      inGame: new Set(),
      moves: 0,
      isKilled: false,
    };
    let server = await spawnServer(folder);
    onTestFinished(() => server.stop());
    const pupils = [...games, ...games].map((game, index) => ({
      game,
      name: `P${index}`,
      visitor: new Visitor(server, { htmx: true }),
    }));
    for (const { visitor } of pupils) await visitor.open('/');
    const unplayed = () => games.filter((game) => Object.keys(run.acknowledged[game]).length === 0);
    let compared;

    for (let kill = 0; kill < KILLS; kill++) {
      run.isKilled = false;
      const enough = run.moves + 20 + random(120);
      const playing = Promise.all(pupils.map((pupil) => playUntilKilled(pupil, random, run)));
      // The quizzes start late, since their banks are first read in a worker.
      while (run.moves < enough || unplayed().length > 0) await Promise.race([playing, sleep(1 + random(5))]);
      run.isKilled = true;
      await server.stop('SIGKILL');
      await playing;
      expect(server.stderr).toBe('');

      server = await spawnServer(folder);
      for (const { visitor } of pupils) visitor.server = server;
      for (const game of games) {
        const stored = storedIn(folder, game);
        const lost = Object.entries(run.acknowledged[game]).filter(
          ([id, revision]) => !(stored[id]?.revision >= revision),
        );
        expect(lost, game).toEqual([]);
      }
      compared = expectStatisticsToAgree(folder);
    }
    expect(existsSync(join(folder, 'damaged'))).toBe(false);
    if (process.env.KILLS) console.log({ kills: KILLS, moves: run.moves, compared });
  },
  KILLS * 30_000,
);

import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { storedIn } from '../support/stored.js';
import { GUESSES, gameId, serveStoredGames, WORD } from './stored-games.js';
import { benchFolder, client, median, serveControl } from './tools.js';

const PLAYERS = 32;
const ROUNDS = 5;
/** Each player's games a round. With the warm-up, a player uses 30 of the 31 that 1,000 games give them. */
const GAMES_A_ROUND = 5;

/**
 * The baseline rewrites every game on each move, so its speed depends on their size. `fields` are added to the five that
 * it needs.
 */
async function serveBaseline(count, fields) {
  const folder = benchFolder();
  const game = (index) => ({
    ...fields,
    player: String(index % PLAYERS),
    word: WORD,
    missesAllowed: 12,
    tried: [],
    createdAt: Date.now(),
  });
  const games = Object.fromEntries(Array.from({ length: count }, (_, index) => [gameId(index), game(index)]));
  writeFileSync(join(folder, 'db.json'), JSON.stringify({ games }));
  const { port } = await serveControl('baseline-app.ts', folder);
  const clients = Array.from({ length: PLAYERS }, () => client({ port }));
  await Promise.all(clients.map((player, index) => player.open(`/?player=${index}`)));
  // Fewer games a round, so that its rounds last about as long as the others'.
  return { clients, games: 1 };
}

/** Every player makes a move as soon as the last is answered. */
async function playRound({ clients, games = GAMES_A_ROUND }, round) {
  let bytes = 0;
  const began = performance.now();
  await Promise.all(
    clients.map(async (player, index) => {
      for (let game = 0; game < games; game++) {
        const path = `/hangman/${gameId((round * GAMES_A_ROUND + game) * PLAYERS + index)}/guess`;
        for (const letter of GUESSES) {
          const { status, body } = await player.send(path, { letter }, { htmx: true });
          if (status !== 200) throw new Error(`${path} answered ${status}`);
          bytes += body.length;
        }
      }
    }),
  );
  const moves = PLAYERS * games * GUESSES.length;
  return { perSecond: moves / ((performance.now() - began) / 1000), replyBytes: bytes / moves };
}

export async function measureMoves() {
  const recreo = await serveStoredGames(1000, PLAYERS);
  const apps = {
    baseline: await serveBaseline(1000, storedIn(recreo.server.folder, 'hangman')[gameId(0)]),
    leanBaseline: await serveBaseline(1000, {}),
    1000: recreo,
    10000: await serveStoredGames(10_000, PLAYERS),
    100000: await serveStoredGames(100_000, PLAYERS),
  };
  const rounds = Object.fromEntries(Object.keys(apps).map((name) => [name, []]));
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [name, app] of Object.entries(apps)) {
      const result = await playRound(app, round);
      if (round > 0) rounds[name].push(result);
      // Or what is left of Recreo's filing would slow the next app's round.
      while (app.server && readdirSync(join(app.server.folder, 'journal')).length > 0) await sleep(50);
    }
  }
  const rate = (name) => median(rounds[name].map(({ perSecond }) => perSecond));
  return {
    movesPerSecond: rate(1000),
    baselineMovesPerSecond: rate('baseline'),
    movesVsBaseline: rate(1000) / rate('baseline'),
    leanBaselineMovesPerSecond: rate('leanBaseline'),
    movesVsLeanBaseline: rate(1000) / rate('leanBaseline'),
    movesWith10000VsWith1000: rate(10_000) / rate(1000),
    movesWith100000VsWith1000: rate(100_000) / rate(1000),
    replyBytes: rounds[1000][0].replyBytes,
    baselineReplyBytes: rounds.baseline[0].replyBytes,
  };
}

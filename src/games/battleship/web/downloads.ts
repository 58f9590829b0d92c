import { PassThrough } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { setImmediate } from 'node:timers/promises';
import { createGzip } from 'node:zlib';
import { notFound, Problem } from '../../../web/http/problem.js';
import type { Visit } from '../../../web/http/visit.js';
import type { MatchView } from '../../../web/matches/match-view.js';
import type { Duel } from '../rules/duel/state.js';
import { messages } from '../rules/messages.js';
import { otherSide, type Side } from '../rules/sides.js';
import { pointAt, type Space } from '../rules/space.js';
import type { CommanderView, View } from '../rules/view.js';
import type { ScriptedPlayer } from '../terminal/players/player.js';
import { ScriptedGame } from '../terminal/scripted-game.js';
import { extentOf } from '../terminal/visualisers/gif-picture.js';
import { VISUALISERS, type VisualiserName } from '../terminal/visualisers/index.js';
import { streamOutput } from '../terminal/visualisers/output.js';
import { LIMITS } from './limits.js';
import { plainName } from './present-names.js';

export const DOWNLOADS: Record<string, VisualiserName> = { 'battleship.gif': 'gif', 'battleship.txt': 'console' };

const KINDS: Record<CommanderView['kind'], string> = {
  person: 'PlayerHuman',
  open: 'PlayerHuman',
  bot: 'PlayerBot',
  seed: 'PlayerRandom',
  file: 'PlayerFile',
};

/** A GIF of this size fits a screen. It also keeps the first frame quick to encode, which blocks other requests. */
const GIF_BOUNDS = { width: 1280, height: 630 };

function squareFor(space: Space): number {
  const { columns, rows } = extentOf(space);
  return Math.floor(Math.min(GIF_BOUNDS.width / columns, GIF_BOUNDS.height / rows));
}

/** A player that repeats one side's placements and shots. */
function recordedPlayer({ space, fleets, shots }: Duel, side: Side, name: string, kind: string): ScriptedPlayer {
  const targets = shots.flatMap(([by, square]) => (by === side ? pointAt(space, square) : [])).values();
  return {
    name,
    kind,
    placeCrafts(board): void {
      for (const placement of fleets[side]) board.place(placement);
    },
    nextShot: () => targets.next().value ?? null,
  };
}

/** Streams a finished game as the command line would write it, letting other requests in after every shot. */
export async function sendDownload(
  visit: Visit,
  { view }: MatchView<View>,
  file: string,
  name: VisualiserName,
): Promise<void> {
  const { request, response, language } = visit;
  const { finishedDuel, commanders } = view;
  if (!finishedDuel) throw notFound();
  if (finishedDuel.shots.length > LIMITS.downloadShots) {
    throw new Problem(422, messages.say('tooLongToDownload', { most: LIMITS.downloadShots }));
  }
  const playerOf = (side: Side): ScriptedPlayer =>
    recordedPlayer(finishedDuel, side, plainName(commanders[side], side, language), KINDS[commanders[side].kind]);
  const compress = name === 'console' && request.acceptsEncodings('gzip') !== false;
  const body = compress ? createGzip() : new PassThrough();
  response.attachment(file).vary('Accept-Encoding').setHeader('Cache-Control', 'no-store');
  if (compress) response.setHeader('Content-Encoding', 'gzip');
  const write = streamOutput(body);
  const output = async (chunk: string | Uint8Array): Promise<void> => {
    await write(chunk);
    await setImmediate();
  };
  const produce = async (): Promise<void> => {
    const visualiser = await VISUALISERS[name].make(output, { square: squareFor(finishedDuel.space) });
    const game = new ScriptedGame(finishedDuel.space, [playerOf(0), playerOf(1)]);
    await game.play(visualiser);
    const { ending } = finishedDuel;
    if (name === 'console' && ending?.cause === 'resigned' && ending.winner !== null) {
      game.resign(otherSide(ending.winner));
      await output(`${game}\n`);
    }
    body.end();
  };
  await Promise.all([pipeline(body, response), produce()]).catch((error: unknown) => {
    // A download that the browser cancelled is not an error.
    if (!response.destroyed) throw error;
  });
}

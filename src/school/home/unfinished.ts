import type { PlayerId } from '../../engine/game.js';
import type { Section } from '../../web/render/screen.js';
import type { Unfinished } from '../games/game-module.js';
import type { InstalledGame } from '../games/installed-game.js';
import type { MatchRef, Players } from '../players/players.js';

export interface ListedGame extends Unfinished {
  section: Section;
  ref: MatchRef;
}

/** The player's unfinished matches of these games, the newest first. */
export async function unfinishedGames(
  players: Players,
  games: InstalledGame[],
  playerId: PlayerId | undefined,
  most = Infinity,
): Promise<ListedGame[]> {
  if (!playerId) return [];
  const found: ListedGame[] = [];
  const done: MatchRef[] = [];
  for (const ref of (await players.get(playerId)).matches) {
    const game = games.find(({ section }) => section.id === ref.game);
    if (ref.done || !game) continue;
    // One match that cannot be read must not take the page with it.
    const unfinished = await game.mounted.unfinished(ref.id, playerId).catch(() => undefined);
    if (unfinished === null) done.push(ref);
    if (unfinished) found.push({ ...unfinished, section: game.section, ref });
    if (found.length === most) break;
  }
  await players.markDone(playerId, done).catch(() => undefined);
  return found;
}

import type { PlayerId } from '../../engine/game.js';
import type { Players } from '../players/players.js';
import type { InstalledGame } from './installed-game.js';

/** A player leaves a browser. Their seats are vacated, and `heir`, who takes over the browser, adopts their matches. */
export async function leaveGames(
  games: InstalledGame[],
  players: Players,
  playerId: PlayerId,
  heir: PlayerId | null,
): Promise<void> {
  for (const { mounted } of games) await mounted.vacateSeat?.(playerId, heir);
  if (heir === null) return;
  // A lasting table is not adopted, since the heir would then be the other player there for good.
  const tables = games.filter(({ mounted }) => mounted.vacateSeat).map(({ section }) => section.id);
  const matches = (await players.get(playerId)).matches.filter(({ game }) => !tables.includes(game));
  if (matches.length > 0) await players.adopt(heir, playerId, matches);
}

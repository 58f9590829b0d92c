import type { PlayerId } from '../../engine/game.js';
import type { Person } from '../../engine/people.js';

/** What a match's pages need from the record of players. */
export interface MatchPlayers {
  /** Who the player is in a match, which is someone else in one that they adopted. */
  idInMatch(id: PlayerId, game: string, matchId: string): Promise<PlayerId>;
  /** Called once a game has seated the person, so that a refused name never becomes the player's. */
  useName(person: Person): Promise<void>;
}

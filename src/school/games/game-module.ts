import type { Engine } from '../../engine/engine.js';
import type { PlayerId } from '../../engine/game.js';
import type { Random } from '../../engine/random.js';
import type { Phrase } from '../../lib/i18n/catalogue.js';
import type { Store } from '../../store/store.js';
import type { Feature } from '../../web/http/app.js';
import type { MatchService } from '../../web/matches/match-service.js';
import type { Section } from '../../web/render/screen.js';
import type { Banks } from '../banks/banks.js';
import type { Codes } from '../players/codes.js';
import type { Players } from '../players/players.js';
import type { ClassMode } from '../rooms/class-mode.js';
import type { Settings } from '../settings/settings.js';

/** How a player gives up a game. It then leaves their list, even if it goes on for others. */
export interface WayOut {
  /** What will happen, to the player and to anyone else in the game. */
  givingUp: Phrase;
  giveUp(): Promise<unknown>;
}

/** A line of the player's list of games to go on with. */
export interface Unfinished extends WayOut {
  path: string;
  summary: Phrase;
}

export interface MountedGame extends Feature {
  /** Null once the match is over, gone, or no longer this player's. */
  unfinished(matchId: string, playerId: PlayerId): Promise<Unfinished | null>;
  /**
   * For a game with one lasting table, where a seat keeps others out. The player has left this browser: their seat
   * passes to `heir` if that is possible, and is otherwise freed.
   */
  vacateSeat?(playerId: PlayerId, heir: PlayerId | null): Promise<void>;
  /** Renames a person in whatever the game keeps beside its matches; a null name removes them from it. */
  renamePerson?(personId: string, name: string | null): Promise<void>;
}

/** What a game may ask for. Its `mount` names the ones that it uses, with `Pick`. */
export interface GameServices {
  engine: Engine;
  matchService: MatchService;
  /** For what a game keeps beside its matches, such as a ranking. */
  store: Store;
  settings: Settings;
  players: Players;
  codes: Codes;
  banks: Banks;
  random: Random;
}

/** All that the site knows of a game. Its picture is public/pictures/games/ID.svg. */
export interface GameModule {
  section: Section;
  blurb: Phrase;
  /** What it offers in a room. */
  classModes?: ClassMode[];
  mount(services: GameServices): MountedGame | Promise<MountedGame>;
}

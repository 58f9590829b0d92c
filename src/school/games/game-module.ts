import type { Site } from '../../app/services.js';
import type { PlayerId } from '../../engine/game.js';
import type { Phrase } from '../../lib/i18n/catalogue.js';
import type { Part } from '../../web/http/app.js';
import type { Section } from '../../web/render/screen.js';
import type { ClassMode } from '../rooms/class-mode.js';

/** A line of the home page's "go on with" list. */
export interface Unfinished {
  path: string;
  summary: Phrase;
}

export interface MountedGame extends Part {
  /** Null once the match is over, gone, or no longer this player's. */
  unfinished(matchId: string, playerId: PlayerId): Promise<Unfinished | null>;
  /** Renames a person in whatever the game keeps beside its matches; a null name removes them from it. */
  renamePerson?(personId: string, name: string | null): Promise<void>;
}

/** All that the site knows of a game. Its picture is public/pictures/games/ID.svg. */
export interface GameModule {
  section: Section;
  blurb: Phrase;
  /** What it offers in a room. */
  classModes?: ClassMode[];
  mount(site: Site): MountedGame | Promise<MountedGame>;
}

import type { Phrase } from '../../../lib/i18n/catalogue.js';
import { BattleshipError } from '../rules/errors.js';

export class NotStartedError extends BattleshipError {}
export class UnknownCommandError extends BattleshipError {}
export class UnknownCraftError extends BattleshipError {}
export class UnknownOrientationError extends BattleshipError {}
export class WordCountError extends BattleshipError {}
export class NotAnIntegerError extends BattleshipError {}
export class CoordinateCountError extends BattleshipError {}
export class WrongPhaseError extends BattleshipError {}
/** Says where in a command file its `cause` happened. */
export class CommandFileError extends BattleshipError {
  /** The name of the player whose file it is. */
  readonly player: string;

  constructor(reason: Phrase, player: string, cause: BattleshipError) {
    super(reason, { cause });
    this.player = player;
  }
}

export class UnknownSourceError extends BattleshipError {}
export class GifTooLargeError extends BattleshipError {}

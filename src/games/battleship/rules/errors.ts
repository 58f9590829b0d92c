import type { Phrase } from '../../../lib/i18n/catalogue.js';

/** Something that the rules forbid. It has changed nothing. */
export class BattleshipError extends Error {
  readonly reason: Phrase;

  constructor(reason: Phrase, options?: ErrorOptions) {
    super(reason.in('en'), options);
    this.name = new.target.name;
    this.reason = reason;
  }
}

export class BoardSizeError extends BattleshipError {}
export class NotStartedError extends BattleshipError {}
export class OffBoardError extends BattleshipError {}

export class PlacementError extends BattleshipError {}
export class OutsideError extends PlacementError {}
export class OccupiedError extends PlacementError {}
export class AdjacentError extends PlacementError {}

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

import type { Phrase } from '../../../lib/i18n/catalogue.js';

/** Thrown for something that the rules forbid, before anything has changed. */
export class BattleshipError extends Error {
  readonly reason: Phrase;

  constructor(reason: Phrase, options?: ErrorOptions) {
    super(reason.in('en'), options);
    this.name = new.target.name;
    this.reason = reason;
  }
}

export class BoardSizeError extends BattleshipError {}
export class OffBoardError extends BattleshipError {}

class PlacementError extends BattleshipError {}
export class OutsideError extends PlacementError {}
export class OccupiedError extends PlacementError {}
export class AdjacentError extends PlacementError {}

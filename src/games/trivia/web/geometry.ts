import { ARC_LENGTH, placeOf, SPOKES, type Square } from '../rules/board.js';

/* The wheel is drawn from -100 to 100. These sizes go with the shapes in views/games/trivia/wheel.ejs. */
const RING_RADIUS = 88;
const HUB_RADIUS = 17;
const SPOKE_SQUARE = 12.3;
const LABEL_RADIUS = 57;
const SECTOR_DEGREES: number = 360 / SPOKES;
const RING_SQUARE_DEGREES = 7.7;

/** From the middle of the wheel, in hundredths of its radius. */
export interface Point {
  x: number;
  y: number;
}

function round(value: number): number {
  return Math.round(value * 10) / 10;
}

function pointAt(degrees: number, radius: number, from: Point = { x: 0, y: 0 }): Point {
  const radians = (degrees * Math.PI) / 180;
  return { x: round(from.x + Math.sin(radians) * radius), y: round(from.y - Math.cos(radians) * radius) };
}

/** Clockwise from the top. Wedge squares are wider, so the other six are centred between two of them. */
export function angleOf(square: Square): number {
  const { kind, spoke, step } = placeOf(square);
  const isBetween = kind === 'ring' || kind === 'again';
  const past = isBetween ? SECTOR_DEGREES / 2 + (step - ARC_LENGTH / 2) * RING_SQUARE_DEGREES : 0;
  return round(spoke * SECTOR_DEGREES + past);
}

export function centreOf(square: Square): Point {
  const { kind, step } = placeOf(square);
  if (kind === 'hub') return { x: 0, y: 0 };
  return pointAt(angleOf(square), kind === 'spoke' ? HUB_RADIUS + (step - 0.5) * SPOKE_SQUARE : RING_RADIUS);
}

/** Tokens that share a square stand in a small circle on it. */
export function standingPoint(square: Square, position: number, sharing: number): Point {
  return pointAt(270 + (360 * position) / sharing, sharing === 1 ? 0 : 3 + sharing * 1.3, centreOf(square));
}

/** Where a category's name goes, in the gaps between the spokes. */
export function labelPoint(index: number, count: number): Point {
  return pointAt((Math.floor((index * SPOKES) / count) + 0.5) * SECTOR_DEGREES, LABEL_RADIUS);
}

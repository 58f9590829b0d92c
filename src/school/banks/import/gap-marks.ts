import { randomInt } from 'node:crypto';
import { mapLeaves, type Node } from '../../../quiz/content/content.js';

/** Characters that Unicode sets aside for a program's own use, and a number that no file can know. */
const OPENING: string = `\uFDD0${randomInt(2 ** 40)}\uFDD0`;
const MARK: RegExp = new RegExp(`${OPENING}(\\d+)\uFDD1`);

/** What keeps a gap's place in a text while its HTML or Markdown is read. */
export function gapMark(index: number): string {
  return `${OPENING}${index}\uFDD1`;
}

export function withMarksAsGaps(nodes: Node[]): Node[] {
  const nodeOf = (piece: string, place: number): Node => (place % 2 ? { type: 'gap', index: Number(piece) } : piece);
  return mapLeaves(nodes, (leaf) => (typeof leaf === 'string' ? leaf.split(MARK).map(nodeOf) : [leaf]));
}

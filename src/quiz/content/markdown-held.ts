import type { Node, Picture } from './content.js';
import { splitFormulas } from './formulas.js';

/** The picture that `![description](address)` names, or null to leave that as text. */
export type PictureFinder = (address: string, description: string) => Picture | null;

const ESCAPE: RegExp = /\\[\\`$!\]]/u;
const CODE: RegExp = /(?<![\p{L}\p{N}`])(?<ticks>`{1,20})(?!`)[\s\S]{1,20000}?(?<!`)\k<ticks>(?!`)/u;
const GAP: RegExp = /\[\[(?:(?!\[\[).)+?\]\]/u;
const PICTURE: RegExp = /!\[(?<description>(?:[^\\[\]]|\\.)*)\]\((?<address>[^\s()]+)(?: "[^"\n]*")?\)/u;
/** Some keyboards make it easier to type than the real one. */
const APOSTROPHE: RegExp = /(?<=\p{L})`(?=\p{L})/u;
const anyOf = (patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'), 'gu');
const NO_FORMULAS: RegExp = anyOf([ESCAPE, CODE, GAP, PICTURE]);
const HELD: RegExp = anyOf([ESCAPE, CODE, GAP, PICTURE, APOSTROPHE]);

/** A control character, which tidy content never has. */
const MARK = '\u0001';

/** A text in which numbers stand for the formulas, gaps and pictures, so that Markdown's rules cannot touch them. */
export class HeldText {
  readonly text: string;
  readonly #held: { source: string; node: Node }[] = [];

  constructor(source: string, findPicture: PictureFinder) {
    const holdOther = ({ 0: found, groups }: RegExpExecArray): string => {
      if (groups?.address === undefined)
        return groups?.ticks || found.startsWith('\\') ? found : this.#hold(found, found);
      const picture = findPicture(groups.address, (groups.description ?? '').replace(/\\([\\[\]])/g, '$1'));
      return this.#hold(found, picture ? { type: 'picture', ...picture } : found);
    };
    const holdOthers = (text: string): string => {
      let end = 0;
      const pieces = [...text.matchAll(HELD)].map((match) => {
        const before = text.slice(end, match.index);
        end = match.index + match[0].length;
        return before + holdOther(match);
      });
      return pieces.join('') + text.slice(end);
    };
    this.text = splitFormulas(source.replaceAll(MARK, ''), NO_FORMULAS)
      .map((piece) => (typeof piece === 'string' ? holdOthers(piece) : this.#hold(piece.source, piece.source)))
      .join('');
  }

  get hasPictures(): boolean {
    return this.#held.some(({ node }) => typeof node !== 'string');
  }

  nodesIn(text: string): Node[] {
    return text.split(MARK).map((piece, index) => (index % 2 === 0 ? piece : (this.#held[Number(piece)]?.node ?? '')));
  }

  sourceOf(text: string): string {
    const pieces = text.split(MARK);
    return pieces.map((piece, index) => (index % 2 === 0 ? piece : this.#held[Number(piece)]?.source)).join('');
  }

  #hold(source: string, node: Node): string {
    return `${MARK}${this.#held.push({ source, node }) - 1}${MARK}`;
  }
}

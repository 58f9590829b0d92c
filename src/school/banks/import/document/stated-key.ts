import { anyWord, plain } from '../../../../lib/i18n/vocabulary.js';
import { plainText } from '../../../../quiz/content/plain-text.js';
import { excerptOf } from '../../../../quiz/fault.js';
import { byPosition, byText, positionsIn } from '../key.js';
import { faults } from '../messages.js';
import { Skip } from '../report.js';
import { TICK } from './labels.js';
import type { Parts } from './options.js';
import { cut, type Passage } from './passage.js';

export interface StatedKey {
  right: number[];
  /** What follows the answer on its line. */
  remark?: Passage;
}

const TICKS: RegExp = new RegExp(`^${TICK} ?| ?${TICK}$`, 'gu');
const LABEL: RegExp = /^(?:\p{L}{2,12} )?\(?([a-jA-J]|\d{1,2})(?:\)\.?|[.:,](?= )|(?= [-–—(])) ?(?:[-–—] )?/u;
const ANOTHER_LABEL: RegExp = /(?<=^|[ ,;])\(?([a-jA-J])(?:\)|\.(?= )) ?/g;
const JOINER: RegExp = new RegExp(`^[ ,;/&+]*(?:${anyWord('and', 'or')} )?`);
/** A letter that is not the start of a sentence, as "A" is in "A root drinks". */
const LONE_LETTER: RegExp = /^[^\p{L}\p{N}]*(?:[b-fB-F](?![\p{L}\p{N}'’°]|\.\p{L})|[aA](?! ?[\p{L}\p{N}]))/u;
const LONGEST_KEY = 5000;

export function keyText({ content }: Passage): string {
  return plainText(content).replace(TICKS, '');
}

function startsWithOption(text: string, option: string): boolean {
  const wanted = option.toLowerCase().replace(/\.$/, '');
  return text.toLowerCase().startsWith(wanted) && /^(?:$|[.,;:)]?(?: |$))/.test(text.slice(wanted.length));
}

/** Whether what follows a right answer names another option, and so is no explanation. */
function goesOnListing(after: string, texts: string[]): boolean {
  const next = after.replace(JOINER, '');
  return LONE_LETTER.test(next) || (next !== after.trimStart() && texts.some((text) => startsWithOption(next, text)));
}

/** A label and then more: "B) Root", "B (Root)", "A) Leaf, C) Stem" or "B. Roots take in water." */
function labelledKey(key: Passage, texts: string[]): StatedKey | null {
  const [mark = '', label = ''] = LABEL.exec(key.text) ?? [];
  const [place = -1] = positionsIn(label) ?? [];
  const own = texts[place];
  if (own === undefined || (/^\p{L}{2}/u.test(mark) && !positionsIn(mark.replace(/[^\p{L}\p{N}]+$/u, '')))) return null;
  const rest = cut(key, mark.length);
  const said = keyText(rest).replace(/^\((.*)\)\.?$/, '$1');
  const named = texts.filter((text) => startsWithOption(said, text)).sort((a, b) => b.length - a.length)[0];
  const isOwn = named?.toLowerCase() === own.toLowerCase() && (texts.includes(said) ? said === own : true);
  if (named !== undefined && !isOwn) throw new Skip(faults.say('twoKeys'));
  const after = isOwn ? said.slice(own.length) : said;
  const more = [...after.matchAll(ANOTHER_LABEL)].map(({ 0: written, 1: letter = '', index }) => {
    const [other = -1] = positionsIn(letter) ?? [];
    return { other, index, isNamed: startsWithOption(after.slice(index + written.length), texts[other] ?? '\n') };
  });
  const isList = more[0] !== undefined && more[0].index < 7;
  if (isList)
    return more.every(({ isNamed }) => isNamed) ? { right: [place, ...more.map(({ other }) => other)].sort() } : null;
  if (goesOnListing(after, texts)) return null;
  if (plain(after) === '') return { right: [place] };
  const [repeated = ''] = /^(?:[.,;:] | [-–—] )/.exec(after) ?? [];
  return {
    right: [place],
    remark: isOwn && repeated && rest.text.startsWith(own) ? cut(rest, own.length + repeated.length) : rest,
  };
}

/** What a line such as "Answer: B" says. `usesLabels` is whether the document's other answers are plainly labels. */
export function statedKey(key: Passage, { options, labels }: Parts, usesLabels: boolean): StatedKey | null {
  if (key.text.length > LONGEST_KEY) return null;
  const texts = options.map(({ content }) => plainText(content));
  const written = keyText(key);
  const text = byText({ key: written, options: texts });
  const isLabel = labels === 'numbers' || !/\d/.test(written);
  const position = isLabel ? byPosition({ key: written.replace(/\.$/, ''), options: texts }) : null;
  if (text && position && String(text) !== String(position) && !(usesLabels && labels === 'letters')) {
    throw new Skip(faults.say('labelOrText', { key: excerptOf(written, 40) }));
  }
  const right = position ?? text;
  if (right) return { right };
  return /^\d/.test(written) && labels !== 'numbers' ? null : labelledKey(key, texts);
}

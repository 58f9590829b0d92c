import { decodeXML } from 'entities';
import { XMLParser } from 'fast-xml-parser';
import { DEEPEST_XML } from './limits.js';
import { refusals } from './messages.js';
import { FileRefusal } from './report.js';

interface Tag {
  name: string;
  closing: boolean;
  empty: boolean;
  start: number;
  end: number;
}

/** The tags outside comments and CDATA, in one pass. It refuses entities, which can expand without end. */
export function* tagsOf(xml: string): Generator<Tag> {
  const pattern = /<!--|<!\[CDATA\[|<!ENTITY|<(\/?)([\w:.-]+)(?:[\s/][^<>]*)?>/g;
  for (let found = pattern.exec(xml); found; found = pattern.exec(xml)) {
    const [whole, slash, name] = found;
    if (whole === '<!ENTITY') throw new FileRefusal(refusals.say('endlessXml'));
    if (name) {
      yield { name, closing: slash === '/', empty: whole.endsWith('/>'), start: found.index, end: pattern.lastIndex };
    } else {
      pattern.lastIndex = xml.indexOf(whole === '<!--' ? '-->' : ']]>', found.index);
      if (pattern.lastIndex < 0) return;
    }
  }
}

export function deeper(depth: number, { closing, empty }: Tag): number {
  if (depth > DEEPEST_XML) throw new FileRefusal(refusals.say('endlessXml'));
  return empty ? depth : Math.max(0, depth + (closing ? -1 : 1));
}

/** Long contents are left unparsed, which is much faster, and `textOf` decodes them. */
const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '@',
  parseTagValue: false,
  processEntities: false,
  removeNSPrefix: true,
  stopNodes: ['*.text', '*.file', '*.image_base64'],
});

const LONGEST_TAG = 4000;

/** Undefined if it is not XML, or has a tag so long that the parser would take quadratic time over its attributes. */
export function parseXml(xml: string): unknown {
  for (const { start, end } of tagsOf(xml)) if (end - start > LONGEST_TAG) return undefined;
  try {
    return parser.parse(xml);
  } catch {
    return undefined;
  }
}

export function childrenOf(node: unknown, name: string): unknown[] {
  return typeof node === 'object' && node !== null && Object.hasOwn(node, name) ? [Reflect.get(node, name)].flat() : [];
}

/** The first node down a path of names; an attribute's name starts with @. */
export function nodeAt(node: unknown, ...path: string[]): unknown {
  return path.reduce((parent, name) => childrenOf(parent, name)[0], node);
}

export function textOf(node: unknown, ...path: string[]): string {
  const found = nodeAt(node, ...path);
  const raw = typeof found === 'string' ? found : nodeAt(found, '#text');
  if (typeof raw !== 'string') return '';
  const pieces = raw.split(/<!\[CDATA\[(.*?)(?:\]\]>|$)/s);
  return pieces
    .map((piece, index) => (index % 2 ? piece : decodeXML(piece)))
    .join('')
    .trim();
}

import { type Handler, Parser } from 'htmlparser2';
import { DEEPEST_XML } from './limits.js';
import { refusals } from './messages.js';
import { FileRefusal } from './report.js';

export interface XmlElement {
  /** Without the prefix of its namespace. */
  name: string;
  attributes: Record<string, string>;
  content: (XmlElement | string)[];
  parent: XmlElement | undefined;
  /** Where its start tag stands in the source, and how it is written there. */
  start: number;
  startTag: string;
  /** It has an end tag of its own. */
  isClosed: boolean;
}

/** HTML's line break turns up unclosed in Moodle files, and must not count as nesting. */
class XmlParser extends Parser {
  protected override isVoidElement(name: string): boolean {
    return name === 'br';
  }
}

/**
 * Hands over each element that has one of `names` as it ends, and keeps no other, so that a long file is never held
 * as a tree. An element that was left open ends where the next of its name starts.
 */
export function eachElement(xml: string, names: string[], visit: (element: XmlElement) => void): void {
  const open: XmlElement[] = [];
  /** The open elements that are still to be handed over. */
  const wanted: XmlElement[] = [];
  const handOver = (): void => {
    const element = wanted.pop();
    if (element) visit(element);
  };
  const handlers: Partial<Handler> = {
    onopentag(fullName: string, attributes: Record<string, string>): void {
      const name = fullName.slice(fullName.indexOf(':') + 1);
      const [parent, start] = [open.at(-1), parser.startIndex];
      const startTag = xml.slice(start, parser.endIndex + 1);
      const element: XmlElement = { name, attributes, content: [], parent, start, startTag, isClosed: false };
      if (open.push(element) > DEEPEST_XML) throw new FileRefusal(refusals.say('endlessXml'));
      if (names.includes(name)) {
        if (wanted.at(-1)?.name === name) handOver();
        wanted.push(element);
      } else if (wanted.length > 0) parent?.content.push(element);
    },
    ontext(text: string): void {
      if (wanted.length > 0) open.at(-1)?.content.push(text);
    },
    onclosetag(_name: string, isImplied: boolean): void {
      const element = open.pop();
      if (element) element.isClosed = !isImplied;
      if (element === wanted.at(-1)) handOver();
    },
    // The parser does not expand a file's own entities, so text that uses them would be misread.
    onprocessinginstruction(_name: string, declaration: string): void {
      if (declaration.includes('!ENTITY')) throw new FileRefusal(refusals.say('endlessXml'));
    },
  };
  const parser: Parser = new XmlParser(handlers, { xmlMode: true });
  parser.end(xml);
}

export function mapElements<Value>(xml: string, name: string, read: (element: XmlElement) => Value): Value[] {
  const values: Value[] = [];
  eachElement(xml, [name], (element) => values.push(read(element)));
  return values;
}

export function childrenOf(element: XmlElement | undefined, name?: string): XmlElement[] {
  const children = element?.content.filter((child) => typeof child !== 'string') ?? [];
  return name ? children.filter((child) => child.name === name) : children;
}

export function childOf(element: XmlElement | undefined, name: string): XmlElement | undefined {
  return childrenOf(element, name)[0];
}

/** Its text, without that of its children. */
export function ownTextOf(element: XmlElement | undefined): string {
  return element?.content.filter((child) => typeof child === 'string').join('') ?? '';
}

/** Its text, with its children's tags left in. */
export function markupOf({ content }: XmlElement): string {
  const written = (child: XmlElement): string =>
    child.startTag + markupOf(child) + (child.isClosed ? `</${child.name}>` : '');
  return content.map((child) => (typeof child === 'string' ? child : written(child))).join('');
}

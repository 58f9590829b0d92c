import { childOf, childrenOf, eachElement, type XmlElement } from '../xml.js';

const ROMAN: string[] = ['', 'i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'];
const LEVELS = 9;

/** Word gives nearly every setting as the `val` of a child. */
export function settingOf(element: XmlElement | undefined, name: string): string | undefined {
  return childOf(element, name)?.attributes['w:val'];
}

function written(count: number, format = 'decimal'): string {
  const letter = String.fromCharCode(97 + ((count - 1) % 26));
  const roman = 'x'.repeat(Math.min(Math.max(count, 0) / 10, 9)) + ROMAN[count % 10];
  const label = format.endsWith('Letter') ? letter : format.endsWith('Roman') ? roman : String(count);
  return format.startsWith('upper') ? label.toUpperCase() : label;
}

function levelIn(parent: XmlElement | undefined, name: string, level: number): XmlElement | undefined {
  return childrenOf(parent, name).find(({ attributes }) => attributes['w:ilvl'] === String(level));
}

/** The labels that Word puts before the paragraphs of its lists. mammoth drops them, and a key refers to them. */
export class Numbering {
  readonly #byId = new Map<string, XmlElement>();
  /** Lists of one design share their counts, unless one says to start again. */
  readonly #counts = new Map<XmlElement | undefined, number[]>();
  readonly #started = new Set<string>();

  constructor(numberingXml: string, stylesXml: string) {
    for (const xml of [numberingXml, stylesXml]) {
      eachElement(xml, ['abstractNum', 'num', 'style'], (element) => {
        this.#byId.set(`${element.name} ${element.attributes[`w:${element.name}Id`]}`, element);
      });
    }
  }

  /** Call it for each paragraph in order, since it counts them. */
  labelOf(paragraph: XmlElement): string {
    const properties = childOf(paragraph, 'pPr');
    const style = this.#byId.get(`style ${settingOf(properties, 'pStyle')}`);
    const [own, inherited] = [childOf(properties, 'numPr'), childOf(childOf(style, 'pPr'), 'numPr')];
    const id = settingOf(own, 'numId') ?? settingOf(inherited, 'numId');
    const level = Number(settingOf(own, 'ilvl') ?? settingOf(inherited, 'ilvl') ?? 0);
    const list = this.#byId.get(`num ${id}`);
    if (!list || !(level >= 0 && level < LEVELS)) return '';
    const design = this.#byId.get(`abstractNum ${settingOf(list, 'abstractNumId')}`);
    const definition = (at: number): XmlElement | undefined =>
      childOf(levelIn(list, 'lvlOverride', at), 'lvl') ?? levelIn(design, 'lvl', at);
    const format = settingOf(definition(level), 'numFmt');
    if (format === 'bullet') return '• ';

    const counts = (this.#counts.get(design) ?? []).slice(0, level + 1);
    const restart = settingOf(levelIn(list, 'lvlOverride', level), 'startOverride');
    const last = restart && !this.#started.has(`${id} ${level}`) ? undefined : counts[level];
    counts[level] = last === undefined ? Number(restart ?? settingOf(definition(level), 'start') ?? 1) : last + 1;
    this.#started.add(`${id} ${level}`);
    this.#counts.set(design, counts);
    const pattern = format === 'none' ? '' : (settingOf(definition(level), 'lvlText') ?? '').slice(0, 50);
    const label = pattern.replace(/%(\d)/g, (_, at: string) =>
      written(counts[Number(at) - 1] ?? 1, settingOf(definition(Number(at) - 1), 'numFmt')),
    );
    return label && `${label.replace(/^\w+$/, '$&.')} `;
  }
}

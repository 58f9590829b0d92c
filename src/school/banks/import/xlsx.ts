import { getFormatFromId, isDateFormat } from 'numfmt';
import { excerptOf } from '../../../quiz/fault.js';
import { refusals } from './messages.js';
import { FileRefusal } from './report.js';
import type { Sheet, Sheets } from './sheets.js';
import type { Zip } from './unzip.js';
import { type NumberFormat, rowsOf, stringOf, unescaped, type Workbook } from './xlsx-sheet.js';
import { eachElement, mapElements } from './xml.js';

const NEEDED: RegExp =
  /^xl\/(workbook\.xml|_rels\/workbook\.xml\.rels|styles\.xml|sharedStrings\.xml|worksheets\/[^/]+\.xml)$/i;

/** The other built-in formats change with the computer's region, their currency included. */
const BUILT_IN_FORMATS: Record<string, string> = { 2: '0.00', 9: '0%', 10: '0.00%', 12: '# ?/?', 13: '# ??/??' };
/** Days from the start of the usual calendar to that of old Macs'. */
const DAYS_TO_1904 = 1462;

/** Each cell style's number format. */
function numberFormatsOf(stylesXml: string): NumberFormat[] {
  const own = new Map<string, string>();
  const ids: string[] = [];
  eachElement(stylesXml, ['numFmt', 'xf'], ({ parent, attributes: { numFmtId = '0', formatCode = '' } }) => {
    if (parent?.name === 'numFmts') own.set(numFmtId, formatCode.slice(0, 200));
    if (parent?.name === 'cellXfs') ids.push(numFmtId);
  });
  return ids.map((id) => ({
    code: own.get(id) ?? BUILT_IN_FORMATS[Number(id)] ?? '',
    isDate: isDateFormat(own.get(id) ?? getFormatFromId(Number(id))),
  }));
}

function sheetsOf(files: Map<string, Buffer>): Sheet[] {
  // Taking a part out means that a workbook cannot have one read many times over.
  const take = (path: string): string => {
    const xml = files.get(path)?.toString() ?? '';
    files.delete(path);
    return xml;
  };
  const links = mapElements(take('xl/_rels/workbook.xml.rels'), 'Relationship', ({ attributes }) => {
    const { Id = '', Type = '', Target = '' } = attributes;
    return { id: Id, type: Type.split('/').at(-1), path: Target.startsWith('/') ? Target.slice(1) : `xl/${Target}` };
  });
  const takeLinked = (wanted: string): string => take(links.find(({ type }) => type === wanted)?.path ?? '');
  const linksById = new Map(links.map((link) => [link.id, link]));
  const workbook: Workbook = {
    strings: mapElements(takeLinked('sharedStrings'), 'si', stringOf),
    formats: numberFormatsOf(takeLinked('styles')),
    firstDay: 0,
    cellsSpanned: 0,
  };
  const sheets: Sheet[] = [];
  eachElement(take('xl/workbook.xml'), ['workbookPr', 'sheet'], ({ name, attributes }) => {
    if (attributes.date1904 === '1' || attributes.date1904 === 'true') workbook.firstDay = DAYS_TO_1904;
    if (name !== 'sheet') return;
    const link = linksById.get(Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1] ?? '');
    // A chart may have a tab of its own.
    if (link && link.type !== 'worksheet') return;
    if (!link || !files.has(link.path)) throw new FileRefusal(refusals.say('damaged'));
    sheets.push({ name: excerptOf(unescaped(attributes.name ?? '')), rows: rowsOf(take(link.path), workbook) });
  });
  return sheets;
}

export async function sheetsOfXlsx(zip: Zip): Promise<Sheets> {
  const files = await zip.unpack((path) => NEEDED.test(path));
  try {
    return { sheets: sheetsOf(files), hasPictures: zip.paths.some((path) => /^xl\/media\/./.test(path)) };
  } catch (error) {
    throw error instanceof FileRefusal ? error : new FileRefusal(refusals.say('damaged'));
  }
}

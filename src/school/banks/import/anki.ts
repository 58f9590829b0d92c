import { plainText } from '../../../quiz/content/plain-text.js';
import { rowsOfText } from './csv.js';
import type { SourceRow } from './header.js';
import { fromHtml } from './html.js';
import { faults } from './messages.js';
import type { ReadOptions } from './reading.js';
import { type Report, Skip } from './report.js';
import { readTable } from './table.js';

const SETTING: RegExp = /^#([a-z ]{3,20}):(.*)$/gm;
const SEPARATORS: Record<string, string> = { tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ' };
const DELETION: RegExp = /\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}/g;

/** A note's fields as a question, its answer and its explanation. A cloze note hides its answer in its first field. */
function cardOf([front = '', back = '', extra = '']: string[]): string[] {
  const deletions = [...front.matchAll(DELETION)];
  if (deletions.length > 1) throw new Skip(faults.say('kindInSheet', { kind: 'Cloze' }));
  if (front.includes('[sound:')) throw new Skip(faults.say('media'));
  const card = deletions[0] ? [front.replace(DELETION, '_____'), deletions[0][1] ?? '', back] : [front, back, extra];
  return card.map((field) => field.replace(/\[sound:[^[\]]*\]/g, ''));
}

/** Anki's "Notes in Plain Text": the front of a card is the question, and the back is the answer. */
export function readAnki(source: string, options: ReadOptions, report: Report): void {
  const [head = ''] = /^(?:#.*\n?){1,20}/.exec(source) ?? [];
  const settings = new Map([...head.matchAll(SETTING)].map(([, name = '', value = '']) => [name, value]));
  const separator = settings.get('separator') || 'tab';
  const columnOf = (name: string): number => Number(settings.get(`${name} column`)) - 1;
  const notFields = ['guid', 'notetype', 'deck', 'tags'].map(columnOf);
  const text = head.replace(/[^\n]/g, '') + source.slice(head.length);
  const rows = rowsOfText(text, SEPARATORS[separator.toLowerCase().trim()] ?? separator.charAt(0)).map(
    (row): SourceRow => {
      try {
        const card = cardOf(row.cells.filter((_, column) => !notFields.includes(column)));
        const contents = settings.get('html')?.trim() === 'true' ? card.map((field) => fromHtml(field)) : card;
        const deck = row.cells[columnOf('deck')]?.split('::').at(-1) ?? '';
        return { ...row, cells: [...contents.map(plainText), deck], contents };
      } catch (error) {
        if (error instanceof Skip) return { ...row, fault: error.reason };
        throw error;
      }
    },
  );
  report.reading.format = 'anki';
  readTable([{ line: 1, cells: ['Question', 'Answer', 'Explanation', 'Category'] }, ...rows], options, report);
}

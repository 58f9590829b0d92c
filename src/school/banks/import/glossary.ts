import { embedderOf } from './embedded.js';
import { draftOf } from './moodle.js';
import { settingOf } from './moodle-fields.js';
import { Tags } from './moodle-tags.js';
import { readText } from './moodle-text.js';
import type { Report } from './report.js';
import { childOf, childrenOf, markupOf, type XmlElement } from './xml.js';

/** By the number that a glossary gives them. */
const FORMATS: Record<string, string> = { 1: 'html', 2: 'plain', 4: 'markdown' };

/** An entry of a Moodle glossary is a word, with its definition as the clue. */
export function readGlossaryEntry(entry: XmlElement, line: number, report: Report): void {
  const answer = settingOf(entry, 'CONCEPT');
  const definition = childOf(entry, 'DEFINITION');
  const files = childrenOf(childOf(entry, 'ENTRYFILES'), 'FILE').map((file): [string, string] => [
    (settingOf(file, 'FILEPATH') || '/') + settingOf(file, 'FILENAME'),
    settingOf(file, 'CONTENTS'),
  ]);
  const category = settingOf(childOf(childOf(entry, 'CATEGORIES'), 'CATEGORY'), 'NAME') || null;
  const format = FORMATS[Number(settingOf(entry, 'FORMAT'))] ?? 'moodle';
  report.add(line, answer, (extras) => {
    const text = readText(definition ? markupOf(definition) : '', format, embedderOf(extras, new Map(files)));
    const { details } = draftOf({ text, category, explanation: null, picture: null }, new Tags([]), extras);
    return { kind: 'short-answer', ...details, answer };
  });
}

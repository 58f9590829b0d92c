import { decodeHTML } from 'entities';
import { countOf } from './decode.js';
import { readGlossaryEntry } from './glossary.js';
import { faults, notes, refusals } from './messages.js';
import { readCategory } from './moodle.js';
import { attributeOf, textIn } from './moodle-fields.js';
import { readMoodleQuestion } from './moodle-question.js';
import { FileRefusal, type Report } from './report.js';
import { childOf, childrenOf, eachElement, markupOf, type XmlElement } from './xml.js';

/** A tag that lacks a quote, or a text that lacks its end tag, has swallowed what came after it. */
function isDamaged(element: XmlElement): boolean {
  if (element.startTag.includes('</')) return true;
  if (element.name === 'text') return !element.isClosed && element.content.length > 0;
  return childrenOf(element).some(isDamaged);
}

function addQuestion(node: XmlElement, line: number, category: string | null, report: Report): void {
  const words = decodeHTML(textIn(childOf(node, 'questiontext')).replace(/<\/?[a-z!][^<>]*>/gi, ' ')).trim();
  const name = textIn(childOf(node, 'name'));
  if (name && !words.startsWith(name.replace(/…$/, '').slice(0, 20))) report.noteOnce(line, notes.say('names'));
  report.add(line, words || name, (extras) => readMoodleQuestion(node, category, extras));
}

/** A question bank or a glossary. Each question is read apart, so that a damaged one costs only itself. */
export function readMoodleXml(file: string, report: Report): void {
  // A declaration typed without its last question mark would hide the whole file.
  const source = file.replace(/^(\s*<\?xml[^?>]*)>/, '$1?>');
  let category: string | null = null;
  let [line, counted, endsWell] = [1, 0, false];
  eachElement(source, ['question', 'ENTRY'], (node) => {
    line += countOf('\n', source.slice(counted, node.start));
    [counted, endsWell] = [node.start, node.isClosed];
    if (!node.isClosed || isDamaged(node)) report.skip(line, node.startTag + markupOf(node), faults.say('malformed'));
    else if (node.name === 'ENTRY') readGlossaryEntry(node, line, report);
    else if (attributeOf(node, 'type') === 'category') category = readCategory(textIn(childOf(node, 'category')));
    else addQuestion(node, line, category, report);
  });
  if (!/<(?:quiz|questiontext|GLOSSARY)[\s/>]/.test(source)) throw new FileRefusal(refusals.say('unknown'));
  report.reading.format = 'moodle-xml';
  // An unclosed comment or CDATA section, or a download cut short, hides whatever came after.
  if (endsWell && ['quiz', 'GLOSSARY'].some((root) => source.includes(`<${root}`) && !source.includes(`</${root}`))) {
    report.skip(countOf('\n', source) + 1, '', refusals.say('damaged'));
  }
}

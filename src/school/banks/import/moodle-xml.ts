import { excerptOf } from '../../../quiz/fault.js';
import type { Question } from '../../../quiz/kinds/index.js';
import { countOf } from './decode.js';
import type { RichText } from './html.js';
import { faults, notes, refusals } from './messages.js';
import { choiceOf, readCategory, readContent, readTags, readText, shortAnswerOf } from './moodle.js';
import { type Extras, FileRefusal, type Report, Skip } from './report.js';
import { readTruth, readYesOrNo } from './words.js';
import { childOf, childrenOf, eachElement, markupOf, ownTextOf, type XmlElement } from './xml.js';

type Node = XmlElement | undefined;

/** Files written by hand put HTML straight into <text>. */
function textIn(node: Node): string {
  const text = childOf(node, 'text');
  return text ? markupOf(text).trim() : '';
}

/** A tag that lacks a quote, or a text that lacks its end tag, has swallowed what came after it. */
function isDamaged(element: XmlElement): boolean {
  if (element.startTag.includes('</')) return true;
  if (element.name === 'text') return !element.isClosed && element.content.length > 0;
  return childrenOf(element).some(isDamaged);
}

function fieldOf(node: Node, name: string): string {
  return ownTextOf(childOf(node, name)).trim();
}

function attributeOf(node: Node, name: string): string {
  return node?.attributes[name]?.trim() ?? '';
}

function richOf(node: Node, inherited = 'moodle_auto_format'): RichText {
  return readText(textIn(node), attributeOf(node, 'format') || inherited);
}

function filesOf(node: Node): Map<string, string> {
  const files = childrenOf(childOf(node, 'questiontext'), 'file');
  return new Map(
    files.map((file) => [`${attributeOf(file, 'path') || '/'}${attributeOf(file, 'name')}`, ownTextOf(file).trim()]),
  );
}

function questionOf(node: Node, text: RichText, category: string | null, extras: Extras): Question {
  const type = attributeOf(node, 'type');
  if (type === 'description' || type === 'essay' || type === 'numerical' || type === 'matching') {
    throw new Skip(faults.say(type));
  }
  if (!['multichoice', 'truefalse', 'shortanswer'].includes(type)) {
    throw new Skip(faults.say('otherKind', { kind: excerptOf(type, 30) }));
  }
  const tags = readTags(childrenOf(childOf(node, 'tags'), 'tag').map(textIn));
  const files = filesOf(node);
  // Moodle 1.9 kept the picture beside the text.
  if (fieldOf(node, 'image')) {
    text.images.push({ source: `@@PLUGINFILE@@/${fieldOf(node, 'image')}`, description: '' });
    files.set(`/${fieldOf(node, 'image')}`, fieldOf(node, 'image_base64'));
  }
  const content = readContent(text, richOf(childOf(node, 'generalfeedback')), files, extras);
  const details = { ...content, category, level: tags.level };
  const nodes = childrenOf(node, 'answer');
  if (textIn(childOf(node, 'hint')) || nodes.some((answer) => textIn(childOf(answer, 'feedback')))) {
    extras.notes.push(notes.say('feedback'));
  }
  const format = attributeOf(childOf(node, 'questiontext'), 'format') || undefined;
  const answers = nodes.map((answer) => ({
    content: type === 'shortanswer' ? readText(textIn(answer), 'plain') : richOf(answer, format),
    weight: Number.parseFloat(attributeOf(answer, 'fraction') || fieldOf(answer, 'fraction')) || 0,
  }));
  if (type === 'shortanswer') return shortAnswerOf(details, answers, extras);

  if (
    readYesOrNo(fieldOf(node, 'single') || 'true') === false &&
    answers.filter(({ weight }) => weight > 0).length > 1
  ) {
    throw new Skip(faults.say('severalRight'));
  }
  const keepOrder = tags.keepOrder || readYesOrNo(fieldOf(node, 'shuffleanswers') || 'true') === false;
  const choice = choiceOf(details, answers, keepOrder, extras);
  if (type === 'multichoice') return choice;
  const answer = readTruth(answers.find(({ weight }) => weight >= 100)?.content.text ?? '');
  if (answer === null) throw new Skip(faults.say('notTrueFalse'));
  return { kind: 'true-false', ...details, answer };
}

/** Each <question> is read apart, so that a damaged one costs only itself. */
export function readMoodleXml(file: string, report: Report): void {
  // A declaration typed without its last question mark would hide the whole file.
  const source = file.replace(/^(\s*<\?xml[^?>]*)>/, '$1?>');
  let category: string | null = null;
  let [line, counted, endsWell] = [1, 0, false];
  eachElement(source, ['question'], (node) => {
    line += countOf('\n', source.slice(counted, node.start));
    [counted, endsWell] = [node.start, node.isClosed];
    if (!node.isClosed || isDamaged(node)) {
      report.skip(line, node.startTag + markupOf(node), faults.say('malformed'));
    } else if (attributeOf(node, 'type') === 'category') {
      category = readCategory(textIn(childOf(node, 'category')));
    } else {
      const text = richOf(childOf(node, 'questiontext'));
      const name = textIn(childOf(node, 'name'));
      if (name && !text.text.trim().startsWith(name)) report.noteOnce(line, notes.say('names'));
      report.add(line, text.text.trim() || name, (extras) => questionOf(node, text, category, extras));
    }
  });
  if (!/<quiz[\s/>]/.test(source) && !/<questiontext[\s>]/.test(source)) throw new FileRefusal(refusals.say('unknown'));
  report.reading.format = 'moodle-xml';
  // An unclosed comment or CDATA section, or a download cut short, hides whatever came after.
  if (endsWell && source.includes('<quiz') && !source.includes('</quiz')) {
    report.skip(countOf('\n', source) + 1, '', refusals.say('damaged'));
  }
}

import { excerptOf } from '../../../quiz/check.js';
import type { Question } from '../../../quiz/question.js';
import { countOf } from './decode.js';
import type { RichText } from './html.js';
import { MOST_QUESTIONS } from './limits.js';
import { faults, notes, refusals } from './messages.js';
import { choiceOf, readCategory, readContent, readTags, readText, shortAnswerOf } from './moodle.js';
import { type Extras, FileRefusal, type Report, refuseIfTooMany, Skip } from './report.js';
import { readTruth, readYesOrNo } from './words.js';
import { childrenOf, deeper, nodeAt, parseXml, tagsOf, textOf } from './xml.js';

interface Element {
  line: number;
  xml: string;
  complete: boolean;
}

/** Each <question> is parsed apart, so that a damaged one costs only itself. */
function elementsOf(xml: string): Element[] {
  const elements: Element[] = [];
  let start: number | null = null;
  let [depth, line, counted, questions] = [0, 1, 0, 0];
  const finish = (end: number, complete: boolean): void => {
    if (start === null) return;
    line += countOf('\n', xml.slice(counted, start));
    const element = { line, xml: xml.slice(start, end), complete };
    if (!/^[^>]*["']category["']/.test(element.xml)) refuseIfTooMany(++questions);
    if (elements.push(element) > MOST_QUESTIONS * 3) refuseIfTooMany(elements.length);
    [counted, start] = [start, null];
  };
  for (const tag of tagsOf(xml)) {
    if (tag.name !== 'question') depth = tag.name === 'br' ? depth : deeper(depth, tag);
    else if (tag.closing) finish(tag.end, true);
    else {
      finish(tag.start, false);
      [start, depth] = [tag.start, 0];
    }
  }
  finish(xml.length, false);
  return elements;
}

function richOf(node: unknown, inherited = 'moodle_auto_format'): RichText {
  return readText(textOf(node, 'text'), textOf(node, '@format') || inherited);
}

function filesOf(node: unknown): Map<string, string> {
  const files = childrenOf(nodeAt(node, 'questiontext'), 'file');
  return new Map(files.map((file) => [`${textOf(file, '@path') || '/'}${textOf(file, '@name')}`, textOf(file)]));
}

function questionOf(node: unknown, text: RichText, category: string | null, extras: Extras): Question {
  const type = textOf(node, '@type');
  if (type === 'description' || type === 'essay' || type === 'numerical' || type === 'matching') {
    throw new Skip(faults.say(type));
  }
  if (!['multichoice', 'truefalse', 'shortanswer'].includes(type)) {
    throw new Skip(faults.say('otherKind', { kind: excerptOf(type, 30) }));
  }
  const tags = readTags(childrenOf(nodeAt(node, 'tags'), 'tag').map((tag) => textOf(tag, 'text')));
  const files = filesOf(node);
  // Moodle 1.9 kept the picture beside the text.
  if (textOf(node, 'image')) {
    text.images.push({ source: `@@PLUGINFILE@@/${textOf(node, 'image')}`, description: '' });
    files.set(`/${textOf(node, 'image')}`, textOf(node, 'image_base64'));
  }
  const content = readContent(text, richOf(nodeAt(node, 'generalfeedback')), files, extras);
  const details = { ...content, category, level: tags.level };
  const nodes = childrenOf(node, 'answer');
  if (nodeAt(node, 'hint') || nodes.some((answer) => textOf(answer, 'feedback', 'text'))) {
    extras.notes.push(notes.say('feedback'));
  }
  const format = textOf(node, 'questiontext', '@format') || undefined;
  const answers = nodes.map((answer) => ({
    content: type === 'shortanswer' ? readText(textOf(answer, 'text'), 'plain') : richOf(answer, format),
    weight: Number.parseFloat(textOf(answer, '@fraction') || textOf(answer, 'fraction')) || 0,
  }));
  if (type === 'shortanswer') return shortAnswerOf(details, answers, extras);

  if (
    readYesOrNo(textOf(node, 'single') || 'true') === false &&
    answers.filter(({ weight }) => weight > 0).length > 1
  ) {
    throw new Skip(faults.say('severalRight'));
  }
  const keepOrder = tags.keepOrder || readYesOrNo(textOf(node, 'shuffleanswers') || 'true') === false;
  const choice = choiceOf(details, answers, keepOrder, extras);
  if (type === 'multichoice') return choice;
  const answer = readTruth(answers.find(({ weight }) => weight >= 100)?.content.text ?? '');
  if (answer === null) throw new Skip(faults.say('notTrueFalse'));
  return { kind: 'true-false', ...details, answer };
}

export function readMoodleXml(source: string, report: Report): void {
  const elements = elementsOf(source);
  if (!/<quiz[\s/>]/.test(source) && !/<questiontext[\s>]/.test(source)) throw new FileRefusal(refusals.say('unknown'));
  report.reading.format = 'moodle-xml';
  let category: string | null = null;
  for (const { line, xml, complete } of elements) {
    const node = complete ? nodeAt(parseXml(xml), 'question') : undefined;
    if (!node) report.skip(line, xml, faults.say('malformed'));
    else if (textOf(node, '@type') === 'category') category = readCategory(textOf(node, 'category', 'text'));
    else {
      const text = richOf(nodeAt(node, 'questiontext'));
      const name = textOf(node, 'name', 'text');
      if (name && !text.text.trim().startsWith(name)) report.noteOnce(line, notes.say('names'));
      report.add(line, text.text.trim() || name, (extras) => questionOf(node, text, category, extras));
    }
  }
  // An unclosed comment or CDATA section, or a download cut short, hides whatever came after.
  if (elements.at(-1)?.complete && source.includes('<quiz') && !source.includes('</quiz')) {
    report.skip(countOf('\n', source) + 1, '', refusals.say('damaged'));
  }
}

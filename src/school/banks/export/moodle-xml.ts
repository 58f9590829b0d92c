import type { Language } from '../../../lib/i18n/language.js';
import { itemAt } from '../../../lib/lists.js';
import { type Content, type Picture, picturesIn } from '../../../quiz/content/content.js';
import { plainText } from '../../../quiz/content/plain-text.js';
import { excerptOf } from '../../../quiz/fault.js';
import type { KindName, Question } from '../../../quiz/kinds/index.js';
import { ruleOf } from '../../../quiz/kinds/short-answer/kind.js';
import { picturesOf } from '../../../quiz/question.js';
import { toCloze } from './cloze.js';
import { entityOf, ownPictureHtml, toHtml } from './html.js';
import { type Filed, filed, percentOf, tickPercent } from './moodle.js';

/** Each picture's bytes, by its file's name. */
type Files = Map<string, Buffer | undefined>;

const TYPES: Record<KindName, string> = {
  choice: 'multichoice',
  multiple: 'multichoice',
  'true-false': 'truefalse',
  'short-answer': 'shortanswer',
  numeric: 'numerical',
  matching: 'matching',
  ordering: 'ordering',
  gaps: 'cloze',
};

function field(name: string, value: string | number | boolean): string {
  return `<${name}>${String(value).replace(/[&<>]/g, entityOf)}</${name}>`;
}

function htmlText(html: string, pictures: Picture[], files: Files): string {
  const embedded = [...new Set(pictures.map(({ file }) => file))].map(
    (name) => `<file name="${name}" path="/" encoding="base64">${files.get(name)?.toString('base64') ?? ''}</file>`,
  );
  return field('text', html) + embedded.join('');
}

function formatted(content: Content, files: Files): string {
  return htmlText(toHtml(content), picturesIn(content), files);
}

function answer(percent: string | number, inner: string, format = 'plain_text'): string {
  return `<answer fraction="${percent}" format="${format}">${inner}</answer>`;
}

function answersOf(question: Question, files: Files): string[] {
  switch (question.kind) {
    case 'choice':
    case 'multiple': {
      const percent = (index: number): string =>
        question.kind === 'choice' ? percentOf(Number(index === question.right)) : tickPercent(question, index);
      return [
        field('single', question.kind === 'choice'),
        field('shuffleanswers', !question.keepOrder),
        field('answernumbering', 'ABCD'),
        ...question.options.map((option, index) => answer(percent(index), formatted(option, files), 'html')),
      ];
    }
    case 'true-false':
      return [true, false].map((truth) => answer(truth === question.answer ? 100 : 0, field('text', truth)));
    case 'short-answer': {
      const { accepted, isCaseSensitive } = ruleOf(question);
      return [
        field('usecase', Number(isCaseSensitive)),
        ...accepted.map(({ text, credit }) => answer(percentOf(credit), field('text', text))),
      ];
    }
    case 'numeric': {
      const { accepted, unit } = question;
      return [
        ...accepted.map(({ value, tolerance, credit }) =>
          answer(percentOf(credit), field('text', value) + field('tolerance', tolerance)),
        ),
        ...(unit ? [`<units><unit>${field('multiplier', 1)}${field('unit_name', unit)}</unit></units>`] : []),
        // A unit is optional, and typed after the number.
        field('unitgradingtype', 0) + field('showunits', unit ? 0 : 3),
      ];
    }
    case 'matching':
      return [
        field('shuffleanswers', true),
        ...[...question.pairs, ...question.decoys.map((match) => ({ prompt: '', match }))].map(
          ({ prompt, match }) =>
            `<subquestion format="html">${formatted(prompt, files)}<answer>${field('text', match)}</answer></subquestion>`,
        ),
      ];
    case 'ordering':
      return [
        field('layouttype', 'VERTICAL') + field('selecttype', 'ALL') + field('selectcount', question.items.length),
        field('gradingtype', 'ABSOLUTE_POSITION'),
        ...question.items.map((item, index) => answer(index + 1, formatted(item, files), 'html')),
      ];
    case 'gaps':
      return [];
  }
}

function questionXml({ question, tags }: Filed, files: Files): string {
  const { text, picture, explanation } = question;
  const html = toHtml(text, (index) => (question.kind === 'gaps' ? toCloze(itemAt(question.gaps, index)) : ''));
  const pictures = picturesIn(text);
  const allTags = pictures.length === 1 && !picture ? [...tags, 'picture-in-text'] : tags;
  const lines = [
    `<name>${field('text', excerptOf(plainText(text)) || '…')}</name>`,
    `<questiontext format="html">${htmlText(html + ownPictureHtml(picture), picture ? [...pictures, picture] : pictures, files)}</questiontext>`,
    `<generalfeedback format="html">${formatted(explanation ?? '', files)}</generalfeedback>`,
    ...answersOf(question, files),
    ...(allTags.length > 0
      ? [`<tags>${allTags.map((tag) => `<tag>${field('text', tag)}</tag>`).join('')}</tags>`]
      : []),
  ];
  return `  <question type="${TYPES[question.kind]}">\n${lines.map((line) => `    ${line}\n`).join('')}  </question>\n`;
}

/** The file in pieces, so that only one question's pictures are held at a time. To be sent as UTF-8. */
export async function* toMoodleXml(
  questions: Question[],
  language: Language,
  readPicture: (file: string) => Promise<Buffer | undefined>,
): AsyncGenerator<string> {
  yield '<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n';
  for (const entry of filed(questions, language)) {
    if (entry.opens)
      yield `  <question type="category"><category>${field('text', entry.opens)}</category></question>\n`;
    const files: Files = new Map();
    for (const { file } of picturesOf(entry.question)) files.set(file, await readPicture(file));
    yield questionXml(entry, files);
  }
  yield '</quiz>\n';
}

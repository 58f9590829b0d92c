import { unescape as unescapePath } from 'node:querystring';
import type { Picture } from '../../../quiz/content/content.js';
import { excerptOf } from '../../../quiz/fault.js';
import type { Question } from '../../../quiz/kinds/index.js';
import { messages as quizMessages } from '../../../quiz/messages.js';
import { fromHtml, literal, type RichText } from './html.js';
import { faults, notes } from './messages.js';
import { pictureFileName } from './picture.js';
import { type Extras, Skip } from './report.js';

/** What GIFT and Moodle XML have in common. */
type Details = Pick<Question, 'text' | 'category' | 'level' | 'explanation' | 'picture'>;

export interface Answer {
  content: RichText;
  /** A percentage of the mark. */
  weight: number;
}

const SURELY_HTML: RegExp = /<\/(p|b|i|u|em|strong|span|div|sub|sup|li|a|pre|code)>|<br ?\/?>|<img\s/i;

/** Moodle's own format and Markdown may or may not hold HTML. */
export function readText(text: string, format: string): RichText {
  if (format === 'html') return fromHtml(text);
  if (format.startsWith('plain')) return literal(text);
  const rich = SURELY_HTML.test(text) ? fromHtml(text) : literal(text);
  const image = format === 'markdown' ? /!\[([^[\]]*)\]\(([^()]*)\)/.exec(rich.text) : null;
  if (!image) return rich;
  const images = [...rich.images, { description: image[1] ?? '', source: image[2] ?? '' }];
  return { ...rich, text: rich.text.replace(image[0], ' '), images };
}

/** `$course$/top/Default for 1A/Rivers` is Rivers. A doubled slash is part of a name. */
export function readCategory(path: string): string | null {
  const names = path.split(/(?<!\/)\/(?!\/)/).map((name) => name.replaceAll('//', '/').trim());
  let first = /^\$\w+\$$/.test(names[0] ?? '') ? 1 : 0;
  if (names[first] === 'top') first++;
  if (names.length > first + 1 && /^(Default for|Por defecto en) /.test(names[first] ?? '')) first++;
  return names.slice(first).filter(Boolean).join(' / ') || null;
}

export function readTags(tags: string[]): { level: Question['level']; keepOrder: boolean } {
  const level = ([1, 2, 3] as const).find((number) => tags.includes(`level-${number}`)) ?? null;
  return { level, keepOrder: tags.includes('keep-order') };
}

function textOf(rich: RichText, extras: Extras): string {
  if (rich.lostFormatting) extras.notes.push(notes.say('formatting'));
  if (/\$\$|\\[([]|\\[a-z]+\{/.test(rich.text)) extras.notes.push(notes.say('formula'));
  return rich.text;
}

function pictureOf({ images }: RichText, files: Map<string, string>, extras: Extras): Picture | null {
  const [image, another] = images;
  if (!image) return null;
  if (another) throw new Skip(faults.say('severalPictures'));
  const inline = /^data:[\w/+.-]*;base64,/.exec(image.source)?.[0];
  const path = /^@@PLUGINFILE@@(\/[^?#]*)/.exec(image.source)?.[1];
  const stored = path && (files.get(path) ?? files.get(unescapePath(path)));
  const base64 = inline ? image.source.slice(inline.length) : stored;
  const name = excerptOf(path?.slice(1) ?? image.source, 60);
  if (!base64) throw new Skip(faults.say('missingPicture', { name }));
  // A copy, since a small Buffer shares its memory with others.
  const bytes = new Uint8Array(Buffer.from(base64, 'base64'));
  const file = pictureFileName(bytes);
  if (!file) throw new Skip(faults.say('badPicture', { name }));
  extras.pictures.push({ file, bytes });
  if (!image.description.trim()) extras.notes.push(notes.say('noDescription'));
  return { file, description: image.description };
}

/** `files` holds base64 by path. */
export function readContent(
  text: RichText,
  explanation: RichText,
  files: Map<string, string>,
  extras: Extras,
): Pick<Details, 'text' | 'explanation' | 'picture'> {
  if (text.hasMedia) throw new Skip(faults.say('media'));
  if (explanation.hasMedia || explanation.images.length > 0) extras.notes.push(notes.say('explanationMedia'));
  return {
    text: textOf(text, extras),
    explanation: textOf(explanation, extras),
    picture: pictureOf(text, files, extras),
  };
}

export function choiceOf(details: Details, answers: Answer[], keepOrder: boolean, extras: Extras): Question {
  const full = answers.filter(({ weight }) => weight >= 100).length;
  const scoring = answers.filter(({ weight }) => weight > 0).length;
  if (full !== 1) throw new Skip(scoring > 1 ? faults.say('severalRight') : quizMessages.say('noRight'));
  if (scoring > 1) extras.notes.push(notes.say('partialCredit'));
  if (answers.some(({ content }) => content.hasMedia || content.images.length > 0)) throw new Skip(faults.say('media'));
  const options = answers.map(({ content }) => textOf(content, extras));
  return { kind: 'choice', ...details, options, right: answers.findIndex(({ weight }) => weight >= 100), keepOrder };
}

export function shortAnswerOf(details: Details, answers: Answer[], extras: Extras): Question {
  const right = answers.filter(({ weight }) => weight >= 100).map(({ content }) => content.text);
  const answer = right.find((text) => !/(?<!\\)\*/.test(text))?.replaceAll('\\*', '*');
  if (answer === undefined) throw new Skip(right.length > 0 ? faults.say('wildcard') : quizMessages.say('noAnswer'));
  if (answers.filter(({ weight }) => weight > 0).length > 1) {
    extras.notes.push(notes.say('otherAnswers', { answer: excerptOf(answer) }));
  }
  return { kind: 'short-answer', ...details, answer };
}

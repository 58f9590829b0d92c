import { CLOZE_START } from './cloze.js';
import { countOf, linesOf } from './decode.js';
import { readGiftQuestion } from './gift-question.js';
import { answerBraces, sourceOf } from './gift-source.js';
import { notes } from './messages.js';
import { readCategory } from './moodle.js';
import { Tags } from './moodle-tags.js';
import { type Report, refuseIfTooMany } from './report.js';

interface GiftLine {
  line: number;
  /** With its indentation. */
  text: string;
  /** From the comments above it. */
  tags: string[];
  category: string | null;
  follows: 'text' | 'blank' | 'category';
}

const OPENS_ANSWERS: RegExp = /(?<!\\)\{\s*(?:[=~#}]|$|\d*:[A-Z]|\p{L}+\s*[#}])/u;

function* giftLines(source: string): Generator<GiftLine> {
  let category: string | null = null;
  let tags: string[] = [];
  let follows: GiftLine['follows'] = 'category';
  let [previous, end] = [0, 0];
  for (const { line, text } of linesOf(source)) {
    if (line > previous + 1 && follows === 'text') follows = 'blank';
    const start = source.indexOf(text, end);
    [previous, end] = [line, start + text.length];
    if (text.startsWith('//')) {
      for (const [, tag = ''] of text.matchAll(/\[tag:([^[\]]*)\]/g)) tags.push(tag);
    } else if (/^\$CATEGORY:/i.test(text)) {
      category = readCategory(text.slice('$CATEGORY:'.length));
      follows = 'category';
    } else {
      yield { line, text: source.slice(source.lastIndexOf('\n', start) + 1, end), tags, category, follows };
      [tags, follows] = [[], 'text'];
    }
  }
}

/** Blank lines part questions, unless the answers plainly go on, or a question with a title has yet to reach them. */
function startsAnother(block: GiftLine[], hasAnswers: boolean, { text, follows }: GiftLine): boolean {
  const isClosed = block.at(-1)?.text.endsWith('}') ?? false;
  if (follows === 'category' || /^\s*::.*::/.test(text)) return true;
  if (follows === 'text') return false;
  if (!hasAnswers && block[0]?.text.trimStart().startsWith('::')) return false;
  return isClosed || !/^\s*(?:[=~#}]|\{$)/.test(text);
}

function blocksOf(source: string): GiftLine[][] {
  const blocks: GiftLine[][] = [];
  let block: GiftLine[] = [];
  let hasAnswers = false;
  for (const line of giftLines(source)) {
    if (startsAnother(block, hasAnswers, line)) {
      [block, hasAnswers] = [[], false];
      refuseIfTooMany(blocks.push(block) / 2);
    }
    block.push(line);
    hasAnswers ||= OPENS_ANSWERS.test(line.text);
  }
  return blocks;
}

function textOf(block: GiftLine[]): string {
  return block.map(({ text }) => text).join('\n');
}

/** With no blank lines, a question ends where its answers end a line, unless the sentence goes on below. */
function questionsIn(block: GiftLine[]): GiftLine[][] {
  const whole = textOf(block);
  if (CLOZE_START.test(whole)) return [block];
  const starts = [0];
  let [line, counted] = [0, 0];
  for (const [, close] of answerBraces(sourceOf(whole)).slice(0, -1)) {
    line += countOf('\n', whole.slice(counted, close));
    counted = close;
    if (/^\.?\n\s*[^\p{Ll}\s]/u.test(whole.slice(close + 1, close + 40))) starts.push(line + 1);
  }
  return starts.map((start, index) => block.slice(start, starts[index + 1]));
}

export function readGift(source: string, report: Report): void {
  for (const block of blocksOf(source).flatMap(questionsIn)) {
    const { line = 1, tags = [], category = null } = block[0] ?? {};
    const whole = textOf(block).trimStart();
    const [titled = '', title = ''] = /^::(.{0,1000}?)(?<!\\)::/s.exec(whole) ?? [];
    const body = whole.slice(titled.length).trimStart();
    const titleIsText = /^\{[^{}]*\}$/.test(body) && !CLOZE_START.test(body);
    if (title && !titleIsText) report.noteOnce(line, notes.say('names'));
    const text = titleIsText ? title + body : body;
    report.add(line, text || whole, (extras) => readGiftQuestion(text, { category, tags: new Tags(tags), extras }));
  }
}

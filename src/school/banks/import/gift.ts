import { linesOf } from './decode.js';
import { readGiftQuestion } from './gift-question.js';
import { notes } from './messages.js';
import { readCategory, readTags } from './moodle.js';
import { type Report, refuseIfTooMany } from './report.js';

interface Block {
  line: number;
  lines: string[];
  tags: string[];
  category: string | null;
}

/** Blank lines part questions, unless the answers plainly go on; so does a title straight after a closing brace. */
function startsAnother(block: Block, text: string, afterBlank: boolean): boolean {
  const closed = block.lines.at(-1)?.endsWith('}') ?? false;
  return afterBlank ? closed || !/^(?:[=~#}]|\{$)/.test(text) : closed && text.startsWith('::');
}

function blocksOf(source: string): Block[] {
  const blocks: Block[] = [];
  let block: Block | undefined;
  let category: string | null = null;
  let tags: string[] = [];
  let [previous, afterBlank] = [0, false];
  for (const { line, text } of linesOf(source)) {
    afterBlank ||= line > previous + 1;
    previous = line;
    if (text.startsWith('//')) {
      for (const [, tag = ''] of text.matchAll(/\[tag:([^[\]]*)\]/g)) tags.push(tag);
    } else if (/^\$CATEGORY:/i.test(text)) {
      category = readCategory(text.slice('$CATEGORY:'.length));
      block = undefined;
    } else {
      if (!block || startsAnother(block, text, afterBlank)) {
        block = { line, lines: [], tags, category };
        refuseIfTooMany(blocks.push(block) / 2);
      }
      block.lines.push(text);
      [tags, afterBlank] = [[], false];
    }
  }
  return blocks;
}

export function readGift(source: string, report: Report): void {
  for (const { line, lines, tags, category } of blocksOf(source)) {
    const whole = lines.join('\n');
    const [titled = '', title = ''] = /^::(.{0,1000}?)(?<!\\)::/s.exec(whole) ?? [];
    const body = whole.slice(titled.length).trimStart();
    const titleIsText = /^\{.*\}$/s.test(body);
    if (title && !titleIsText) report.noteOnce(line, notes.say('names'));
    const text = titleIsText ? title + body : body;
    report.add(line, text || whole, (extras) => readGiftQuestion(text, { category, ...readTags(tags) }, extras));
  }
}

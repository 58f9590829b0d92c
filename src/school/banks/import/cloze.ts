import { type Content, type Node, nodesOf, picturesIn } from '../../../quiz/content/content.js';
import { plainText } from '../../../quiz/content/plain-text.js';
import { excerptOf } from '../../../quiz/fault.js';
import type { Embedder } from './embedded.js';
import { fromHtml } from './html.js';
import { faults, notes } from './messages.js';
import { listedText } from './moodle.js';
import { type Answer, creditOf, numericRuleOf, typedRuleOf, weighted } from './moodle-answers.js';
import { choiceGap, type Filling, type HeldGaps } from './moodle-gaps.js';
import { type Extras, Skip } from './report.js';

export const CLOZE_START: RegExp = /\{(\d*):([A-Z][A-Z_]+):/;
/** Escapes, entities and formulas, in which `~`, `#` and `}` part nothing. */
const SHIELDED: RegExp = /\\\((?:[^\\~]|\\[^()]){1,1000}\\\)|\\[}#~]|&(?:amp;)?#/g;
const TYPED: RegExp = /^(?:SHORTANSWER|SA|MW)(_?C)?$/;
const NUMERIC: RegExp = /^(?:NUMERICAL|NM)$/;
const CHOICE: RegExp = /^(?:(MULTICHOICE|MC)|MULTIRESPONSE|MR)_?([VH]?)(S?)$/;
const MOST_ANSWERS = 200;

function answersOf(written: string, bare: string, extras: Extras): Answer<string>[] {
  const parts = [...bare.matchAll(/([^~#]*)(#[^~]*)?(?:~|$)/g)];
  if (parts.length > MOST_ANSWERS) throw new Skip(faults.say('malformed'));
  return parts.flatMap(({ 1: answer = '', 2: feedback = '', index }) => {
    if (/[^\s#]/.test(feedback)) extras.notes.push(notes.say('feedback'));
    const text = written.slice(index, index + answer.length).trim();
    const unmarked = text.replace(/^=/, '').replace(/\\([}#~/"])/g, '$1');
    return text === '' ? [] : weighted(unmarked, text.startsWith('=') ? 100 : 0);
  });
}

/** A list can show neither a formula nor a picture, so such options stand in the text, and the list has their letters. */
function lettered(options: Answer<Content>[], weight: number): Filling {
  const letterOf = (index: number): string => String.fromCharCode(65 + index);
  const letters = options.map((option, index) => ({ text: letterOf(index), credit: creditOf(option.weight) }));
  const lines = options.flatMap(({ content }, index): Node[] => [`\n${letterOf(index)}) `, ...nodesOf(content)]);
  return [choiceGap(letters, true, weight), ...lines, '\n'];
}

/** Each box to tick becomes a gap of its own. */
function ticked(options: Answer<Content>[]): Filling {
  const lines = options.flatMap(({ content, weight }): Filling => {
    const marks = ['✓', '✗'].map((text, index) => ({ text, credit: Number(weight > 0 === (index === 0)) }));
    return ['\n', choiceGap(marks, true), ' ', ...nodesOf(content)];
  });
  return [...lines, '\n'];
}

function fillingOf(type: string, weight: number, answers: Answer<Content>[]): Filling {
  const asText = (): Answer<string>[] => answers.map((answer) => ({ ...answer, content: listedText(answer.content) }));
  if (NUMERIC.test(type)) return [{ type: 'numeric', weight, ...numericRuleOf(asText()) }];
  if (TYPED.test(type)) return [{ type: 'typed', weight, ...typedRuleOf(asText(), type.endsWith('C')) }];
  const [isKnown, isSingle, layout, isShuffled] = CHOICE.exec(type) ?? [];
  if (!isKnown) throw new Skip(faults.say('otherKind', { kind: excerptOf(type, 30) }));
  if (!isSingle) return ticked(answers);
  const isDrawn = ({ content }: Answer<Content>): boolean =>
    picturesIn(content).length > 0 || /\\[([]|\$\$/.test(plainText(content));
  if (layout && answers.some(isDrawn)) return lettered(answers, weight);
  const options = asText().map((answer) => ({ text: answer.content, credit: creditOf(answer.weight) }));
  return [choiceGap(options, !isShuffled, weight)];
}

/** The text with a mark in place of each gap such as `{1:SHORTANSWER:=Paris~%50%París}`. */
export function holdCloze(text: string, gaps: HeldGaps, embedder: Embedder, extras: Extras): string {
  const bare = text.replace(SHIELDED, (shielded) => '_'.repeat(shielded.length));
  let [held, end] = ['', 0];
  for (const { 0: opening, 1: weight, 2: type = '', index } of text.matchAll(new RegExp(CLOZE_START, 'g'))) {
    const [start, close] = [index + opening.length, bare.indexOf('}', index)];
    if (close < 0 || index < end) throw new Skip(faults.say('openGap'));
    const answers = answersOf(text.slice(start, close), bare.slice(start, close), extras);
    const read = answers.map((answer) => ({ ...answer, content: fromHtml(answer.content, embedder) }));
    held += text.slice(end, index) + gaps.hold(...fillingOf(type, Number(weight) || 1, read));
    end = close + 1;
  }
  return held + text.slice(end);
}

import { type Content, joinContent, nodesOf } from '../../../../quiz/content/content.js';
import { plainText } from '../../../../quiz/content/plain-text.js';
import { type Details, NO_DETAILS } from '../../../../quiz/details.js';
import { excerptOf } from '../../../../quiz/fault.js';
import type { Question } from '../../../../quiz/kinds/index.js';
import { picturesOf, textsOf } from '../../../../quiz/question.js';
import { choiceOf, typedOf } from '../answers.js';
import { withIndentedCode } from '../indented-code.js';
import { byText, positionsIn } from '../key.js';
import { faults, notes } from '../messages.js';
import { type Extras, type Report, Skip } from '../report.js';
import { readTruth } from '../words.js';
import type { Draft } from './draft.js';
import { optionLabel } from './labels.js';
import { type Parts, partsOf, requireLettersInOrder, shownOption, standingOut } from './options.js';
import { Outline } from './outline.js';
import { cut, isAll, type Passage, UNREADABLE, without } from './passage.js';
import { separated } from './run-on.js';
import { keyText, statedKey } from './stated-key.js';

/** How the document as a whole marks its right answers. */
interface Habits {
  usesLabels: boolean;
  usesLooks: boolean;
}

/** Nobody types a longer answer just as it is written. */
const LONGEST_TYPED = 60;
const TRUTH_AT_END: RegExp = /(?<=[.!?)]) (?:\((\p{L}+)\)|[-–—→] (\p{L}+))\.?$|(?<=\p{L}) \((\p{L}{4,})\)\.?$/u;
const PAIRS: RegExp = /^(?:(?:[a-j] ?[-–:→=]? ?\d|\d ?[-–:→=.]? ?[a-j])(?:[,;] ?| |$)){2}/i;
const MOST_NOTES = 20;

function contentOf(passages: Passage[]): Content {
  const lines = passages.map(({ content, indent }) =>
    joinContent([indent, isAll(content, 'strong') ? without(content, 'strong') : content], ''),
  );
  const content = joinContent(lines, '\n');
  return passages.some(({ indent }) => indent) ? withIndentedCode(nodesOf(content)) : content;
}

function detailsOf(stem: Passage[], explanation: Passage[]): Details {
  return { ...NO_DETAILS, text: contentOf(stem), explanation: contentOf(explanation) };
}

/** A statement that ends in "(True)". */
function markedStatement({ stem, explanation }: Draft): Question {
  const last = stem.at(-1);
  const mark = TRUTH_AT_END.exec(last?.text ?? '');
  const answer = readTruth(mark?.slice(1).find(Boolean) ?? '');
  if (!last || !mark || answer === null) throw new Skip(faults.say('noMark'));
  return { kind: 'true-false', ...detailsOf([...stem.slice(0, -1), cut(last, 0, mark.index)], explanation), answer };
}

function withoutOptions(draft: Draft, { options }: Parts): Question {
  const [key, ...others] = draft.keys;
  if (!key) return markedStatement(draft);
  const written = keyText(key).replace(/\.$/, '');
  if (others.some((other) => keyText(other) !== keyText(key))) throw new Skip(faults.say('twoKeys'));
  const [opening = '', word = ''] = /^(\p{L}+)(?:[.,:;!] | [-–—] | (?=\()|$)/u.exec(written) ?? [];
  const answer = readTruth(word);
  // A lone letter that answers a question, and not a statement, is a symbol.
  if (answer !== null && (word.length > 1 || !draft.stem.at(-1)?.text.endsWith('?'))) {
    const remark = opening === written ? [] : [cut(key, key.text.indexOf(opening) + opening.length)];
    return { kind: 'true-false', ...detailsOf(draft.stem, [...remark, ...draft.explanation]), answer };
  }
  const isLabel = optionLabel(written) || (positionsIn(written) && (options.length > 0 || /^[a-e]\b/i.test(written)));
  if (PAIRS.test(written)) throw new Skip(faults.say('pairsInText'));
  if (isLabel) throw new Skip(faults.say('letters'));
  if (written.length > LONGEST_TYPED) throw new Skip(faults.say('longAnswer', { most: LONGEST_TYPED }));
  return typedOf(detailsOf(draft.stem, draft.explanation), [written]);
}

function questionOf(draft: Draft, parts: Parts, habits: Habits, extras: Extras): Question {
  const { options, labels, stem } = parts;
  requireLettersInOrder(draft);
  const stated = draft.keys.map((key) => {
    const found = options.length > 0 ? statedKey(key, parts, habits.usesLabels) : null;
    if (!found && labels === 'letters') throw new Skip(faults.say('unknownKey', { key: excerptOf(key.text, 40) }));
    return found;
  });
  const ticked = options.flatMap(({ isTicked }, index) => (isTicked ? index : []));
  const said = [...stated.flatMap((key) => (key ? [key.right] : [])), ...(ticked.length > 0 ? [ticked] : [])];
  if (new Set(said.map(String)).size > 1) throw new Skip(faults.say('twoKeys'));
  const outstanding = habits.usesLooks && draft.keys.length === 0 ? standingOut(options) : null;
  const right = said[0] ?? (outstanding === null ? null : [outstanding]);
  if (!right && labels === 'letters') throw new Skip(faults.say('noMark'));
  if (!right) return withoutOptions(draft, parts);
  if (said.length === 0) extras.notes.push(notes.say('keyByLook'));
  const remarks = stated.flatMap((key) => key?.remark ?? []);
  const isStarAMark = habits.usesLooks && right.includes(standingOut(options) ?? -1);
  const shown = options.map((option, index) => shownOption(option, isStarAMark && right.includes(index)));
  return choiceOf({ ...detailsOf(stem, [...remarks, ...draft.explanation]), options: shown, right, keepOrder: false });
}

/** One bold option among many questions is more likely a slip than a key. */
function habitsOf(questions: { draft: Draft; parts: Parts }[]): Habits {
  const choices = questions.filter(({ parts }) => parts.options.length > 0);
  const isLabelOnly = (key: string, { options }: Parts): boolean =>
    /^[a-j]\)?$/i.test(key) && !byText({ key, options: options.map(({ content }) => plainText(content)) });
  return {
    usesLabels: choices.some(({ draft, parts }) => draft.keys.some((key) => isLabelOnly(keyText(key), parts))),
    usesLooks: choices.filter(({ parts }) => standingOut(parts.options) !== null).length * 2 > choices.length,
  };
}

/** Reads questions that were written for people. `pictures` has the bytes of each picture's file. */
export function readPassages(passages: Passage[], report: Report, pictures: Map<string, Uint8Array> = new Map()): void {
  const { drafts, leftOut } = new Outline(passages.filter(({ text }) => text).flatMap(separated));
  const questions = drafts.map((draft) => ({ draft, parts: partsOf(draft) }));
  const habits = habitsOf(questions);
  for (const { line, content } of leftOut.slice(0, MOST_NOTES)) {
    report.note(line, notes.say('notAQuestion', { text: excerptOf(plainText(content), 60) }));
  }
  for (const { draft, parts } of questions) {
    report.add(draft.line, plainText(draft.stem[0]?.content ?? draft.options[0]?.written.content ?? ''), (extras) => {
      const question = questionOf(draft, parts, habits, extras);
      if (textsOf(question).some((text) => text.includes(UNREADABLE))) throw new Skip(faults.say('wordObject'));
      for (const { file, description } of picturesOf(question)) {
        const bytes = pictures.get(file);
        if (!bytes) throw new Skip(faults.say('missingPicture', { name: file }));
        extras.pictures.push({ file, bytes });
        if (!description) extras.notes.push(notes.say('noDescription'));
      }
      return question;
    });
  }
}

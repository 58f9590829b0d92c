import { joinContent } from '../../../../quiz/content/content.js';
import { refuseIfTooMany } from '../report.js';
import { answerKeyAt, applyKey } from './answer-key.js';
import { type Draft, newDraft } from './draft.js';
import {
  explanationLabel,
  isOptionsHeading,
  keyLabel,
  keySentence,
  type NumberLabel,
  numberLabel,
  type OptionLabel,
  optionLabel,
  questionLabel,
} from './labels.js';
import { cut, isAll, NOT_TEXT, type Passage, passageOf } from './passage.js';

/** How far one option may stand from the next. */
const LONGEST_OPTION = 8;
const BLANK: RegExp = /^[_.… ]*$/;

/** Parts a document's passages into questions. */
export class Outline {
  readonly drafts: Draft[] = [];
  /** Titles, instructions and whatever else belongs to no question. */
  readonly leftOut: Passage[] = [];
  readonly #passages: Passage[];
  #at = 0;
  #draft: Draft | undefined;
  /** Lines after a question's end. What follows them shows whether they start the next. */
  #loose: Passage[] = [];
  /** The numbered questions that a key at the end may still answer. */
  #waiting: Draft[] = [];
  /** The last item of a numbered list inside the question's text. */
  #item: NumberLabel | undefined;
  #isAnswered = false;

  constructor(passages: Passage[]) {
    this.#passages = passages;
    for (let passage = passages[0]; passage; passage = passages[this.#at]) {
      const key = answerKeyAt(passages, this.#at, this.#waiting);
      this.#at = key?.end ?? this.#at + 1;
      if (key) {
        this.#close();
        applyKey(key, this.#waiting.splice(0));
      } else this.#read(passage);
    }
    this.#close();
  }

  get #next(): Passage | undefined {
    return this.#passages[this.#at];
  }

  /** The question whose text is still being written. */
  get #open(): Draft | undefined {
    return this.#draft?.options.length === 0 && !this.#isAnswered ? this.#draft : undefined;
  }

  #read(passage: Passage): void {
    const { text, line } = passage;
    const [number, option, question] = [numberLabel(text), optionLabel(text), questionLabel(text)];
    const key = keyLabel(text) ?? (this.#draft?.options.length ? keySentence(text) : null);
    const explanation = explanationLabel(text);
    if (number && !this.#staysInText(number, passage))
      this.#start(newDraft(line, number, [cut(passage, number.length)]));
    else if (question && this.#open) this.#open.stem.push(cut(passage, question.length));
    else if (question) this.#start(newDraft(line, null, [cut(passage, question.length)]));
    else if (option && this.#takesOption(option, passage)) return;
    else if (isOptionsHeading(text) && !this.#draft?.options.length && this.#startsList()) return;
    else if (key) this.#addKey(cut(passage, key.length));
    else if (explanation && this.#draft && !this.#open)
      this.#addExplanation(this.#draft, cut(passage, explanation.length));
    else this.#addText(passage);
  }

  #startsList(): boolean {
    const text = this.#next?.text ?? '';
    return optionLabel(text)?.place === 0 || numberLabel(text)?.number === 1 || /^[-•*] /.test(text);
  }

  #staysInText(label: NumberLabel, { text, isApart }: Passage): boolean {
    const [draft, item] = [this.#open, this.#item];
    if (!draft) return false;
    const mayBeNext = label.number - 1 === draft.label?.number && label.style === draft.label.style;
    const goesOn = label.number - 1 === item?.number && label.style === item.style;
    const looksLikeQuestion = /[?:]$/.test(text) || (isApart && !draft.stem.at(-1)?.isApart);
    const isFirst = label.number === 1 && numberLabel(this.#next?.text ?? '')?.number === 2;
    const stays = label.style !== 'named' && (isFirst || (goesOn && !(mayBeNext && looksLikeQuestion)));
    if (stays) this.#item = label;
    return stays;
  }

  /** A question can itself begin "A. Machado…", so a first option needs another after it. */
  #hasSecondOption(): boolean {
    const following = this.#passages.slice(this.#at, this.#at + LONGEST_OPTION);
    return (following.map(({ text }) => optionLabel(text)).find(Boolean)?.place ?? 0) > 0;
  }

  #takesOption({ place, isTicked, length }: OptionLabel, written: Passage): boolean {
    const option = { place, isTicked, written, passages: [cut(written, length)] };
    const isFirst = place === 0 && this.#hasSecondOption();
    const isAsked = this.#open !== undefined || this.#loose.length > 0;
    if (place === 0 && !isFirst) {
      // "A:" answers "Q:".
      if (isAsked && written.text.startsWith('A:')) this.#addKey(cut(written, length));
      return isAsked && written.text.startsWith('A:');
    }
    if (isFirst && this.#loose.length > 0) this.#startUnnumbered();
    else if (isFirst && !this.#draft) this.#start(newDraft(written.line, null, []));
    const draft = this.#draft;
    if (!draft || (draft.options.length === 0 ? !isFirst : this.#isAnswered)) return false;
    draft.options.at(-1)?.passages.push(...this.#loose.splice(0));
    draft.options.push(option);
    this.#isAnswered = false;
    return true;
  }

  /** Several right options may be repeated on a line each. */
  #withListedOptions(key: Passage): Passage {
    const lines = [key];
    const follows = (next: Passage): boolean =>
      (optionLabel(next.text)?.place ?? -1) > (optionLabel(lines.at(-1)?.text ?? '')?.place ?? Infinity);
    for (let next = this.#next; next && follows(next); next = this.#passages[++this.#at]) lines.push(next);
    return passageOf(
      joinContent(
        lines.map(({ content }) => content),
        ', ',
      ),
      key,
    );
  }

  #addKey(written: Passage): void {
    const isBelow = written.text === '' && this.#next && !numberLabel(this.#next.text);
    const key = this.#withListedOptions((isBelow && this.#passages[this.#at++]) || written);
    const draft = this.#draft;
    // In a numbered list, a question with no number is less likely than a remark before the answer.
    if (this.#loose.length > 0 && !(draft?.label && !this.#isAnswered)) this.#startUnnumbered();
    if (!this.#draft) this.leftOut.push(key);
    else if (this.#isAnswered && key.text.length > 30) this.#draft.explanation.push(key);
    else if (!BLANK.test(key.text)) this.#draft.keys.push(key);
    this.leftOut.push(...this.#loose.splice(0));
    this.#isAnswered = true;
  }

  #addExplanation(draft: Draft, passage: Passage): void {
    this.leftOut.push(...this.#loose.splice(0));
    draft.explanation.push(
      (passage.text === '' && this.#next && !numberLabel(this.#next.text) && this.#passages[this.#at++]) || passage,
    );
    this.#isAnswered = true;
  }

  #addText(passage: Passage): void {
    const option = this.#isAnswered || this.#loose.length > 0 ? undefined : this.#draft?.options.at(-1);
    const isWrapped = !passage.isApart && /^\p{Ll}/u.test(passage.text);
    if (this.#open) this.#open.stem.push(passage);
    else if (option && (isWrapped || (option.passages[0]?.text === '' && option.passages.length === 1)))
      option.passages.push(passage);
    else this.#loose.push(passage);
  }

  #startUnnumbered(): void {
    const loose = this.#loose;
    // What stands before the first question is mostly a title, and an explanation runs on to a blank line.
    const lastParagraph = loose.findLastIndex(({ isApart, text }) => isApart && text !== NOT_TEXT);
    const firstBreak = loose.findIndex(({ isApart }) => isApart);
    const heading = loose
      .slice(0, -1)
      .findLastIndex(
        ({ content, text }, at) => isAll(content, 'strong') && !/[?:]$/.test(text) && loose[at + 1]?.isApart,
      );
    const start = this.#draft
      ? Math.max(heading + 1, this.#draft.explanation.length > 0 ? firstBreak : 0)
      : lastParagraph;
    const stem = loose.splice(Math.max(0, start));
    this.#start(newDraft(stem[0]?.line ?? 1, null, stem));
  }

  #start(draft: Draft): void {
    this.#close();
    this.#draft = draft;
    refuseIfTooMany(this.drafts.push(draft));
    if (draft.label) this.#waiting.push(draft);
  }

  #close(): void {
    const apart = this.#loose.findIndex(({ isApart }) => isApart);
    if (this.#draft?.explanation.length)
      this.#draft.explanation.push(...this.#loose.splice(0, apart < 0 ? Infinity : apart));
    for (const passage of this.#loose.splice(0)) this.leftOut.push(passage);
    this.#draft = undefined;
    this.#item = undefined;
    this.#isAnswered = false;
  }
}

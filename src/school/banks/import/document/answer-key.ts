import type { Draft } from './draft.js';
import { explanationLabel, isKeyHeading, keyLabel, numberLabel, optionLabel } from './labels.js';
import { cut, type Passage, passageOf } from './passage.js';

interface Entry {
  number: number;
  key: Passage;
  explanation: Passage[];
}

/** A list of right answers that follows its questions. */
export interface AnswerKey {
  entries: Entry[];
  /** The index of the first passage after it. */
  end: number;
}

const PAIRS: RegExp = /(\d{1,5}) ?(?:\.-|[-–—.):=→])? ?\(?([a-jA-JVvT](?:, ?[a-jA-J])*|\p{L}{4,10})(?!\p{L})\)?/gu;
const LOOSE_NUMBER: RegExp = /^(?:[-•*] )?(\d{1,5})(?:\.(?!\d)|\)| ?[-–—:=→]) ?/;
const LETTER_FIRST: RegExp = /^\(?[a-jA-J](?:$|[.)])/;
/** How many lines may explain one entry. */
const LONGEST_GAP = 6;

function entriesOf(passage: Passage): Entry[] {
  const { text } = passage;
  if (/^\d/.test(text) && /^[ ,;.|/·–-]*$/.test(text.replace(PAIRS, ''))) {
    return [...text.matchAll(PAIRS)].map(([, number, key = '']) => ({
      number: Number(number),
      key: passageOf(key, passage),
      explanation: [],
    }));
  }
  const [mark = '', digits] = LOOSE_NUMBER.exec(text) ?? [];
  const { number, length } = numberLabel(text) ?? { number: Number(digits), length: mark.length };
  if (length === 0) return [];
  const rest = cut(passage, length);
  return [{ number, key: cut(rest, keyLabel(rest.text)?.length ?? 0), explanation: [] }];
}

function startsOptions(passages: Passage[], at: number): boolean {
  return [0, 1].every((place) => optionLabel(passages[at + place]?.text ?? '')?.place === place);
}

/** A line below an entry may be its answer, if the entry only repeats the question, or its explanation. */
function addTo(entry: Entry, passage: Passage): boolean {
  const key = keyLabel(passage.text);
  const explanation = explanationLabel(passage.text);
  if (key && !LETTER_FIRST.test(entry.key.text)) entry.key = cut(passage, key.length);
  else if (entry.key.text === '') entry.key = passage;
  else if (explanation) entry.explanation.push(cut(passage, explanation.length));
  else return false;
  return true;
}

function entriesFrom(passages: Passage[], start: number, first: Entry[], most: number): AnswerKey {
  const entries = [...first];
  let end = start;
  for (let at = start; at - end < LONGEST_GAP; at++) {
    const passage = passages[at];
    if (!passage || startsOptions(passages, at + 1)) break;
    const [found, last] = [entriesOf(passage), entries.at(-1)];
    if (found.length > 0 && entries.length >= most) break;
    if (found.length > 0) last?.explanation.push(...passages.slice(end, at).filter(({ text }) => /[.!]$/.test(text)));
    entries.push(...found);
    if (found.length > 0 || (last && at === end && addTo(last, passage))) end = at + 1;
    else if (!last && at > start) break;
  }
  return { entries, end };
}

/** The key that starts at a passage, if one does. `waiting` are the numbered questions since the last key. */
export function answerKeyAt(passages: Passage[], at: number, waiting: Draft[]): AnswerKey | null {
  const [passage, last] = [passages[at], waiting.at(-1)];
  if (!passage || !last) return null;
  const inline = entriesOf(cut(passage, keyLabel(passage.text)?.length ?? passage.text.length));
  const isListed = inline.length > 1;
  if (isListed || isKeyHeading(passage.text)) {
    const key = entriesFrom(passages, at + 1, isListed ? inline : [], waiting.length);
    // Below a question with no options, "Answers:" may head its numbered options, and after "Answer: B" comes the next question.
    const goesBack = (key.entries[0]?.number ?? Infinity) <= (last.label?.number ?? 0);
    const isWhole =
      last.options.length > 0 ||
      (key.entries.length === waiting.length && waiting.length > 1 && !waiting.some(({ keys }) => keys.length > 0));
    return goesBack && isWhole ? key : null;
  }
  const [first] = last.options.length > 0 ? entriesOf(passage) : [];
  const isEntry = first && first.number <= (last.label?.number ?? 0) && LETTER_FIRST.test(first.key.text);
  const key = isEntry ? entriesFrom(passages, at, [], waiting.length) : null;
  return key?.entries.length ? key : null;
}

/** Where numbers repeat, the key is used only if it runs through them just as the questions do. */
export function applyKey({ entries }: AnswerKey, drafts: Draft[]): void {
  const isParallel =
    entries.length === drafts.length && entries.every(({ number }, at) => number === drafts[at]?.label?.number);
  const byNumber = new Map(drafts.map((draft) => [draft.label?.number, draft]));
  if (!isParallel && byNumber.size < drafts.length) return;
  for (const [at, { number, key, explanation }] of entries.entries()) {
    const draft = isParallel ? drafts[at] : byNumber.get(number);
    draft?.keys.push(key);
    draft?.explanation.push(...explanation);
  }
}

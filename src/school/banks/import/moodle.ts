import { type Content, isElement, mapLeaves, type Node, nodesOf, picturesIn } from '../../../quiz/content/content.js';
import { plainText } from '../../../quiz/content/plain-text.js';
import { tidyContent } from '../../../quiz/content/tidy.js';
import type { Details } from '../../../quiz/details.js';
import type { Question } from '../../../quiz/kinds/index.js';
import { modelAnswer } from '../../../quiz/kinds/short-answer/marking.js';
import { messages as quizMessages } from '../../../quiz/messages.js';
import { faults, notes } from './messages.js';
import { type Answer, typedRuleOf } from './moodle-answers.js';
import type { Tags } from './moodle-tags.js';
import { type Extras, Skip } from './report.js';

/** What GIFT and Moodle XML know of a question before its answers. */
export interface Draft {
  details: Details;
  tags: Tags;
  extras: Extras;
}

/** The category that Moodle makes for each course, named in the course's language. */
const DEFAULT_CATEGORY: RegExp =
  /^(?:Default (?:for|per)|(?:Valor )?por defecto (?:en|para)|Défaut pour|Standard für|Padrão para|(?:Valor )?per defecte (?:en|a|per a)) /i;

/** `$course$/top/Default for 1A/Rivers` is Rivers. A doubled slash is part of a name. */
export function readCategory(path: string): string | null {
  const names = path.split(/(?<!\/)\/(?!\/)/).map((name) => name.replaceAll('//', '/').trim());
  let first = /^\$\w+\$$/.test(names[0] ?? '') ? 1 : 0;
  if (names[first] === 'top') first++;
  if (names.length > first + 1 && DEFAULT_CATEGORY.test(names[first] ?? '')) first++;
  return names.slice(first).filter(Boolean).join(' / ') || null;
}

/** In a list or a table, where a picture stands is part of what it means. */
function hasPlacedPicture(node: Node): boolean {
  return isElement(node) && ['table', 'bullets', 'numbers'].includes(node.type) && picturesIn([node]).length > 0;
}

/** A text's only picture becomes the question's own, which a screen can give more room. */
function withPictureApart(details: Details): Details {
  const [picture, another] = picturesIn(details.text);
  if (!picture || another || nodesOf(details.text).some(hasPlacedPicture)) return details;
  const text = tidyContent(mapLeaves(details.text, (leaf) => (leaf === picture ? [] : [leaf])));
  return text === '' ? details : { ...details, text, picture };
}

export function draftOf(read: Omit<Details, 'level'>, tags: Tags, extras: Extras): Draft {
  const details = { ...read, category: tags.has('no-category') ? null : read.category, level: tags.level };
  return { details: read.picture || tags.has('picture-in-text') ? details : withPictureApart(details), tags, extras };
}

/** A wrong option that is empty or repeated need not cost the teacher the question. */
function withoutIdleOptions(answers: Answer<Content>[], extras: Extras): Answer<Content>[] {
  const seen = new Set<string>();
  return answers.filter(({ content, weight }) => {
    if (weight > 0) return true;
    if (content === '') extras.notes.push(notes.say('emptyOption'));
    else if (seen.has(JSON.stringify(content))) extras.notes.push(notes.say('repeatedOption'));
    else return seen.add(JSON.stringify(content));
    return false;
  });
}

/** One right option or several. `isTicked` is whether Moodle lets a pupil choose more than one. */
export function choiceOf({ details, tags, extras }: Draft, all: Answer<Content>[], isTicked: boolean): Question {
  const answers = withoutIdleOptions(all, extras);
  const indexesOver = (least: number): number[] =>
    answers.flatMap(({ weight }, index) => (weight > least ? index : []));
  const [scoring, full] = [indexesOver(0), indexesOver(99.9)];
  const right = isTicked || full.length === 0 ? scoring : full;
  const [first] = right;
  if (first === undefined) throw new Skip(quizMessages.say('noRight'));
  if (right.length < scoring.length) extras.notes.push(notes.say('partialCredit'));
  const shared = { ...details, options: answers.map(({ content }) => content), keepOrder: tags.has('keep-order') };
  if (right.length === 1 && !tags.has('tick-boxes')) return { kind: 'choice', ...shared, right: first };
  if (!isTicked) extras.notes.push(notes.say('tickAll'));
  return { kind: 'multiple', ...shared, right };
}

export function shortAnswerOf({ details, tags }: Draft, answers: Answer<string>[], isCaseSensitive = false): Question {
  const typed = typedRuleOf(answers, isCaseSensitive);
  const answer = modelAnswer(typed);
  if (answer === '' && typed.accepted.some(({ credit }) => credit === 1)) throw new Skip(faults.say('wildcard'));
  const isWord = tags.has('word') || details.text === '';
  return { kind: 'short-answer', ...details, answer, ...(isWord ? {} : { typed }) };
}

/** What is chosen from a list can only be text. */
export function listedText(content: Content): string {
  if (picturesIn(content).length > 0) throw new Skip(faults.say('pictureInList'));
  return plainText(content);
}

/** A match with no prompt is a decoy. */
export function matchingOf({ details }: Draft, pairs: { prompt: Content; match: string }[]): Question {
  return {
    kind: 'matching',
    ...details,
    pairs: pairs.filter(({ prompt }) => prompt !== ''),
    decoys: pairs.filter(({ prompt }) => prompt === '').map(({ match }) => match),
  };
}

import { total } from '../lib/lists.js';
import { memoisedLast } from '../lib/memoised.js';
import { type AnswerLog, answersTo, type Poll, pollOf } from './answer-log.js';
import type { Dealt } from './kinds/index.js';
import type { Response, Value } from './kinds/kind.js';
import { countsAsRight, type RuledPart, ruledParts } from './parts.js';
import type { Standing } from './ruling.js';

/** What a class gave for one part of a question, as all of it may know. */
export interface PartTally {
  right: number;
  /** The commonest first. */
  given: { value: Value; count: number; isRight: boolean }[];
  /** How many typed something that the class may not read. */
  withheld: number;
}

/** A text that the question's own rule does not mark as right. Only the teacher may read these. */
export interface TypedAnswer {
  part: number;
  text: string;
  count: number;
  standing: Standing;
}

/** What the teacher may rule on in the question with this key. */
export interface Review {
  key: string;
  hasParts: boolean;
  answers: TypedAnswer[];
}

export interface ClassAnswers {
  /** How many gave a response. */
  count: number;
  parts: PartTally[];
}

function counted<Item extends { count: number }>(items: Item[], keyOf: (item: Item) => string): Item[] {
  const groups = new Map<string, Item>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    groups.set(key, group ? { ...group, count: group.count + item.count } : item);
  }
  return [...groups.values()].sort((one, other) => other.count - one.count);
}

function valuesOf(part: RuledPart, responses: Response[]): { value: Value; count: number }[] {
  const values = responses.map((response) => ({ value: part.valueIn(response), count: 1 }));
  // Every pupil's screen counts the whole class, so equal texts are merged before the slower comparison.
  const distinct = counted(values, ({ value }) => String(value)).filter(({ value }) => value !== '');
  return counted(distinct, ({ value }) => part.comparable(value));
}

function tallyOf(part: RuledPart, responses: Response[]): PartTally {
  const values = valuesOf(part, responses);
  const readable = values.flatMap(({ value, count }) => {
    const shared = part.forClass(value);
    return shared === null ? [] : { value: shared, count, isRight: countsAsRight(part.standingOf(value)) };
  });
  // Right texts that differ only in what the marking ignored now read the same.
  const given = counted(readable, ({ value, isRight }) => `${isRight} ${part.comparable(value)}`);
  const people = (groups: { count: number }[]): number => total(groups.map(({ count }) => count));
  return { right: people(given.filter(({ isRight }) => isRight)), given, withheld: people(values) - people(given) };
}

function responsesTo(log: AnswerLog, ids: string[], question: number): Response[] {
  return answersTo(log, ids, question).flatMap(({ response }) => (response === null ? [] : [response]));
}

/** Null for a question that is answered with one option, whose `Poll` says it all. */
export function classAnswersTo(log: AnswerLog, ids: string[], question: number): ClassAnswers | null {
  const dealt = log.questions[question];
  const parts = dealt ? ruledParts(dealt) : [];
  if (parts.length === 0) return null;
  const responses = responsesTo(log, ids, question);
  return { count: responses.length, parts: parts.map((part) => tallyOf(part, responses)) };
}

export interface Count {
  poll: Poll;
  classAnswers: ClassAnswers | null;
}

/** What `people` gave to a question, all but `leftOut`. Every open screen asks for the same count, so it is made once. */
export const countOf: (
  log: AnswerLog,
  people: { personId: string }[],
  question: number,
  leftOut: string | null,
) => Count = memoisedLast((log, people, question, leftOut) => {
  const ids = people.map(({ personId }) => personId).filter((id) => id !== leftOut);
  return { poll: pollOf(log, ids, question), classAnswers: classAnswersTo(log, ids, question) };
});

/** `copies` are of one question, perhaps from several games. Null if there is nothing to rule on. */
export function reviewOf(copies: { question: Dealt; responses: Response[] }[]): Review | null {
  const found = copies.flatMap(({ question, responses }) =>
    ruledParts(question).flatMap((ruled, part) =>
      (ruled.isTyped ? valuesOf(ruled, responses) : []).flatMap(({ value, count }) => {
        const standing = ruled.standingOf(value);
        const group = `${part} ${standing} ${ruled.comparable(value)}`;
        return standing === 'right' ? [] : { part, text: String(value), count, standing, group };
      }),
    ),
  );
  const question = copies[0]?.question;
  if (!question || found.length === 0) return null;
  const answers = counted(found, ({ group }) => group)
    .map(({ group: _group, ...answer }) => answer)
    .sort((one, other) => one.part - other.part);
  return { key: question.key, hasParts: ruledParts(question).length > 1, answers };
}

export function reviewIn(log: AnswerLog, ids: string[], question: number): Review | null {
  const dealt = log.questions[question];
  return dealt ? reviewOf([{ question: dealt, responses: responsesTo(log, ids, question) }]) : null;
}

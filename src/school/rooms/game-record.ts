import * as z from 'zod';
import type { Phrase } from '../../lib/i18n/catalogue.js';
import { chooseLanguage, LANGUAGES, type Language } from '../../lib/i18n/language.js';
import { type AnswerLog, answerLogSchema, answersBy, scoreOf } from '../../quiz/answer-log.js';
import { factOf } from '../../quiz/answering.js';
import { withRuling } from '../../quiz/re-marking.js';
import type { Ruling } from '../../quiz/ruling.js';
import type { GameReport } from './class-game.js';
import { messages } from './messages.js';
import type { Member } from './room.js';

/** A phrase in each language of the site, since the rules that worded it are not asked again. */
const wordsSchema = z.record(z.string(), z.string());
type Words = z.infer<typeof wordsSchema>;

/** A game's report as its room keeps it. It holds ids and no names. */
export const gameRecordSchema = z.object({
  log: answerLogSchema,
  /** Everyone who took part has one. */
  scores: z.record(z.string(), wordsSchema),
  /** Empty unless it was played in teams. The best come first. */
  teams: z
    .array(z.object({ team: z.int(), pupilIds: z.array(z.string()), score: wordsSchema, hasWon: z.boolean() }))
    .default([]),
  isListedByQuestion: z.boolean(),
  /** False if it was taken from a game under way, whose match then knows better for as long as it lasts. */
  isOver: z.boolean(),
  /** What the report lists, each as `factOf` gives it, and only while the game is under way. */
  stillAsked: z.array(z.string()).optional(),
  /** When its match last changed. */
  updatedAt: z.number(),
  /** The ids that must stay out when it is written again. */
  erased: z.array(z.string()),
});
export type GameRecord = z.infer<typeof gameRecordSchema>;

type Entries = AnswerLog['answers'][string];

function wordsOf(say: (language: Language) => string): Words {
  return Object.fromEntries(LANGUAGES.map((language) => [language, say(language)]));
}

export function wordsIn(words: Words | undefined, language: Language): string {
  if (!words) return '';
  return words[language] ?? words[chooseLanguage([language], Object.keys(words))] ?? '';
}

function only<Value>(byId: Record<string, Value>, keeps: (id: string) => boolean): Record<string, Value> {
  return Object.fromEntries(Object.entries(byId).filter(([id]) => keeps(id)));
}

export function recordOf(report: GameReport, isOver: boolean, updatedAt: number): GameRecord {
  const { log, scores, teams = [] } = report;
  return {
    log: { questions: log.questions, answers: only(log.answers, (id) => id in scores) },
    scores: Object.fromEntries(Object.entries(scores).map(([id, score]) => [id, wordsOf((one) => score.in(one))])),
    teams: teams.map((team) => ({ ...team, score: wordsOf((language) => team.score.in(language)) })),
    isListedByQuestion: report.isListedByQuestion ?? false,
    isOver,
    ...(report.stillAsked && !isOver && { stillAsked: report.stillAsked.map(factOf) }),
    updatedAt,
    erased: [],
  };
}

export function withoutPupils(record: GameRecord, ids: string[]): GameRecord {
  const erased = [...new Set([...record.erased, ...ids])];
  if (erased.length === record.erased.length) return record;
  const stays = (id: string): boolean => !erased.includes(id);
  const log = { ...record.log, answers: only(record.log.answers, stays) };
  const teams = record.teams.map((team) => ({ ...team, pupilIds: team.pupilIds.filter(stays) }));
  return { ...record, log, scores: only(record.scores, stays), teams, erased };
}

function plainScore(log: AnswerLog, id: string): Phrase {
  return messages.say('plainScore', scoreOf(answersBy(log, id)));
}

/** For a game whose match has been swept. A score that counts right answers counts them again. */
export function withRulingOn(record: GameRecord, ruling: Ruling): GameRecord {
  const log = withRuling(record.log, ruling);
  if (log === record.log) return record;
  const scores = Object.entries(record.scores).map(([id, words]) => {
    const [was, is] = [plainScore(record.log, id), plainScore(log, id)];
    // A language added since the game has no words here, and goes on reading the nearest one's.
    const recounted = Object.entries(words).map(([tag, text]) => [tag, text.replace(was.in(tag), is.in(tag))]);
    return [id, Object.fromEntries(recounted)];
  });
  return { ...record, log, scores: Object.fromEntries(scores) };
}

/** Where one pupil was asked a question under two names, it counts once, and a response beats none. */
function joinEntries(kept: Entries, other: Entries): Entries {
  const hasResponse = (entries: Entries, question: number): boolean =>
    entries.some(([asked, response]) => asked === question && response !== null);
  const added = other.filter(([question, response]) =>
    response === null ? !kept.some(([asked]) => asked === question) : !hasResponse(kept, question),
  );
  const left = kept.filter(([question]) => !hasResponse(added, question));
  return [...left, ...added].sort(([one], [another]) => one - another);
}

/** The record under the ids of today's members: merged pupils are one, and ids that are nobody's are left out. */
export function forMembers(record: GameRecord, members: Member[]): GameRecord {
  const current = new Set(members.map(({ personId }) => personId));
  if (Object.keys(record.scores).every((id) => current.has(id))) return record;
  const log: AnswerLog = { questions: record.log.questions, answers: {} };
  const scores: GameRecord['scores'] = {};
  for (const { personId, formerIds = [] } of members) {
    const played = [personId, ...formerIds].filter((id) => id in record.scores);
    const answered = played.filter((id) => record.log.answers[id]?.length);
    const words = record.scores[answered[0] ?? played[0] ?? ''];
    if (!words) continue;
    if (answered.length > 0)
      log.answers[personId] = answered.map((id) => record.log.answers[id] ?? []).reduce(joinEntries);
    scores[personId] = answered.length > 1 ? wordsOf((language) => plainScore(log, personId).in(language)) : words;
  }
  return { ...record, log, scores };
}

import { hash } from 'node:crypto';
import { memoised } from '../../../../../lib/memoised.js';
import { answersBy } from '../../../../../quiz/answer-log.js';
import { factOf, isRight } from '../../../../../quiz/answering.js';
import type { Card } from '../../../../../quiz/dealing.js';
import type { BankLanguage } from '../../../../../quiz/details.js';
import type { Dealt } from '../../../../../quiz/kinds/index.js';
import type { Banks } from '../../../../../school/banks/banks.js';
import { MISSED } from '../../../../../school/rooms/banks-on.js';
import type { RecordedGame } from '../../../../../school/rooms/records.js';
import { isOpenHomework, type Room, type RoomGame } from '../../../../../school/rooms/room.js';
import type { Rooms } from '../../../../../school/rooms/rooms.js';
import { clueOf, hasClue } from '../rules/likeness.js';
import { type Source, Versions } from './versions.js';

/** A question that a pupil has missed in some game. */
export interface Missed {
  /** One for each version of it that they missed, the oldest first. */
  ids: string[];
  /** The number of the last game in which they did. */
  missedIn: number;
  /** As it was played there. */
  copy: Dealt;
  /** As its bank has it now, where that is known. */
  card: Card | null;
  language: BankLanguage;
  /** A game or homework that is still open may ask it. */
  isWithheld: boolean;
}

/** A record's questions never change, and a whole class asks about the same ones. */
const idOf = memoised((copy: Dealt): string => hash('sha256', factOf(copy), 'base64url').slice(0, 10));

function missedBy(games: RecordedGame[], pupilId: string): Map<string, Missed> {
  const missed = new Map<string, Missed>();
  for (const { number, game, record } of games) {
    for (const answer of answersBy(record.log, pupilId)) {
      const copy = record.log.questions[answer.question];
      if (!copy || isRight(answer) || !hasClue(copy)) continue;
      const id = idOf(copy);
      const language = game.language ?? 'en';
      missed.set(id, { ids: [id], missedIn: number, copy, card: null, language, isWithheld: false });
    }
  }
  return missed;
}

/** Hangman reshapes its words, and a replay of missed questions has no bank. */
function isFromBank({ bank, mode }: RoomGame, rooms: Rooms): boolean {
  return bank !== undefined && bank !== MISSED && rooms.modes.get(mode)?.bank?.use === 'cards';
}

/** By id, the last of these games that dealt each question. */
function sourcesIn(games: RecordedGame[]): Map<string, Source> {
  return new Map(games.flatMap(({ game, record }) => record.log.questions.map((copy) => [idOf(copy), { copy, game }])));
}

/** The ids, keys and clues of all that these games may ask. */
async function secretsOf(open: RecordedGame[], banks: Banks): Promise<Set<string>> {
  const secrets = open.flatMap(({ record }) => record.log.questions.flatMap((copy) => [idOf(copy), copy.key]));
  // Homework is dealt when it is set, but a game in class may still deal anything in its edition.
  const inClass = open.find(({ game }) => !isOpenHomework(game));
  const edition = inClass && (await banks.editions.get(inClass.game.edition ?? ''));
  const undealt = edition
    ? [...edition.cards.map(({ key }) => key), ...[...edition.cards, ...edition.words].map(clueOf)]
    : [];
  return new Set([...secrets, ...undealt]);
}

function joined(older: Missed, newer: Missed): Missed {
  const last = older.missedIn > newer.missedIn ? older : newer;
  return { ...last, ids: [...older.ids, ...newer.ids], isWithheld: older.isWithheld || newer.isWithheld };
}

/** What is the same for every pupil of a room. It holds for as long as `inputs` are the same objects. */
interface Survey {
  inputs: unknown[];
  finished: RecordedGame[];
  sources: Map<string, Source>;
  secrets: Set<string>;
  versions: Versions;
  byPupil: Map<string, Missed[]>;
}

const surveys = new WeakMap<Room, Survey>();

async function surveyOf(room: Room, rooms: Rooms, banks: Banks): Promise<Survey> {
  const games = await rooms.records.of(room);
  const isOpen = ({ game, record }: RecordedGame): boolean =>
    isOpenHomework(game) || (game.matchId === room.currentId && !record.isOver);
  const fromBanks = games.filter(({ game }) => isFromBank(game, rooms));
  const versions = await Versions.of(
    fromBanks.map(({ game }) => game),
    banks,
    room.ownerId,
  );
  // An open game's record is new with every move, but only its questions matter.
  const inputs = [versions.stamp, ...games.map((one) => (isOpen(one) ? one.record.log.questions : one.record))];
  const known = surveys.get(room);
  if (known?.inputs.length === inputs.length && known.inputs.every((input, at) => input === inputs[at])) return known;
  const survey: Survey = {
    inputs,
    finished: games.filter((game) => !isOpen(game)),
    sources: sourcesIn(fromBanks),
    secrets: await secretsOf(games.filter(isOpen), banks),
    versions,
    byPupil: new Map(),
  };
  surveys.set(room, survey);
  return survey;
}

async function missedIn({ finished, sources, secrets, versions }: Survey, pupilId: string): Promise<Missed[]> {
  const found = new Map<string, Missed>();
  for (const [id, missed] of missedBy(finished, pupilId)) {
    const source = sources.get(id);
    const version = source ? await versions.current(source) : 'unknown';
    if (version === 'deleted') continue;
    const current = version === 'unknown' ? missed : { ...missed, ...version };
    const { copy, card } = current;
    const isWithheld =
      secrets.size > 0 && [id, copy.key, card?.key ?? id, clueOf(card ?? copy)].some((sign) => secrets.has(sign));
    const older = found.get(card?.key ?? id);
    found.set(card?.key ?? id, older ? joined(older, { ...current, isWithheld }) : { ...current, isWithheld });
  }
  return [...found.values()];
}

/** What a pupil has missed in the room's finished games, less what the teacher has deleted since. */
export async function findMissed(room: Room, pupilId: string, rooms: Rooms, banks: Banks): Promise<Missed[]> {
  const survey = await surveyOf(room, rooms, banks);
  const missed = survey.byPupil.get(pupilId) ?? (await missedIn(survey, pupilId));
  survey.byPupil.set(pupilId, missed);
  return missed;
}
